"""`--data`, as the walkthrough and the slides take it."""

import pandas as pd
import pytest
from classes import loans, options_for

from gbclass import cli

SMALL = "hours,tutor,passed\n2.5,yes,no\n9,no,yes\n4,yes,?\n7,no,yes\n1,no,no\n"


def example(tmp_path, text, *options):
    (tmp_path / "class.csv").write_text(text, "utf-8")
    arguments = ["slides", "x.html", "--data", str(tmp_path / "class.csv"), "--target", *options]
    return cli.own_table(cli.parser().parse_args(arguments)).example()


def test_a_row_with_no_label_is_the_new_row(tmp_path, capsys):
    found = example(tmp_path, SMALL, "Passed")
    assert found.X["hours"].tolist() == [2.5, 9, 7, 1]
    assert found.y.tolist() == [False, True, True, False]
    assert found.new_row == {"hours": 4, "tutor": "yes"}
    assert (found.yes, found.no) == ("passed is yes", "passed is no")
    assert "predict is row 4 of the file" in capsys.readouterr().out


def test_positive_and_columns_choose_the_class_and_the_columns(tmp_path):
    found = example(tmp_path, SMALL, "passed", "--positive", "NO", "--columns", "tutor, hours")
    assert list(found.X) == ["tutor", "hours"]
    assert found.y.tolist() == [True, False, False, True]
    assert found.labels == ("yes", "no")


def test_one_of_three_labels_stands_against_the_rest(tmp_path):
    text = "size,kind\n1.5,oak\n2,elm\n7,ash\n"
    found = example(tmp_path, text, "kind", "--positive", "elm")
    assert (found.yes, found.no, found.y.tolist()) == ("elm", "not elm", [False, True, False])
    with pytest.raises(SystemExit, match='as in --positive "oak"'):
        cli.main(["slides", "x.html", "--data", str(tmp_path / "class.csv"), "--target", "kind"])


def test_labels_that_are_numbers_keep_their_order(tmp_path):
    assert example(tmp_path, "size,k\n1.5,10\n2,2\n7,2\n", "k").yes == "k is 10"


@pytest.mark.parametrize(
    ("ones", "rows"),
    [(1, "2, 3, 4, 5, 6, 7, 8 and 41"), (15, "2, 3, 4, 5, 6, 27, 28 and 29"), (39, "2, 3, 4, 5")],
)
def test_a_long_sorted_file_gives_eight_rows_with_both_classes(tmp_path, capsys, ones, rows):
    text = "size,y\n" + "".join(f"{line}.5,{int(line > 41 - ones)}\n" for line in range(2, 42))
    found = example(tmp_path, text, "y")
    assert len(found.y) == 8 and 0 < found.y.sum() < 8
    assert f"takes rows {rows}" in capsys.readouterr().out
    assert ", ".join(str(int(size)) for size in found.X["size"]).startswith(rows[:-7])
    assert found.new_row["size"] not in found.X["size"].tolist()


@pytest.mark.parametrize("command", [["present"], ["slides", "x.html"], ["worksheets", "out"]])
def test_each_command_stops_at_a_fifth_column_or_half_the_options(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    options = options_for(pd.concat([loans(), loans().iloc[:, 2].rename("car")], axis=1), tmp_path)
    with pytest.raises(SystemExit, match=r"has 5\. Choose with --columns .*, car\."):
        cli.main([*command, *options])
    for half in options[:2], options[2:], ["--positive", "yes"]:
        with pytest.raises(SystemExit, match="needs both --data FILE and --target COLUMN"):
            cli.main([*command, *half])
    assert [each.name for each in tmp_path.iterdir()] == ["table.csv"]
