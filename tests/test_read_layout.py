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
    assert len(read_rows(table("pot,height", [("glass", "unknown"), *[("tin", 5)] * 9]))) == 10


def test_a_short_surveys_further_headers_are_left_out():
    more = [("How old?", "Like it?"), ("{QID1}", "{QID2}")]
    answers = [(20 + i % 3, ["Yes", "No"][i % 2]) for i in range(8)]
    assert len(read_rows(table("age,y", [*more, *answers]))) == 8


def test_codes_above_the_names_lead_to_the_row_with_the_names():
    file = table("V1,V2,T", [("pot", "height", "y"), *PLANTS])
    assert_plants(*first_remedy(file, "y", "Another row has 'y'"))


@pytest.mark.parametrize("sep", "\t ")
def test_the_row_names_that_r_leaves_out_of_the_header_are_asked_about(sep):
    header = sep.join(['"pot"', '"height"', '"y"'])
    file = table(header, [(f'"{i}"', *row) for i, row in enumerate(PLANTS)], sep)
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


def test_one_large_value_in_mid_table_is_no_total_although_it_is_the_sum_so_far():
    costs = [20, 35.5, 12, 4.5, 8, 80, 7, 19, 3]
    rows = [(f"item {i}", cost) for i, cost in enumerate(costs)]
    assert read_rows(table("item,cost", rows))["cost"].tolist() == costs
    assert read_rows(table("item,cost", [*rows, ("Summe", 189)]))["cost"].tolist() == costs


def test_a_doubling_series_has_no_total():
    doses = [0.25 * 2**i for i in range(11)]
    assert read_rows(table("dose,y", zip(doses, "ab" * 6, strict=False)))["dose"].tolist() == doses


def test_a_rounded_total_of_one_column_is_found_at_the_end():
    rows = [(f"item {i}", 10.33) for i in range(6)]
    assert len(read_rows(table("item,cost", [*rows, ("Gesamt", 62.00)]))) == 6


@pytest.mark.parametrize(
    "names", [["Mean", "SD"], ["Min", "Max", "Average"], ["Class average"], ["Total", "Std. dev."]]
)
def test_a_block_of_statistics_at_the_end_is_left_out(names):
    file = table("pot,height,y", [*PLANTS, *[(name, 14.5, 1) for name in names]])
    assert_plants(*read_table(file, "y"))
    assert f"a summary or a footnote, starting {names[0]!r}" in told(file)


def test_a_last_pupil_may_be_called_max():
    assert len(read_rows(upload("name,mark\nAnn,7\nBob,4\nMax,9\n"))) == 3


@pytest.mark.parametrize(
    "rows",
    [
        [*PLANTS, ("glass", "", "")],
        [*PLANTS, ("Average", 12, 1)],
        [*PLANTS, total("glass", PLANTS)],
        [("glass", "tall", "late"), *PLANTS],
    ],
    ids=["remark", "summary", "total", "second header"],
)
def test_a_row_that_was_wrongly_left_out_is_kept_by_the_keyword_in_its_note(rows):
    file = table("pot,height,y", rows)
    assert "pass all_rows=True" in read_file(file).notes[0]
    assert len(read_file(file, all_rows=True).rows) == 25


def test_all_rows_keeps_a_sparse_first_row_of_a_file_with_no_header():
    file = upload("Ann,,,y\nBob,1,2,n\nCy,3,5,y\n")
    assert "all_rows=True" in read_file(file, header=None).notes[0]
    assert read_rows(file, header=None, all_rows=True)["0"].tolist() == ["Ann", "Bob", "Cy"]


def test_rows_that_lack_their_last_blanks_are_offered_padding_first():
    file = upload("y\tx\tremark\na\t5\tlate\nb\t9\na\t2\tlate\nb\t2\na\t9\tlate\n")
    X, _ = first_remedy(file, "y", "Row 3 has 2 cells")
    assert X["x"].tolist() == [5, 9, 2, 2, 9]


@pytest.mark.parametrize(
    "text",
    [",x\n0,5\n1,7\n2,2\n", "# Meter: A, v2, fw 3\n# Date: 1 May\nn,x,y\n0,5,a\n1,7,b\n2,2,a\n"],
    ids=["index", "comments"],
)
def test_the_header_is_found_beside_an_index_and_below_comments(text):
    assert read_rows(upload(text))["x"].tolist() == [5, 7, 2]


def test_a_header_of_two_rows_may_repeat_its_names():
    assert_plants(*read_table(table("pot,height,y", [("pot", "cm", "y"), *PLANTS]), "y"))


def test_one_column_of_decimal_commas_is_offered_another_separator():
    file = upload("x\n1,5\n2,5\n3,25\n")
    with pytest.raises(ValueError, match="If that is one number, pass sep=';'"):
        read_rows(file)
    assert read_rows(file, sep=";")["x"].tolist() == [1.5, 2.5, 3.25]


@pytest.mark.parametrize("averages", [1, 9, 150])
def test_rows_that_are_rated_average_are_data(averages):
    rows = [("Good", 10 + i % 7, "ab"[i % 2]) for i in range(150)]
    rows += [("Average", 13, "a")] * averages
    assert len(read_rows(table("soil,height,y", rows))) == 150 + averages


def test_a_columns_number_is_its_place_in_the_file():
    numbered = upload(",0,1,y\n7,5.5,2.5,a\n9,1.5,3.5,b\n")
    assert list(read_rows(numbered, header=0, index_col=0)) == ["0", "1", "y"]
    assert list(read_rows(upload(",a,b,y\n,5,2,a\n,1,3,b\n"), index_col=0)) == ["a", "b", "y"]
    assert list(read_rows(upload("a,,b,y\n5,,2,a\n1,,3,b\n"), usecols=[2, 3])) == ["b", "y"]


def test_index_col_and_usecols_leave_columns_out():
    assert list(read_rows(upload(CLEAN), index_col=0)) == ["weight", "age", "sick"]
    assert list(read_rows(upload(CLEAN), usecols=[3, 1])) == ["weight", "sick"]
    with pytest.raises(ValueError, match="usecols= has 'height'"):
        read_rows(upload(CLEAN), usecols=["height"])
