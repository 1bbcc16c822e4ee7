"""Lesson 11's panel, driven through its widgets."""

from html import unescape

import pytest
from made_up_files import workbook

from gbclass import explorers

ROWS = [f"{i};{i % 7},5;{'abc'[i % 3]};{'ja' if i % 7 > 3 else 'nein'}" for i in range(1, 61)]
TABLE = "\n".join(["id;Größe;<b>x</b>;krank", *ROWS[:5], "61;1,5;a;", *ROWS[5:]]).encode()


@pytest.fixture
def panel():
    panel = explorers.own_data()
    panel.upload._handle_custom_msg({"name": "mine.csv"}, [TABLE])
    return panel


def test_it_opens_on_the_penguins():
    panel = explorers.own_data()
    assert "Read 333 rows" in panel.report.value
    assert "sex is male" in panel.result.canvas.value


def test_an_upload_waits_for_a_target_and_then_tells_what_was_left_out(panel):
    assert "Choose the target" in panel.report.value
    assert panel.results.children == ()
    panel.target.value = "krank"
    panel.positive.value = "ja"
    report = unescape(panel.report.value)
    assert "Read 60 rows" in report
    assert "Left out the column 'id'" in report
    assert "Left out row 7: no label" in report
    assert "&lt;b&gt;x&lt;/b&gt;" in panel.report.value
    assert panel.progress.value == 100


def test_any_row_is_explained_by_its_number_in_the_file(panel):
    panel.target.value = "krank"
    panel.positive.value = "ja"
    row, _ = panel.result.controls
    row.value = 5
    assert "Row 5: Größe = 4.5" in panel.result.canvas.value
    assert "probability of 1.00 that krank is ja. Its true label is ja" in panel.result.canvas.value
    row.value = 7
    assert "Row 7 of the file was left out" in panel.result.canvas.value


def test_three_labels_wait_for_the_positive_one(panel):
    panel.target.value = "<b>x</b>"
    assert "Choose the positive one" in panel.report.value
    panel.positive.value = "b"
    assert "&lt;b&gt;x&lt;/b&gt; is b" in panel.result.canvas.value
    assert "<b>x" not in panel.result.canvas.value


@pytest.mark.parametrize(
    ("contents", "cause"),
    [([], "larger than 10 MB"), ([b""], "empty"), ([b"1,2,0\n3,4,1\n5,6,0\n"], "no header")],
)
def test_a_bad_upload_gets_a_message_and_no_stale_model(panel, contents, cause):
    panel.target.value = "krank"
    panel.upload._handle_custom_msg({"name": "bad.csv"}, contents)
    assert cause in panel.report.value
    assert (panel.results.children, panel.target.options) == ((), ())


def test_a_path_takes_read_tables_keywords(tmp_path):
    (tmp_path / "mine.csv").write_bytes(TABLE)
    panel = explorers.own_data(tmp_path / "mine.csv", "KRANK", "JA", columns=["Größe"], decimal=",")
    assert (panel.target.value, panel.positive.value) == ("krank", "ja")
    panel.path.value = str(tmp_path / "absent.csv")
    assert "There is no file" in panel.report.value


def send(panel, text, name="mine.csv"):
    panel.upload._handle_custom_msg(
        {"name": name}, [text.encode() if isinstance(text, str) else text]
    )


def weights(sep):
    rows = [f"{1 + i % 4}.250{sep}{'ab'[i % 4 > 1]}" for i in range(16)]
    return "\n".join([f"weight{sep}y", *rows])


def test_keywords_belong_to_one_file(tmp_path):
    (tmp_path / "german.csv").write_text(weights(";"), "utf-8")
    panel = explorers.own_data(tmp_path / "german.csv", "y", decimal=",")
    assert "1250, 2250" in panel.report.value
    assert panel.keywords.value == "decimal=','"
    send(panel, weights(","))
    panel.target.value = "y"
    assert "1.25, 2.25" in panel.report.value
    assert panel.keywords.value == ""


def test_keywords_with_no_path_spare_the_penguins_and_wait_for_the_first_file():
    panel = explorers.own_data(thousands=".")
    assert "39.1" in panel.report.value
    for first_values in "1250, 2250", "1.25, 2.25":
        send(panel, weights(","))
        panel.target.value = "y"
        assert first_values in panel.report.value


def test_a_remedy_is_typed_for_the_uploaded_file_and_the_target_is_kept(panel):
    send(panel, weights(";"))
    panel.target.value = "y"
    assert "two ways" in panel.report.value
    panel.keywords.value = "decimal='.'"
    assert "1.25, 2.25" in panel.report.value
    panel.keywords.value = "dtype={'weight': str}"
    assert "text, 4 values" in panel.report.value


@pytest.mark.parametrize("typed", ["decimal=,", "skiprows=print('run')", "3"])
def test_keywords_that_are_not_plain_values_are_refused_and_not_run(panel, typed, capsys):
    panel.keywords.value = typed
    assert "cannot be read" in panel.report.value
    assert capsys.readouterr().out == ""


def test_enter_reads_a_corrected_file_again(panel, tmp_path):
    path = tmp_path / "mine.csv"
    panel.path.value = str(path)
    assert "There is no file" in panel.report.value
    for text, report in ("x,y\n1,a\n2,3,b\n4,a\n", "Row 3 has 3 cells"), (weights(","), "16 rows"):
        path.write_text(text, "utf-8")
        panel.path._handle_custom_msg({"event": "submit"}, [])
        assert report in panel.report.value


def test_the_positive_label_changes_neither_the_held_out_rows_nor_a_rows_own_label(panel):
    panel.target.value = "<b>x</b>"
    held = set()
    for label in "abc":
        panel.positive.value = label
        sentences = [panel.result.explorer.draw(row, 1).sentence for row in range(2, 30)]
        held.add(tuple(each.endswith("was held out.") for each in sentences))
        assert "Its true label is b." in sentences[0]
    assert len(held) == 1
    assert any(held.pop())


def test_a_workbook_with_a_cover_offers_its_sheets(panel):
    plants = [["height", "y"], *[[i % 5, "ab"[i % 5 > 2]] for i in range(20)]]
    send(panel, workbook(cover=[["Made up"]], plants=plants).getvalue(), "mine.xlsx")
    assert panel.sheet.options == ("cover", "plants")
    assert panel.sheet.layout.display != "none"
    panel.sheet.value = "plants"
    assert "mine.xlsx has 20 rows and 2 columns" in panel.report.value
    send(panel, weights(","))
    assert panel.sheet.layout.display == "none"


@pytest.mark.filterwarnings("error::UserWarning")
def test_a_lone_remark_is_explained_whether_or_not_its_row_is_held_out(panel):
    for at in range(8):
        rows = [f"{i % 3},{'knocked over' if i == at else ''},{'ab'[i % 2]}" for i in range(8)]
        send(panel, "\n".join(["height,remark,y", *rows]))
        panel.target.value = "y"
        assert "knocked over" in panel.result.explorer.draw(at + 2, 1).caption


def test_a_label_with_one_row_cannot_be_held_out(panel):
    send(panel, "x,y\n1,a\n5,a\n1,a\n5,b\n")
    panel.target.value = "y"
    assert "needs two rows whose label is b" in panel.report.value
