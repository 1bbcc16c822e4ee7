"""A learner's own file gives the right table, or a message whose advice works."""

import io
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest

from gbclass.tables.files import read_cells
from gbclass.tables.reading import labels_of, prepare, read_table

CLEAN = "city,weight,age,sick\nOrléans,1.5,12,yes\nLeón,2.25,87,no\nOrléans,,44,no\nLeón,4,30,yes\n"
GERMAN = CLEAN.replace(",", ";").replace(".", ",")
ROWS = [
    ["city", "weight", "age", "sick"],
    ["Orléans", 1.5, 12, "yes"],
    ["León", 2.25, 87, "no"],
    ["Orléans", None, 44, "no"],
    ["León", 4, 30, "yes"],
]


def upload(text, encoding="utf-8"):
    return io.BytesIO(text.encode(encoding))


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file


def column(*cells, name="x", sep=";"):
    """A file with these cells in one column, beside a target y."""
    lines = [f"{cell}{sep}{'ab'[i % 2]}\n" for i, cell in enumerate(cells)]
    return upload(f"{name}{sep}y\n" + "".join(lines))


def values(file, **options):
    X, _ = read_table(file, "y", **options)
    return [None if pd.isna(value) else value for value in X["x"]]


def labelled(*labels):
    return upload("x,y\n" + "".join(f"{i}.5,{label}\n" for i, label in enumerate(labels)))


def assert_clean(X, y):
    expected = {
        "city": ["Orléans", "León", "Orléans", "León"],
        "weight": [1.5, 2.25, np.nan, 4],
        "age": [12, 87, 44, 30],
    }
    pd.testing.assert_frame_equal(X, pd.DataFrame(expected))
    pd.testing.assert_series_equal(y, pd.Series(["yes", "no", "no", "yes"], name="sick"))


SAME_TABLE = {
    "clean": upload(CLEAN),
    "tabs": upload(CLEAN.replace(",", "\t")),
    "bars": upload(CLEAN.replace(",", "|")),
    "decimal commas": upload(GERMAN),
    "Excel's sep line": upload("sep=;\n" + GERMAN),
    "byte-order mark": upload(CLEAN, "utf-8-sig"),
    "UTF-16": upload(CLEAN, "utf-16"),
    "Windows-1252": upload(CLEAN, "cp1252"),
    "separate accents": upload(CLEAN.replace("é", "e\u0301", 1)),
    "Windows line ends": upload(CLEAN.replace("\n", "\r\n")),
    "old Mac line ends": upload(CLEAN.replace("\n", "\r")),
    "empty rows": upload(CLEAN.replace("\n", "\n\n,,,\n  \n")),
    "title": upload("Patients, May\n\n" + CLEAN),
    "padded title": upload("Patients;;;\nDate;1 May;;\n;;;\n" + GERMAN),
    "total": upload(CLEAN + "Total,7.75,173,4\n"),
    "footnote": upload(CLEAN + "\nSource: the clinic\n"),
    "stray spaces": upload(CLEAN.replace(",", " , ")),
    "comma after each row": upload(CLEAN.replace("\n", ",\n")),
    "comma after the header": upload(CLEAN.replace("\n", ",\n", 1)),
    "letter case": upload(CLEAN.replace("44,no", "44,NO")),
    "missing mark": upload(CLEAN.replace(",,", ",?,")),
    "spreadsheet error": upload(CLEAN.replace(",,", ", #DIV/0! ,")),
    "None among numbers": upload(CLEAN.replace(",,", ",None,")),
    "workbook": workbook(data=ROWS, about=[["Made up"]]),
    "workbook with a title": workbook(data=[["Patients"], [], *[[None, *row] for row in ROWS]]),
}


@pytest.mark.parametrize("quirk", SAME_TABLE)
def test_an_untidy_file_gives_the_same_table_as_a_clean_one(quirk):
    assert_clean(*read_table(SAME_TABLE[quirk], "Sick"))


def test_a_path_may_have_a_tilde_and_the_quotes_that_windows_adds(tmp_path, monkeypatch):
    (tmp_path / "my data.csv").write_text(CLEAN, encoding="utf-8")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    assert_clean(*read_table('"~/my data.csv"', "sick"))
    with pytest.raises(FileNotFoundError, match=r"other\.csv"):
        read_cells(tmp_path / "other.csv")


def test_a_web_address_is_not_fetched():
    with pytest.raises(ValueError, match="Download the file"):
        read_cells("https://example.invalid/table.csv")


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["1,234.5", "1,234"], [1234.5, 1234]),
        (["1.234,5", "1.234"], [1234.5, 1234]),
        (["0,125", "1,234"], [0.125, 1.234]),
        (["1\u00a0234,5", "1'000"], [1234.5, 1000]),
        (["$5", "-$1,200.50", "($3)", "7"], [5, -1200.5, -3, 7]),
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
        ("1.5", "2,5"),
        ("1,5", "2.5"),
        ("$5", "€5"),
        ("5%", "0.5"),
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


def test_a_column_with_the_other_decimal_mark_does_not_pass_as_text():
    with pytest.raises(ValueError, match="Row 2 has '1,5' in 'x'"):
        values(upload("u;v;x;y\n1.5;2.5;1,5;a\n3.5;4.5;2,5;b\n"))


def test_a_stray_in_a_column_that_is_not_used_does_no_harm():
    X, _ = read_table(upload(CLEAN.replace("87", "old")), "sick", columns=["Weight"])
    assert list(X) == ["weight"]


def test_rows_keep_the_numbers_that_a_spreadsheet_shows():
    text = 'Title\n\nx,y\n"two\nlines",a\n\nz,\nz,b\n'
    rows = [[], ["Title"], ["x", "y"], ["w", "a"], [], ["z"], ["z", "b"]]
    for file in upload(text), workbook(data=rows):
        prepared = prepare(read_cells(file), "y")
        assert prepared.rows == (4, 7)
        assert "Left out 1 row with no label in 'y': row 6." in prepared.notes


@pytest.mark.parametrize("row", ["León,2,5,50,no", "León,50,no", "León,2,5,50,"])
def test_a_row_with_a_cell_too_many_or_too_few_is_named(row):
    file = upload(CLEAN.replace("León", row + "\nLeón", 1))
    with pytest.raises(ValueError, match=r"Row 3 has . cells.*skiprows=\[2\]"):
        read_cells(file)
    assert_clean(*read_table(file, "sick", skiprows=[2]))


def test_an_open_quotation_mark_does_not_swallow_the_rows_below():
    for cell in "León,2", "no\nOrléans":
        with pytest.raises(ValueError, match=r"Row 3 .*quotation mark"):
            read_cells(upload(CLEAN.replace(cell, '"' + cell)))


def test_a_file_with_no_header_asks_for_names():
    file = upload(CLEAN.split("\n", 1)[1])
    with pytest.raises(ValueError, match=r"no header.*4 columns with names="):
        read_cells(file)
    assert_clean(*read_table(file, "sick", names=ROWS[0]))
    with pytest.raises(ValueError, match="no header"):
        read_cells(upload("red,yes\nblue,no\nred,yes\n"))


def test_years_can_be_names_and_other_numbers_can_when_asked():
    assert list(read_cells(upload("2023,2024,y\n5,7,a\n9,2,b\n"))) == ["2023", "2024", "y"]
    assert list(read_cells(upload("400,450,y\n5,7,a\n9,2,b\n"), header=0)) == ["400", "450", "y"]


def test_two_columns_with_one_name_ask_for_names():
    file = upload("Title\n" + CLEAN.replace("weight", "age"))
    with pytest.raises(ValueError, match=r"named 'age'.*names=\[...\], header=1"):
        read_cells(file)
    assert_clean(*read_table(file, "sick", names=ROWS[0], header=1))


def test_a_file_of_one_column_asks_for_its_separator():
    file = upload(CLEAN.replace(",", ":"))
    with pytest.raises(ValueError, match=r"only one column.*sep="):
        read_cells(file)
    assert_clean(*read_table(file, "sick", sep=":"))


def test_another_code_page_is_never_guessed_in_silence():
    file = upload("x,y\nŁódź,a\nGdańsk,b\n", "cp1250")
    assert "encoding=" in prepare(read_cells(file), "y").notes[0]
    assert values(file, encoding="cp1250") == ["Łódź", "Gdańsk"]


def test_a_later_sheet_is_read_by_name():
    file = workbook(about=[["Made up"]], data=ROWS)
    with pytest.raises(ValueError, match=r"sheet_name= chooses among \['about', 'data'\]"):
        read_cells(file)
    assert_clean(*read_table(file, "sick", sheet_name="data"))


def test_other_keywords_mean_what_they_do_in_pandas():
    file = upload("# a, b, c, d\n" + CLEAN)
    cells = read_cells(file, comment="#", usecols=["age", "sick"], nrows=2)
    assert cells.to_dict("list") == {"age": [12, 87], "sick": ["yes", "no"]}
    assert read_cells(file, skiprows=1, skipfooter=1)["age"].tolist() == [12, 87, 44]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b"x,y\n", "no rows of data"),
        (b",,\n,,\n", "no rows of data"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), "save it as xlsx"),
        (b"PK\3\4 cut short", "save it as xlsx"),
        (bytes(range(256)), "save it as xlsx"),
    ],
    ids=["empty", "header only", "separators only", "xls", "broken xlsx", "binary"],
)
def test_a_file_with_no_table_is_refused(data, message):
    with pytest.raises(ValueError, match=message):
        read_cells(io.BytesIO(data))


def test_a_huge_file_is_sent_to_lightgbm(tmp_path):
    heavy = tmp_path / "heavy.csv"
    with heavy.open("wb") as file:
        file.truncate(250_000_001)
    many_cells = upload("a,b,c,d\n" + "1,2,3,4\n" * 5_000_000)
    wide_sheet = workbook(data=[*[["x"]] * 2000, {10_000: "far away"}])
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("xl/worksheets/sheet1.xml", "")
        archive.infolist()[0].file_size = 250_000_001
    for source in heavy, many_cells, wide_sheet, packed:
        with pytest.raises(ValueError, match="LightGBM"):
            read_cells(source)


def test_an_unknown_target_lists_the_columns():
    with pytest.raises(ValueError, match="'city', 'weight', 'age', 'sick'"):
        read_table(upload(CLEAN), "ill")


def test_the_target_cannot_be_one_of_the_columns():
    with pytest.raises(ValueError, match="give the answer away"):
        read_table(upload(CLEAN), "sick", columns=["age", "sick"])


def test_three_labels_ask_for_the_positive_one():
    file = labelled("None", "Mild", "Severe", "mild")
    assert labels_of(read_cells(file), "y") == ["Mild", "None", "Severe"]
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
    cells = read_cells(labelled(0, "NA", 1, "1.0"))
    assert labels_of(cells, "y") == ["0", "1"]
    pd.testing.assert_series_equal(prepare(cells, "y").y, pd.Series([0, 1, 1], name="y"))
    for positive in 1, "1", 1.0, True:
        assert prepare(cells, "y", positive).y.tolist() == [False, True, True]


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
    ("name", "cells", "reason"),
    [
        ("n", [3, 1, 2, 5, 4], "identifier"),
        ("PatientId", [30, 11, 72, 5, 48], "identifier"),
        ("", [30, 11, 72, 5, 48], "identifier"),
        ("name", ["Al", "Bo", "Cy", "Di", "Ed"], "identifier"),
        ("size", [30, 11, 72, "big", "vast"], "mixes numbers with 'big'"),
        ("seen", ["2024-05-01", "2024-05-01", "3/5/2024", "3/5/2024", "3/5/2024"], "dates"),
        ("spare", ["", "", "", "", "?"], "empty"),
    ],
)
def test_a_column_that_cannot_help_is_left_out_unless_asked_for(name, cells, reason):
    rows = zip(cells, [12, 87, 44, 30, 9], "ababa", strict=True)
    table = read_cells(upload(f"{name},paid,y\n" + "".join(f"{a},{b},{c}\n" for a, b, c in rows)))
    prepared = prepare(table, "y")
    assert list(prepared.X) == ["paid"]
    assert reason in prepared.notes[0]
    assert list(prepare(table, "y", columns=[table.columns[0]]).X) == [table.columns[0]]


def test_a_row_number_is_found_despite_rows_with_no_label():
    for row in "2,5,", "subtotal,5,\n2,7,a":
        X, _ = read_table(upload(f"n,x,y\n1,9,a\n{row}\n3,9,b\n4,1,a\n"), "y")
        assert list(X) == ["x"]


def test_troll_2_is_too_small_to_have_identifiers():
    file = upload("popcorn,age,color,y\nYes,12,Blue,Yes\nNo,87,Green,Yes\nNo,44,Blue,No\n")
    assert list(read_table(file, "y")[0]) == ["popcorn", "age", "color"]


@pytest.mark.parametrize(
    ("encoding", "towns"),
    [
        ("cp1252", ["Málaga", "Køge", "Niño"]),
        ("cp1251", ["Москва", "Казань", "Самара"]),
        ("cp932", ["東京", "大阪", "さいたま"]),
    ],
)
def test_a_windows_code_page_gives_its_own_letters(tmp_path, encoding, towns):
    rows = [f"{towns[i % 3]};{20 + 3 * i};{'yes' if i % 2 else 'no'}" for i in range(12)]
    path = tmp_path / "towns.csv"
    path.write_bytes("\n".join(["town;age;y", *rows]).encode(encoding))
    assert read_table(path, "y")[0]["town"].tolist() == towns * 4
