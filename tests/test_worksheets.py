import re
from html import unescape
from math import exp, log

import numpy as np
import pandas as pd
import pytest
from sklearn.ensemble import GradientBoostingClassifier

from gbclass.cli import main
from gbclass.exercises.fresh_tables import problems

COUNT = 30


def write(folder, count=COUNT, seed=7):
    main(["worksheets", str(folder), "--count", str(count), "--seed", str(seed)])


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class") / "new folder"
    write(folder)
    return folder


def rows_by_name(section):
    rows = (re.findall("<td>(.*?)</td>", row) for row in re.findall("<tr.*?</tr>", section))
    cells = ([unescape(re.sub("</?b>", "", cell)) for cell in row] for row in rows if row)
    return {name: rest for name, *rest in cells}


def test_every_key_agrees_with_scikit_learn(folder):
    keys = (folder / "keys.html").read_text("utf-8").split("<section")[1:]
    assert len(keys) == COUNT
    for number, key in enumerate(keys, 1):
        assert f"Key {number:02}" in key
        table, printed = pd.read_csv(folder / f"tables/{number:02}.csv"), rows_by_name(key)
        assert list(table) == ["likes_popcorn", "age", "favorite_color", "loves_troll_2"]
        assert len(table) in (5, 6)
        y = table.pop("loves_troll_2")
        people = [*table.to_numpy(), printed["new"][:3]]
        X = np.array([[a == "Yes", int(age), color == "Blue"] for a, age, color in people])
        theirs = GradientBoostingClassifier(
            n_estimators=2, learning_rate=0.8, max_leaf_nodes=2, random_state=number
        ).fit(X[:-1], y)
        F1, F2 = (each.ravel() for each in theirs.staged_decision_function(X))
        names = [f"F{m}(x{i})" for m in "₁₂" for i in "₁₂₃₄₅₆"[: len(y)]] + ["F₂"]
        shown = [float(printed[name][-1].replace("−", "-")) for name in names]
        assert shown == pytest.approx([*F1[:-1], *F2], abs=0.00501)
        assert printed["p > 0.5?"][-1].startswith("loves") == (F2[-1] > 0)


@pytest.mark.parametrize("problem", list(problems(60, seed=1)))
def test_rounding_at_each_step_changes_no_tree_and_no_verdict(problem):
    def r(x):
        return round(x, 2)

    def error(residuals):
        mean = r(sum(residuals) / len(residuals))
        return sum(r((each - mean) ** 2) for each in residuals)

    y = np.array([each == "Yes" for each in problem.y], int)
    new = r(log(r(y.sum() / (1 - y).sum())))
    F, why = np.full(len(y), new), problem.model.explain(problem.new)
    for this, offered, leaf in zip(problem.model.rounds_, problem.offered, why.leaves, strict=True):
        p = np.array([r(r(exp(f)) / (1 + r(exp(f)))) for f in F])
        errors = [error((y - p)[c.says_yes]) + error((y - p)[~c.says_yes]) for c in offered]
        best = offered[np.argmin(errors)]
        assert len(offered) == 3
        assert [best.question] == this.tree.questions
        sides = best.says_yes, ~best.says_yes
        steps = [r(0.8 * r((y - p)[s].sum() / (p * (1 - p)).round(2)[s].sum())) for s in sides]
        F, new = F + np.where(best.says_yes, *steps), new + steps[leaf]
    assert (new > 0) == (why.log_odds > 0)
    assert new == pytest.approx(why.log_odds, abs=0.2)


def test_sheets_are_all_different_and_give_nothing_away(folder):
    assert len({path.read_bytes() for path in folder.glob("tables/*.csv")}) == COUNT
    sheets = (folder / "worksheets.html").read_text("utf-8").partition("</style>")[2]
    assert re.findall(r"Worksheet (\d+)", sheets) == [f"{n:02}" for n in range(1, COUNT + 1)]
    assert not re.search(r"\d\.\d\d|marked", sheets)


def test_the_same_seed_gives_the_same_files(folder, tmp_path):
    write(tmp_path)
    assert contents(tmp_path) == contents(folder)
    write(tmp_path, seed=8)
    assert contents(tmp_path) != contents(folder)


@pytest.mark.parametrize("name", ["worksheets.html", "keys.html"])
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_each_prints_on_one_page(page, folder, name, paper):
    page.goto((folder / name).as_uri())
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == COUNT


def test_a_smaller_class_removes_only_our_own_untouched_tables(tmp_path):
    write(tmp_path, count=4)
    (tmp_path / "tables/04.csv").write_text("edited")
    (tmp_path / "tables/notes.csv").write_text("mine")
    write(tmp_path, count=2)
    left = sorted(path.name for path in (tmp_path / "tables").iterdir())
    assert left == ["01.csv", "02.csv", "04.csv", "notes.csv"]


@pytest.mark.parametrize("ours_first", [False, True])
def test_a_file_that_we_did_not_write_stops_it_all(tmp_path, ours_first):
    if ours_first:
        write(tmp_path, count=2)
    (tmp_path / "keys.html").write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(SystemExit, match=r"keys\.html is in the way"):
        write(tmp_path, count=3, seed=1)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["worksheets", "out", "--count", "0"], "--count must be from 1"),
        (["worksheets", "out", "--count", "100000"], "--count must be from 1"),
        (["worksheets", "out", "--count", "many"], "invalid int value"),
        (["worksheets", "file"], "Cannot write to the folder file"),
        (["site", "file/inside"], "Cannot write to the folder"),
    ],
)
def test_a_bad_count_or_folder_gets_one_line(tmp_path, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit) as stopped:
        main(arguments)
    [line] = (capsys.readouterr().err or stopped.value.code).splitlines()
    assert cause in line
    assert not (tmp_path / "out").exists()
