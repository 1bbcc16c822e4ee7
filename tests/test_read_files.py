"""From a file to a grid of cells: letters, separators, quotation marks, sheets and limits."""

import io
import zipfile
from datetime import date

import openpyxl
import pytest
from made_up_files import (
    CLEAN,
    GERMAN,
    ROWS,
    assert_clean,
    column,
    first_remedy,
    told,
    upload,
    values,
    workbook,
)

from gbclass.tables import grid, text_files
from gbclass.tables.reading import read_rows, read_table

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
    "title over semicolons": upload("Patients, May\n" + GERMAN),
    "spaces round quotation marks": upload(CLEAN.replace("León,", ' "León" ,')),
    "single quotation marks": upload(
        CLEAN.replace("León", "'León'").replace("Orléans", "'Orléans'")
    ),
    "two files joined": upload(
        CLEAN.replace("\nOrléans,,", "\n\ufeffcity,weight,age,sick\nOrléans,,")
    ),
    "average": upload(CLEAN + "Average,2.58,43.25,\n"),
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
        read_rows(tmp_path / "other.csv")


def test_a_web_address_is_not_fetched():
    with pytest.raises(ValueError, match="Download the file"):
        read_rows("https://example.invalid/table.csv")


def test_another_code_page_is_never_guessed_in_silence():
    file = upload("x,y\nŁódź,a\nGdańsk,b\n", "cp1250")
    assert "text, as in '" in told(file)
    assert "encoding=" in told(file)
    assert values(file, encoding="cp1250") == ["Łódź", "Gdańsk"]


@pytest.mark.parametrize(
    ("encoding", "towns"),
    [
        ("cp1252", ["Málaga", "Køge", "Niño"]),
        ("cp1251", ["Москва", "Казань", "Самара"]),
        ("gb18030", ["北京市", "上海市", "广州市"]),
        ("cp932", ["東京", "大阪", "さいたま"]),
    ],
)
def test_a_windows_code_page_gives_its_own_letters(tmp_path, encoding, towns):
    rows = [f"{towns[i % 3]};{20 + 3 * i};{'yes' if i % 2 else 'no'}" for i in range(12)]
    path = tmp_path / "towns.csv"
    path.write_bytes("\n".join(["town;age;y", *rows]).encode(encoding))
    assert read_table(path, "y")[0]["town"].tolist() == towns * 4


def test_a_later_sheet_is_read_by_name():
    file = workbook(about=[["Made up"]], data=ROWS)
    with pytest.raises(ValueError, match=r"sheet_name= chooses among \['about', 'data'\]"):
        read_rows(file)
    assert_clean(*read_table(file, "sick", sheet_name="data"))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b"x,y\n", "no rows of data"),
        (b",,\n,,\n", "no rows of data"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), "save it as xlsx"),
        (b"PK\3\4 cut short", "save it as xlsx"),
        (bytes(range(256)), "save it as xlsx"),
        (b'[\n {"x": 1, "y": "a"},\n {"x": 2, "y": "b"}\n]', "is JSON"),
        (b"<html><table><tr><td>1,2</td></tr></table>", "is HTML"),
    ],
    ids=["empty", "header only", "separators only", "xls", "broken xlsx", "binary", "json", "html"],
)
def test_a_file_with_no_table_is_refused(data, message):
    with pytest.raises(ValueError, match=message):
        read_rows(io.BytesIO(data))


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
            read_rows(source)


def test_a_degree_sign_is_not_taken_for_japanese():
    assert list(read_rows(upload("height,Temp °C\n10,0\n17,1\n", "cp1252"))) == [
        "height",
        "Temp °C",
    ]


def test_a_file_of_one_column_asks_for_its_separator():
    file = upload(CLEAN.replace(",", ":"))
    with pytest.raises(ValueError, match=r"only one column.*sep="):
        read_table(file, "sick")
    assert_clean(*read_table(file, "sick", sep=":"))


def test_semicolons_in_every_row_but_the_header_are_not_the_separator():
    assert values(column("a;b", "b;c", "a;b", sep=",")) == ["a;b", "b;c", "a;b"]


@pytest.mark.parametrize("closer", ['12" pot', 'pot of 12"', "pot"])
@pytest.mark.parametrize("sep", ",\t")
def test_stray_quotation_marks_do_not_swallow_the_rows_between_them(closer, sep):
    cells = ["tin", '"Tall one', "tin", "clay", "tin", closer, "clay", "tin"]
    X, _ = first_remedy(column(*cells, sep=sep), "y", "Row 3 opens a quotation mark")
    assert X["x"].tolist() == cells


def test_a_cell_of_several_lines_is_one_cell_and_can_be_vouched_for():
    assert values(column('"two\nlines"', "one", sep=",")) == ["two lines", "one"]
    like_rows = column('"well, so\nso"', "one", sep=",")
    with pytest.raises(ValueError, match="quoting=0"):
        values(like_rows)
    assert values(like_rows, quoting=0) == ["well, so so", "one"]


@pytest.mark.parametrize("unseen", ["\x1e", "\x1f", "\v", "\u2028"])
def test_an_unseen_character_splits_neither_a_cell_nor_a_row(unseen):
    escaped = f"_x{ord(unseen):04X}_"  # As a workbook stores it.
    sheet = workbook(data=[["x", "y"], [f"dark{escaped}red", "a"], ["blue", "b"]])
    for file in column(f"dark{unseen}red", "blue"), column(f'"dark{unseen}red"', "blue"), sheet:
        assert values(file, encoding="utf-8") == ["dark red", "blue"]


def test_a_very_long_cell_is_read():
    assert values(column("z" * 140_000, "short")) == ["z" * 140_000, "short"]


def test_the_limit_does_not_count_quoted_commas_or_empty_last_rows(monkeypatch):
    monkeypatch.setattr(grid, "MAX_CELLS", 100)
    monkeypatch.setattr(text_files, "MAX_CELLS", 100)
    row = '"a,b,c,d,e",1\n'
    assert len(read_rows(upload("x,y\n" + row * 45 + ",\n" * 200))) == 45
    with pytest.raises(ValueError, match="LightGBM"):
        read_rows(upload("x,y\n" + row * 55))


def edited(edit):
    """The clean workbook, after `edit` has had its sheet."""
    book = openpyxl.load_workbook(workbook(data=ROWS))
    edit(book.active)
    file = io.BytesIO()
    book.save(file)
    return file


def test_a_cell_that_is_only_formatted_does_not_count():
    def format_far_cell(sheet):
        sheet["ZZ100000"].number_format = "0.00"

    assert_clean(*read_table(edited(format_far_cell), "sick"))


def test_a_stray_cell_far_out_on_the_sheet_is_refused_before_memory_runs_out():
    with pytest.raises(ValueError, match="stray cell"):
        read_rows(edited(lambda sheet: sheet.cell(2100, 10_000, "far")))
    with pytest.raises(ValueError, match="Cell limit exceeded"):
        read_rows(edited(lambda sheet: sheet.cell(1_048_576, 16_384, "far")))


def test_a_merged_cell_has_its_value_in_every_row():
    file = edited(lambda sheet: sheet.merge_cells("A3:A5"))
    assert read_rows(file)["city"].tolist() == ["Orléans", "León", "León", "León"]
    assert "merged" in told(file, "sick")


def test_a_workbooks_dates_booleans_and_errors_are_read_as_in_a_csv():
    rows = [[date(2021, 1, 5), True, 2.5, "a"], [date(2021, 2, 6), False, "#DIV/0!", "b"]]
    file = workbook(data=[["sown", "wet", "x", "y"], *rows])
    assert read_table(file, "y")[0]["wet"].tolist() == [True, False]
    assert values(file) == [2.5, None]
    assert "'sown': it holds dates" in told(file)
    assert "'#DIV/0!' as missing in 'x'" in told(file)


@pytest.mark.parametrize(
    ("shown", "expected"),
    [("0%", [7, 100]), ("0.0 %", [7, 100]), ('0.00"%"', [0.07, 1]), ("0.00", [0.07, 1])],
)
def test_a_workbooks_percentages_are_read_as_in_a_csv(shown, expected):
    book = openpyxl.load_workbook(workbook(other=[["x"], [0.5]], data=[]))
    sheet = book["data"]
    for row, cells in enumerate([["x", "n", "y"], [0.07, 0.5, "a"], [1, 0.25, "b"]], 3):
        for place, cell in enumerate(cells, 28):
            sheet.cell(row, place, cell)
    for row in range(1, 9):  # People format the whole column.
        sheet.cell(row, 28).number_format = shown
    file = io.BytesIO()
    book.save(file)
    assert read_table(file, "y", sheet_name="data")[0].to_dict("list") == {
        "x": expected,
        "n": [0.5, 0.25],
    }
    assert ("Read '7%' as 7" in told(file, sheet_name="data")) == (expected[0] == 7)
    assert read_rows(file)["x"].tolist() == [0.5]


def test_a_formula_that_was_never_worked_out_is_told():
    file = workbook(data=[["x", "y"], ["=1+1", "a"], [7, "b"]])
    assert "formulas such as A2 as blank" in told(file)


@pytest.mark.parametrize("source", [io.StringIO(CLEAN), CLEAN.encode()], ids=["text", "bytes"])
def test_a_source_that_is_no_binary_file_is_told_what_to_give(source):
    with pytest.raises(TypeError, match="opened with 'rb'"):
        read_rows(source)


def test_a_workbook_with_broken_xml_is_called_damaged():
    broken = io.BytesIO()
    with zipfile.ZipFile(workbook(data=ROWS)) as whole, zipfile.ZipFile(broken, "w") as archive:
        for name in whole.namelist():
            part = whole.read(name)
            archive.writestr(name, part[: len(part) // 2] if "sheet1" in name else part)
    with pytest.raises(ValueError, match="damaged"):
        read_rows(broken)


def test_keywords_about_the_text_are_obeyed():
    spaced = upload("x   y\n 1.5 a\n12.5  b\n")
    assert values(spaced, sep=" ", engine="python") == [1.5, 12.5]
    bad_byte = io.BytesIO("x,y\nLeón,a\n".encode() + b"Le\xffn,b\n")
    assert values(bad_byte, encoding_errors="replace") == ["León", "Le\ufffdn"]
    assert values(upload('x,y # names\n"no. #1",a\n# b,b\nz,b\n'), comment="#") == ["no. #1", "z"]


@pytest.mark.parametrize(
    "keyword", [{"chunksize": 2}, {"sep": r"\s+"}, {"on_bad_lines": print}, {"header": [0, 1]}]
)
def test_a_keyword_that_cannot_be_obeyed_is_refused_by_name(keyword):
    with pytest.raises(ValueError, match=f"{next(iter(keyword))}="):
        read_rows(upload(CLEAN), **keyword)


def test_quotation_marks_round_part_of_a_cell_are_not_dropped():
    X, _ = first_remedy(column("Bo", '"Big" Al', "Bo"), "y", "Row 3 opens a quotation mark")
    assert X["x"].tolist() == ["Bo", '"Big" Al', "Bo"]
