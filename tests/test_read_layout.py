"""Finding the table in a grid: its header, its rows, and the rows that are not data."""

import numpy as np
import pytest
from made_up_files import CLEAN, ROWS, assert_clean, first_remedy, table, told, upload, workbook

from gbclass.tables.reading import prepare, read_file, read_rows, read_table


def test_rows_keep_the_numbers_that_a_spreadsheet_shows():
    text = 'Title\n\nx,y\n"two\nlines",a\n\nz,\nz,b\n'
    rows = [[], ["Title"], ["x", "y"], ["w", "a"], [], ["z"], ["z", "b"]]
    for file in upload(text), workbook(data=rows):
        prepared = prepare(read_file(file), "y")
        assert prepared.rows.tolist() == [4, 7]
        assert "Left out row 6: no label in 'y'." in prepared.notes


@pytest.mark.parametrize("row", ["León,2,5,50,no", "León,50,no", "León,2,5,50,"])
def test_a_row_with_a_cell_too_many_or_too_few_is_named(row):
    file = upload(CLEAN.replace("León", row + "\nLeón", 1))
    with pytest.raises(ValueError, match=r"Row 3 has . cells.*on_bad_lines='skip'"):
        read_rows(file)
    assert_clean(*read_table(file, "sick", on_bad_lines="skip"))
    assert "Left out row 3" in told(file, "sick", on_bad_lines="skip")
    assert_clean(*read_table(file, "sick", skiprows=[2]))


def test_a_file_with_no_header_asks_for_names():
    file = upload(CLEAN.split("\n", 1)[1])
    with pytest.raises(ValueError, match=r"no header.*header=None.*4 columns.*names="):
        read_rows(file)
    assert_clean(*read_table(file, "sick", names=ROWS[0]))
    assert read_table(file, 3, header=None)[0]["2"].tolist() == [12, 87, 44, 30]
    with pytest.raises(ValueError, match="no header"):
        read_rows(upload("red,yes\nblue,no\nred,yes\n"))


def test_years_can_be_names_and_other_numbers_can_when_asked():
    assert list(read_rows(upload("2023,2024,y\n5,7,a\n9,2,b\n"))) == ["2023", "2024", "y"]
    assert list(read_rows(upload("400,450,y\n5,7,a\n9,2,b\n"), header=0)) == ["400", "450", "y"]


def test_two_columns_with_one_name_ask_for_names():
    file = upload("Title\n" + CLEAN.replace("weight", "age"))
    with pytest.raises(ValueError, match=r"named 'age'.*names=\[...\], header=1"):
        read_rows(file)
    assert_clean(*read_table(file, "sick", names=ROWS[0], header=1))


def test_other_keywords_mean_what_they_do_in_pandas():
    file = upload("# a, b, c, d\n" + CLEAN)
    cells = read_rows(file, comment="#", usecols=["age", "sick"], nrows=2)
    assert cells.to_dict("list") == {"age": [12, 87], "sick": ["yes", "no"]}
    assert read_rows(file, skiprows=1, skipfooter=1)["age"].tolist() == [12, 87, 44]


HEIGHTS = [10, 17, 13, 20, 16, 12, 19, 15, 11, 18, 14, 10] * 2
PLANTS = [(["tin", "clay"][i % 2], h, int(i % 3 > 0)) for i, h in enumerate(HEIGHTS)]


def assert_plants(X, y):
    assert list(zip(X["pot"], X["height"], y, strict=True)) == PLANTS


def total(label, rows):
    return label, sum(row[1] for row in rows), sum(row[2] for row in rows)


@pytest.mark.parametrize("again", ["pot,height,y", "pot,height ,y,"])
def test_the_header_again_is_left_out_and_told(again):
    file = table("pot,height,y", [*PLANTS[:12], [again], *PLANTS[12:]])
    assert_plants(*read_table(file, "y"))
    assert "Left out row 14: the header again." in told(file)


@pytest.mark.parametrize(
    "more",
    [[("Answer", "", "Answer")], [("", "cm", "1 = yes")], [("Which?", "How tall?", "Up?")] * 2],
)
def test_a_second_header_is_left_out_and_told(more):
    file = table("pot,height,y", [*more, *PLANTS])
    assert_plants(*read_table(file, "y"))
    assert "more of the header" in told(file)


def test_a_first_row_that_is_only_unusual_is_kept():
    assert len(read_rows(table("pot,height,y", [("glass", "?", 1), *PLANTS]))) == 25


def test_codes_above_the_names_lead_to_the_row_with_the_names():
    file = table("V1,V2,T", [("pot", "height", "y"), *PLANTS])
    assert_plants(*first_remedy(file, "y", "Another row has 'y'"))


def test_the_row_names_that_r_leaves_out_of_the_header_are_asked_about():
    file = table("pot\theight\ty", [(f'"{i}"', *row) for i, row in enumerate(PLANTS)], "\t")
    assert_plants(*first_remedy(file, "y", "Row 2 has 4 cells.*as R writes"))


@pytest.mark.parametrize("label", ["Total", "Zwischensumme", "合计", ""])
@pytest.mark.parametrize("size", [6, 12])
def test_subtotals_and_a_grand_total_are_left_out_whatever_they_are_called(label, size):
    rows = []
    for start in range(0, 24, size):
        group = PLANTS[start : start + size]
        rows += [*group, total(label, group)]
    file = table("pot,height,y", [*rows, total(label, PLANTS)])
    assert_plants(*read_table(file, "y"))
    assert f"Left out {24 // size + 1} rows ({size + 2}, " in told(file)


def test_a_total_that_is_called_one_may_add_up_a_single_row_and_stand_among_numbers():
    file = upload("n,x,y\n7,5,1\nTotal,5,1\n3,2,0\n7,4,1\nTotal,6,1\n")
    assert read_rows(file).to_numpy().tolist() == [[7, 5, 1], [3, 2, 0], [7, 4, 1]]


def test_a_total_far_down_a_long_table_is_found():
    rows = PLANTS * 100
    assert len(read_rows(table("pot,height,y", [*rows, total("Insgesamt", rows)]))) == 2400


def test_rows_that_add_up_by_chance_are_kept():
    random = np.random.RandomState(0)
    for _ in range(150):
        numbers = random.randint(random.choice([-3, 0, 1]), 6, size=(30, random.randint(1, 5)))
        rows = [(f"plant {i}", *row) for i, row in enumerate(numbers)]
        header = ",".join(["name", *"abcd"[: numbers.shape[1]]])
        assert len(read_rows(table(header, rows))) == 30


@pytest.mark.parametrize("averages", [1, 9, 150])
def test_rows_that_are_rated_average_are_data(averages):
    rows = [("Good", 10 + i % 7, "ab"[i % 2]) for i in range(150)]
    rows += [("Average", 13, "a")] * averages
    assert len(read_rows(table("soil,height,y", rows))) == 150 + averages


def test_index_col_and_usecols_leave_columns_out():
    assert list(read_rows(upload(CLEAN), index_col=0)) == ["weight", "age", "sick"]
    assert list(read_rows(upload(CLEAN), usecols=[3, 1])) == ["weight", "sick"]
    with pytest.raises(ValueError, match="usecols= has 'height'"):
        read_rows(upload(CLEAN), usecols=["height"])
