"""Lesson 11's panel, driven through its widgets."""

from html import unescape

import pytest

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
    _, row = panel.result.controls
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
