"""Typing a column: each cell is as it was typed, or is told of, or stops the read."""

import numpy as np
import pandas as pd
import pytest
from made_up_files import CLEAN, column, first_remedy, labelled, told, upload, values, workbook

from gbclass.tables.reading import read_rows, read_table


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["1,234.5", "1,234"], [1234.5, 1234]),
        (["1.234,5", "1.234"], [1234.5, 1234]),
        (["0,125", "1,234"], [0.125, 1.234]),
        (["1\u00a0234,5", "1'000"], [1234.5, 1000]),
        (["$5", "-$1,200.50", "($3)", "7"], [5, -1200.5, -3, 7]),
        ([" $5.00 ", " $-   ", "- €"], [5, 0, 0]),
        (["12 %", "7,5%", "0"], [12, 7.5, 0]),
        (["−2", "30-", "1e3"], [-2, -30, 1000]),
    ],
)
def test_numbers_are_read_however_they_are_written(cells, expected):
    assert values(column(*cells)) == expected


@pytest.mark.parametrize("mark", ",.")
def test_a_number_that_reads_both_ways_waits_for_a_keyword(mark):
    file = column(*["5"] * 300, f"1{mark}250")
    with pytest.raises(ValueError, match=f"Row 302 .*decimal='{mark}'.*thousands='{mark}'"):
        values(file)
    assert values(file, decimal=mark)[-1] == 1.25
    assert values(file, thousands=mark)[-1] == 1250


def test_a_point_is_decimal_between_commas_and_in_a_workbooks_numbers():
    assert values(column("1.250", "2.125", sep=",")) == [1.25, 2.125]
    assert values(workbook(data=[["x", "y"], [2.125, "a"], ["1,5", "b"]])) == [2.125, 1.5]


@pytest.mark.parametrize(
    ("usual", "stray"),
    [
        ("1.5", "about 12"),
        ("1.5", "inf"),
        ("1.5", "1e999"),
        ("1.5", "2,5"),
        ("1,5", "2.5"),
        ("$5", "€5"),
        ("5%", "0.5"),
        ("1.5", "5%"),
    ],
)
def test_a_stray_among_numbers_is_named_and_each_remedy_works(usual, stray):
    file = column(usual, usual, stray, usual)
    with pytest.raises(ValueError, match=rf"Row 4 has '{stray}' in 'x'.*skiprows=\[3\]"):
        values(file)
    value = values(file, skiprows=[3])[0]
    assert value in (1.5, 5)
    assert values(file, na_values=[stray]) == [value, value, None, value]
    assert values(file, dtype={"x": str}) == [usual, usual, stray, usual]


def test_a_stray_in_a_column_that_is_not_used_does_no_harm():
    X, _ = read_table(upload(CLEAN.replace("87", "old")), "sick", columns=["Weight"])
    assert list(X) == ["weight"]


def test_na_is_a_label_beside_one_other_and_is_otherwise_missing_with_a_note(capsys):
    assert read_table(labelled("EU", "NA", "EU"), "y")[1].tolist() == ["EU", "NA", "EU"]
    regions = column("EU", "NA", "Asia")
    assert values(regions) == ["EU", None, "Asia"]
    assert "keep_default_na=False" in capsys.readouterr().out
    assert values(regions, keep_default_na=False) == ["EU", "NA", "Asia"]


def test_letter_case_is_evened_out_in_words_but_not_in_codes():
    assert values(column("yes", "Yes", "No", "YES", "Yes")) == ["Yes", "Yes", "No", "Yes", "Yes"]
    assert values(column("AA", "Aa", "aa")) == ["AA", "Aa", "aa"]


def test_names_and_values_are_kept_as_typed():
    X, _ = read_table(upload("<b>x</b>,_id,y\n$5 to $10,_a,1\n<i>,_a,0\n"), "y")
    assert X.to_dict("list") == {"<b>x</b>": ["$5 to $10", "<i>"], "_id": ["_a", "_a"]}


@pytest.mark.parametrize(
    ("cells", "note"),
    [
        (["1,5", "2"], "Read the comma as a decimal mark in 'x'."),
        (["$5", "$7"], "Read '$5' as 5, and so on, in 'x'."),
        (["1,234.5", "7"], "Read '1,234.5' as 1234.5"),
        (["(3)", "7"], "Read '(3)' as -3"),
        (["007", "12"], "Read '007' as 7"),
        (["?", "7"], "Read '?' as missing in 'x'."),
        (["unknown", "7"], "Read 'unknown' as missing in 'x'."),
        (["?", "red"], "Read '?' as missing in 'x'."),
        (["red ", "blue"], "Removed stray spaces in 'x'."),
        (["red", "Red", "red"], "Ignored letter case in 'x', so 'Red' is 'red'."),
        (
            ["<20", "26", "22", "<20", "26", "22"],
            "as text, whose values have no order, because of '<20'",
        ),
    ],
)
def test_each_change_to_a_cell_is_told(cells, note):
    assert note in told(column(*cells))


def test_a_clean_file_has_no_notes():
    assert told(upload(CLEAN), "sick") == ""


def test_one_note_names_all_the_columns_that_it_holds_for():
    assert told(upload("u,v,y\n?,7,a\n3,?,b\n")) == "Read '?' as missing in 'u', 'v'."


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("u;x;y\n1,5;1.250;a\n2,5;950;b\n", [1250, 950]),
        ("u;x;y\n1,5;1.250;a\n2,5;2.500;b\n", [1250, 2500]),
        ("u;x;y\n1,5;1,250;a\n2,5;2,500;b\n", [1.25, 2.5]),
        ("u;x;y\n1.5;1.250;a\n2.5;2.500;b\n", [1.25, 2.5]),
        ('u,x,y\n1.5,"1,250",a\n2.5,"2,500",b\n', [1250, 2500]),
        ("u\tx\ty\n1\t1.250\ta\n5\t2.500\tb\n", [1.25, 2.5]),
    ],
)
def test_another_column_never_settles_a_doubt_but_the_likelier_remedy_comes_first(text, expected):
    X, _ = first_remedy(upload(text), "y", "Row 2 has .* in 'x', which can be read in two ways")
    assert X["x"].tolist() == expected


@pytest.mark.parametrize("weight", [3.125, 3.25])
def test_ticked_boxes_neither_become_numbers_nor_change_another_column(weight):
    file = upload(f'feeds,weight,y\n"1,2",{weight},a\n"2,3",3,b\n"1,2",3,b\n')
    X, _ = first_remedy(file, "y", "Row 2 has")
    assert X.to_dict("list") == {"feeds": ["1,2", "2,3", "1,2"], "weight": [weight, 3, 3]}


def test_the_first_remedy_for_four_plus_loses_nothing():
    cells = ["0", "1", "2", "3"] * 5 + ["4+"]
    X, _ = first_remedy(column(*cells), "y", r"Row 22 has '4\+'")
    assert X["x"].tolist() == cells


def test_the_first_remedy_for_a_stray_among_a_few_measurements_keeps_them_numbers():
    X, _ = first_remedy(column("0.52", "1.3", "<0.1", "2.4", "0.9"), "y", "correct the cell")
    assert X["x"].sum() == pytest.approx(5.12)


def test_signs_and_sodium_are_text():
    assert values(column("Na", "K", "Ca")) == ["Na", "K", "Ca"]
    assert values(column("+", "-", "++")) == ["+", "-", "++"]
    assert read_table(labelled("+", "-"), "y")[1].tolist() == ["+", "-"]
    assert values(column("red", "-", "blue")) == ["red", None, "blue"]


def test_true_and_false_are_booleans():
    _, y = read_table(labelled("True", "", "FALSE"), "y")
    pd.testing.assert_series_equal(y, pd.Series([True, False], name="y"))
    for positive in False, "false", 0:
        assert read_table(labelled("True", "False"), "y", positive)[1].tolist() == [False, True]
    assert values(column("true", "NA", "false")) == [True, None, False]


def test_whole_numbers_keep_every_digit():
    assert values(column(2**60 + 1, 2**60 + 7)) == [2**60 + 1, 2**60 + 7]


@pytest.mark.parametrize("beside", ["1.5", "$1.50"])
def test_a_long_fraction_is_the_nearest_float(beside):
    cells = ["0.000000000000000001234", "0.00012345678901234567", "0.30000000000000004"]
    assert values(column(beside, *cells)) == [1.5, 1.234e-18, 0.00012345678901234567, 0.1 + 0.2]


def test_one_cell_far_down_shows_the_mark_of_a_column_that_reads_both_ways():
    assert values(column(*["1,250"] * 500, "0,125"))[-2:] == [1.25, 0.125]
    assert values(column(*["1,250"] * 500, '"1,000.5"'))[-2:] == [1250, 1000.5]


def test_a_workbooks_number_that_is_wanted_as_text_is_unchanged():
    file = workbook(data=[["x", "y"], [2.125, "a"], [7.5, "b"]])
    assert values(file, dtype={"x": str}) == ["2.125", "7.5"]
    assert told(file, dtype={"x": str}) == ""
    assert values(file, converters={"x": len}) == [5, 3]


def test_keywords_about_cells_mean_what_they_do_in_pandas():
    assert values(column("-1.0", "2.5", "-1"), na_values=[-1]) == [None, 2.5, None]
    assert values(column("ja", "nein"), true_values=["ja"], false_values=["nein"]) == [True, False]
    assert values(column("5 kg", "9 kg"), converters={"x": lambda cell: int(cell[0])}) == [5, 9]
    assert read_rows(column(5, 9), dtype={"x": "float32"})["x"].dtype == np.float32
    assert values(column("007", "12"), dtype={"x": str}) == ["007", "12"]
    with pytest.raises(ValueError, match="dtype= does not fit the column 'x'"):
        values(column("red", "blue"), dtype={"x": float})


@pytest.mark.parametrize("key", ["x", "X", 0])
def test_a_keyword_finds_its_column_by_number_or_in_any_letter_case(key):
    assert values(column(-99, 5), na_values={key: [-99]}) == [None, 5]
    assert values(column("007", "12"), dtype={key: str}) == ["007", "12"]
    assert values(column("ab", "abcd"), converters={key: len}) == [2, 4]
    assert read_rows(column("2021-01-05"), parse_dates=[key])["x"].dtype.kind == "M"
    assert list(read_rows(column(5, 9), usecols=[key])) == ["x"]


def test_a_keyword_for_a_column_that_is_not_there_is_told():
    assert "na_values= has 'z', which is no column" in told(column(5, 9), na_values={"z": 5})


@pytest.mark.parametrize(("cells", "dtype"), [(["no", "yes"], bool), (["1.7", "5"], int)])
def test_a_dtype_that_would_change_a_value_is_refused(cells, dtype):
    with pytest.raises(ValueError, match=f"does not fit the column 'x', which has '?{cells[0]}"):
        values(column(*cells), dtype={"x": dtype})


def test_a_nullable_dtype_takes_blanks():
    assert values(column("5", "", "9"), dtype={"x": "Int64"}) == [5, None, 9]


def test_a_date_that_does_not_fit_is_named():
    with pytest.raises(ValueError, match=r"'x' has '25/06/2024'.*dayfirst=True"):
        read_rows(column("01/02/2024", "25/06/2024"), parse_dates=["x"])


def test_parse_dates_gives_dates_which_are_used_only_when_asked_for():
    file = upload("x,n,y\n02/01/2021,5,a\n?,9,b\n")
    options = {"parse_dates": ["x"], "dayfirst": True}
    assert "'x': it holds dates" in told(file, **options)
    assert values(file, columns=["x"], **options) == [pd.Timestamp(2021, 1, 2), None]
