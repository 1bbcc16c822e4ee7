"""From a table to X and y, and to new rows: the target, its labels, and the columns left out."""

import numpy as np
import pandas as pd
import pytest
from made_up_files import CLEAN, column, labelled, table, told, upload, values

from gbclass.tables.reading import prepare, read_file, read_rows, read_table


def test_an_unknown_target_lists_the_columns():
    with pytest.raises(ValueError, match="'city', 'weight', 'age', 'sick'"):
        read_table(upload(CLEAN), "ill")


def test_the_target_cannot_be_one_of_the_columns():
    with pytest.raises(ValueError, match="give the answer away"):
        read_table(upload(CLEAN), "sick", columns=["age", "sick"])


def test_three_labels_ask_for_the_positive_one():
    file = labelled("None", "Mild", "Severe", "mild")
    with pytest.raises(ValueError, match=r"'Mild', 'None', 'Severe'.*positive="):
        read_table(file, "y")
    assert read_table(file, "y", "MILD")[1].tolist() == [False, True, False, True]
    assert read_table(file, "y", na_values="None")[1].tolist() == ["Mild", "Severe", "Mild"]
    with pytest.raises(ValueError, match=r"matches no row.*'Severe'"):
        read_table(file, "y", "bad")


def test_one_label_is_not_enough():
    with pytest.raises(ValueError, match="only the label 'yes'"):
        read_table(labelled("yes", "YES", ""), "y")


def test_number_labels_stay_whole_numbers_and_match_as_text_too():
    cells = read_file(labelled(0, "NA", 1, "1.0"))
    pd.testing.assert_series_equal(prepare(cells, "y").y, pd.Series([0, 1, 1], name="y"))
    for positive in 1, "1", 1.0, True:
        assert prepare(cells, "y", positive).y.tolist() == [False, True, True]


@pytest.mark.parametrize(
    ("name", "cells", "reason"),
    [
        ("n", [3, 1, 2, 5, 4], "identifier"),
        ("PatientId", [30, 11, 72, 5, 48], "identifier"),
        ("", [30, 11, 72, 5, 48], "identifier"),
        ("name", ["Al", "Bo", "Cy", "Di", "Ed"], "identifier"),
        ("size", [30, 11, 72, "big", "vast"], "mixes numbers with 'big'"),
        ("seen", ["2024-05-01", "2024-05-01", "3/5/2024", "3/5/2024", "3/5/2024"], "dates"),
        ("seen", ['"Jan 5, 2021"'] * 3 + ["6 February 2021"] * 2, "dates"),
        ("spare", ["", "", "", "", "?"], "empty"),
    ],
)
def test_a_column_that_cannot_help_is_left_out_unless_asked_for(name, cells, reason):
    rows = zip(cells, [12, 87, 44, 30, 9], "ababa", strict=True)
    file = read_file(upload(f"{name},paid,y\n" + "".join(f"{a},{b},{c}\n" for a, b, c in rows)))
    prepared = prepare(file, "y")
    assert list(prepared.X) == ["paid"]
    assert reason in prepared.notes[0]
    assert list(prepare(file, "y", columns=list(file.columns)[:1]).X) == list(file.columns)[:1]


def test_a_row_number_is_found_despite_rows_with_no_label():
    for row in "2,5,", "subtotal,5,\n2,7,a":
        X, _ = read_table(upload(f"n,x,y\n1,9,a\n{row}\n3,9,b\n4,1,a\n"), "y")
        assert list(X) == ["x"]


def test_troll_2_is_too_small_to_have_identifiers():
    file = upload("popcorn,age,color,y\nYes,12,Blue,Yes\nNo,87,Green,Yes\nNo,44,Blue,No\n")
    assert list(read_table(file, "y")[0]) == ["popcorn", "age", "color"]


COUNT = list(range(1001, 1025))


@pytest.mark.parametrize("name", ["plant_id", "plant"])
@pytest.mark.parametrize(
    "cells",
    [
        [*COUNT[:7], "", *COUNT[8:]],
        [*COUNT[:7], *COUNT[6:]],
        [*COUNT[:7], *COUNT[9:]],
        [*COUNT[:7], "1008b", *COUNT[8:]],
        [*COUNT[::2], *COUNT[3::2]],
    ],
    ids=["blank", "repeated", "skipped", "lettered", "shuffled and skipped"],
)
def test_an_identifier_is_found_although_it_has_a_fault(name, cells):
    file = table(f"{name},x,y", [(cell, i % 5, "ab"[i > 11]) for i, cell in enumerate(cells)])
    assert list(read_table(file, "y")[0]) == ["x"]
    assert f"{name!r}: it looks like an identifier" in told(file)


def test_measurements_that_happen_to_differ_are_not_identifiers():
    heights = [10, 17, 13, 20, 16, 12, 19, 15, 11, 18]
    assert values(column(*heights)) == heights
    incomes = [1200 + 37 * i * i for i in range(30)]
    assert values(column(*incomes)) == incomes


def test_new_rows_are_read_like_the_old_and_keep_every_column(capsys):
    rows = read_rows(upload("New arrivals\nid;city;weight\n7;León ;2,5\n8;Orléans;?\n"))
    expected = {"id": [7, 8], "city": ["León", "Orléans"], "weight": [2.5, np.nan]}
    pd.testing.assert_frame_equal(rows, pd.DataFrame(expected))
    assert "Read '?' as missing in 'weight'." in capsys.readouterr().out


def test_new_rows_may_be_one_row_or_one_column():
    assert read_rows(upload("city,age\nLeón,12\n")).to_numpy().tolist() == [["León", 12]]
    assert read_rows(upload("age\n12\n87\n"))["age"].tolist() == [12, 87]


def test_new_rows_stop_at_a_doubt_unless_its_column_is_not_wanted():
    file = upload("age;price\n12;1.250\n")
    with pytest.raises(ValueError, match="two ways"):
        read_rows(file)
    assert list(read_rows(file, columns=["Age"])) == ["age"]
