import csv
import re
from hashlib import sha256
from html import unescape
from math import exp
from urllib.parse import unquote

import numpy as np
import pandas as pd
import pytest
from calculator import sums, wrong_sums
from classes import STATUS, TARGET, TROLL_2_WORDS, by_hand, loans, options_for, squared_error
from drawn import number
from sklearn.ensemble import GradientBoostingClassifier

from gbclass.cli import main

COUNT = 30
# Sheet 01 of seed 5, as commit 086aee8 wrote it.
RELEASED_TABLE = b"""likes_popcorn,age,favorite_color,loves_troll_2
No,16,Green,No
No,35,Blue,Yes
No,46,Blue,No
Yes,57,Green,Yes
Yes,22,Blue,No
"""
FORMULAS = {
    "1": "F_0 =",
    "2A": "y_i - p_i",
    "2B": r"\min",
    "2C": "p_i (1 - p_i)",
    "2D": r"+ \nu",
    "3": "e^{F_M(x)}",
}


def write(folder, *options):
    main(["worksheets", str(folder), *map(str, options)])


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.fixture(scope="module")
def made_up(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class") / "new folder"
    write(folder, "--seed", 7654321)
    return folder


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    write(folder / "out", "--seed", 7654321, *options_for(loans(), folder))
    return folder / "out"


@pytest.fixture(scope="module")
def far_apart(tmp_path_factory):
    """One question splits every set of these rows perfectly."""
    folder, table = tmp_path_factory.mktemp("far apart"), loans().iloc[:-1, [0, 2]].copy()
    table[TARGET] = np.where(table.iloc[:, 0] > 80_000, "repaid", "defaulted")
    write(folder / "out", "--seed", 7654321, *options_for(table, folder))
    return folder / "out"


@pytest.fixture(params=["made_up", "own", "far_apart"])
def folder(request):
    return request.getfixturevalue(request.param)


def pages(folder, name):
    found = (folder / name).read_text("utf-8").split("<section")[1:]
    assert len(found) == COUNT
    return found


def tables(page, step=None):
    """A step's tables as rows of text. With no step, the table that is given."""
    start = f'<table data-step="{step}">' if step else "<table class"
    found = []
    for table in re.findall(f"{start}.*?</table>", page):
        rows = [re.findall("<td.*?>(.*?)</td>", row) for row in table.split("<tr")]
        found.append([[unescape(re.sub("<.*?>", "", c)) for c in row] for row in rows if row])
    return found


def printed(cell):
    """The answer in a key's box, and the two ends of its range."""
    return tuple(map(number, re.search(r"(\S+) \[(\S+), (\S+)\]$", cell).groups()))


def yes_rows(cell):
    return [int(i) - 1 for i in cell.split(",")]


def work_the_sheet(key, rounded):
    """Each box of a key beside what a student gets for it, who rounds each step like this."""
    y = [int(row[-1]) for row in tables(key)[0][:-1]]
    trees = tables(key, "2B")
    best = [tree["abc".index(tree[-1][1])] for tree in trees]
    rounds = list(by_hand(y, [yes_rows(row[1]) for row in best], 0.8, rounded))
    new = rounds[0]["before"][0]
    yield tables(key, "1")[0][0][1], new

    for m, worked in enumerate(rounds):
        for i, row in enumerate(tables(key, "2A")[m]):
            for cell, symbol in zip(row[1:], ["p", "r", "p(1 − p)"], strict=True):
                yield cell, worked[symbol][i]
        errors = []
        for _, who, *means, error in trees[m][:-1]:
            says_yes = np.isin(range(len(y)), yes_rows(who))
            errors.append(0)
            for cell, side in zip(means, [says_yes, ~says_yes], strict=True):
                residuals = np.array(worked["r"])[side]
                mean = rounded(residuals.mean())
                errors[-1] += sum(rounded((r - mean) ** 2) for r in residuals)
                yield cell, mean
            yield error, errors[-1]
        assert trees[m][np.argmin(errors)] == best[m]
        for k, (_, cell) in enumerate(tables(key, "2C")[m]):
            yield cell, worked[["Σr", "Σp(1 − p)", "γ"][k % 3]][k // 3]
        for (_, cell), F in zip(tables(key, "2D")[m], worked["F"], strict=True):
            yield cell, F

    *leaves, F, p, verdict = (row[1] for row in tables(key, "3")[0])
    for leaf, worked in zip(leaves, rounds, strict=True):
        new += rounded(0.8 * worked["γ"][int(leaf[0]) - 1])
    yield F, new
    yield p, rounded(exp(new)) / (1 + rounded(exp(new)))
    assert verdict.startswith(("loves", "repaid")) == (new > 0)


def test_every_box_of_every_key_is_what_exact_work_gives(folder):
    for key in pages(folder, "keys.html"):
        boxes = list(work_the_sheet(key, float))
        assert len(boxes) == key.count("<small>")
        for cell, exact in boxes:
            assert printed(cell)[0] == pytest.approx(exact, abs=0.00501), cell


def test_work_to_two_decimals_gets_the_same_trees_and_verdict_and_is_in_range(folder):
    for key in pages(folder, "keys.html"):
        for cell, rounded in work_the_sheet(key, lambda x: round(x, 2)):
            _, low, high = printed(cell)
            assert low <= round(rounded, 2) <= high, cell
        answer, low, high = printed(tables(key, "2C")[0][2][1])
        assert not low <= -answer <= high and high - low < 0.7


def test_every_sum_on_a_key_checks_on_a_calculator(folder):
    for key in pages(folder, "keys.html"):
        cells = [c for step in FORMULAS for t in tables(key, step) for row in t for c in row[1:]]
        worked = [cell for cell in cells if " = " in cell]
        assert len(list(sums("\n".join(worked)))) == len(worked) > 20
        assert wrong_sums("\n".join(worked)) == []


def test_every_key_agrees_with_scikit_learn(made_up):
    for sheet, key in enumerate(pages(made_up, "keys.html"), 1):
        assert f"Key {sheet:02}" in key
        table = pd.read_csv(made_up / f"tables/{sheet:02}.csv")
        assert list(table) == ["likes_popcorn", "age", "favorite_color", "loves_troll_2"]
        given = tables(key)[0]
        assert [row[1:5] for row in given[:-1]] == table.astype(str).to_numpy().tolist()
        X = np.array([[row[1] == "Yes", int(row[2]), row[3] == "Blue"] for row in given])
        theirs = GradientBoostingClassifier(
            n_estimators=2, learning_rate=0.8, max_leaf_nodes=2, random_state=sheet
        ).fit(X[:-1], table["loves_troll_2"])
        F1, F2 = (each.ravel() for each in theirs.staged_decision_function(X))
        rows = [*tables(key, "2D")[0], *tables(key, "2D")[1], tables(key, "3")[0][2]]
        shown = [printed(row[1])[0] for row in rows]
        assert shown == pytest.approx([*F1[:-1], *F2], abs=0.00501)


def test_a_key_says_rightly_who_answers_yes_to_a_threshold(own):
    for key in pages(own, "keys.html"):
        incomes = [int(row[1]) for row in tables(key)[0][:-1]]
        for question, who, *_ in [row for tree in tables(key, "2B") for row in tree[:-1]]:
            if found := re.search(r"before tax ≤ (.*)\?", question):
                assert yes_rows(who) == [i for i, x in enumerate(incomes) if x <= float(found[1])]


@pytest.mark.parametrize("name", ["worksheets.html", "keys.html"])
def test_each_step_stands_under_its_own_formula(made_up, name):
    html = (made_up / name).read_text("utf-8")
    drawn = dict(re.findall(r'\.step-(\w+)::after \{ content: url\("(.*?)"\)', html))
    headings = re.findall(r'<b>Step (\w+)</b>.*?"step-(\w+)".*?data-step="(\w+)"', html)
    assert headings == [(step, step, step) for step in FORMULAS] * COUNT
    for step, piece in FORMULAS.items():
        assert piece in re.search('aria-label="(.*?)"', unquote(drawn[step]))[1]


def test_answers_csv_holds_every_box_of_every_key(folder):
    answers = pd.read_csv(folder / "answers.csv", dtype={"answer": str})
    assert not answers.duplicated(["sheet", "round", "box"]).any()
    for sheet, key in enumerate(pages(folder, "keys.html"), 1):
        rows = answers[answers["sheet"] == sheet]
        assert len(rows) == len(re.findall("<td[^>]*>[^<]*<b>", key))
        numbers = rows.dropna(subset="low")[["answer", "low", "high"]].astype(float)
        boxes = [printed(cell) for cell, _ in work_the_sheet(key, float)]
        assert list(numbers.itertuples(index=False, name=None)) == boxes


def test_sheets_all_differ_and_have_an_empty_box_for_each_answer(folder):
    people = {frozenset(p.read_bytes().splitlines()) for p in folder.glob("tables/*.csv")}
    assert len(people) == COUNT
    for sheet, key in zip(
        pages(folder, "worksheets.html"), pages(folder, "keys.html"), strict=True
    ):
        assert tables(sheet) == tables(key)
        for step in FORMULAS:
            for empty, filled in zip(tables(sheet, step), tables(key, step), strict=True):
                assert empty == [[row[0]] + [""] * len(row[1:]) for row in filled]


@pytest.mark.parametrize("name", ["worksheets.html", "keys.html"])
def test_each_prints_on_one_page(page, folder, name):
    page.goto((folder / name).as_uri())
    for paper in "A4", "Letter":
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == COUNT


def test_a_teachers_sheets_hold_the_files_rows_as_text_and_no_word_of_troll_2(own):
    source = loans()
    label_of = dict(zip(source.iloc[:, 0].astype(str), source[TARGET], strict=True))
    for key in pages(own, "keys.html"):
        *rows, new = tables(key)[0]
        assert [row[5] for row in rows] == [label_of[row[1]] for row in rows]
        assert [row[6] for row in rows] == [str(int("repaid" in row[5])) for row in rows]
        assert new[1] == str(source.iloc[-1, 0])
    for name, content in contents(own).items():
        assert not re.search(TROLL_2_WORDS, content.decode()), name
        if name.suffix == ".html":
            assert STATUS in unescape(content.decode())
            assert not re.search("<[iu]>|<b>status", content.decode())


def test_no_cell_of_a_csv_file_can_run_as_a_formula(own):
    cells = set()
    for path in own.rglob("*.csv"):
        cells.update(*csv.reader(path.read_text("utf-8-sig").splitlines()))
    assert {"'=1+1", "'@debt to income ratio (per cent)", "-0.67"} <= cells
    assert [
        c for c in cells if c.startswith(tuple("=+-@")) and not re.fullmatch(r"-[\d.]+", c)
    ] == []


def test_on_a_teachers_sheets_no_question_comes_near_the_best(own):
    for sheet, key in enumerate(pages(own, "keys.html"), 1):
        table = pd.read_csv(own / f"tables/{sheet:02}.csv")
        y = np.array(["repaid" in label for label in table.pop(TARGET)])
        groups = set()
        for _, column in table.items():
            for value in column.dropna():
                says_yes = column == value if isinstance(value, str) else column <= value
                groups.add(tuple(says_yes == says_yes[0]))
        sides = [np.array(group) for group in groups if not all(group)]
        r = y - y.mean()
        best, second, *_ = sorted(squared_error(r[s]) + squared_error(r[~s]) for s in sides)
        assert second - best > 0.08
        errors = [printed(row[-1])[0] for row in tables(key, "2B")[0][:-1]]
        assert min(errors) == pytest.approx(best, abs=0.00501)


@pytest.mark.parametrize(
    "table",
    [loans(4), loans(8), loans(2000).iloc[:, [2, 4]], loans(8).iloc[list(range(7)) * 100]],
    ids=["too few rows", "too few sets", "one question", "the same rows again"],
)
def test_a_file_that_cannot_give_enough_sheets_says_so(tmp_path, table):
    with pytest.raises(SystemExit, match=r"gave \d+ of the 300 different sheets"):
        write(tmp_path / "out", "--count", 300, *options_for(table, tmp_path))
    assert contents(tmp_path / "out") == {}


def test_only_the_teacher_is_shown_the_seed(folder):
    showing = [str(name) for name, content in contents(folder).items() if b"7654321" in content]
    assert showing == ["seed.txt"]


def test_the_seed_is_random_at_first_and_is_then_kept(tmp_path, capsys):
    first, second, third = (tmp_path / name for name in "abc")
    write(first, "--count", 2)
    seed = re.search(r"seed is (\d+)", capsys.readouterr().out)[1]
    write(second, "--count", 2)
    handed_out = contents(first)
    assert contents(second) != handed_out
    write(first)
    write(third, "--count", 2, "--seed", seed)
    assert contents(first) == contents(third) == handed_out

    keys = (first / "keys.html").read_text("utf-8").removesuffix("</html>\n")
    write(first, "--count", 3)
    assert (first / "keys.html").read_text("utf-8").startswith(keys)


@pytest.mark.parametrize("kept", ["keys.html", "worksheets.html"])
def test_a_folder_from_the_release_keeps_its_seed(tmp_path, kept):
    """Commit 086aee8 printed the seed in each page's heading, and listed its files like this."""
    page = '<section class="key"><div class="top"><div><h1>Key 0{} <small>seed 5</small></h1>'
    old = {kept: (page.format(1) + page.format(2)).encode(), "tables/01.csv": RELEASED_TABLE}
    (tmp_path / "tables").mkdir()
    listing = ""
    for name, content in old.items():
        (tmp_path / name).write_bytes(content)
        listing += f"{sha256(content).hexdigest()}  {name}\n"
    (tmp_path / ".gbclass-worksheets.sha256").write_text(listing)
    write(tmp_path)
    assert (tmp_path / "tables/01.csv").read_bytes() == RELEASED_TABLE
    assert "seed: 5\ncount: 2\n" in (tmp_path / "seed.txt").read_text()


def test_keys_are_not_replaced_unasked_by_another_tables_or_for_a_lost_seed(tmp_path):
    out = tmp_path / "out"
    write(out, "--count", 2, *options_for(loans(), tmp_path))
    before = contents(out)
    write(out, *options_for(loans(), tmp_path))
    for other in [], options_for(loans(61), tmp_path):
        with pytest.raises(SystemExit, match="made from another table"):
            write(out, *other)
    assert contents(out) == before
    (out / "seed.txt").unlink()
    with pytest.raises(SystemExit, match="lost the seed"):
        write(out)
    write(out, "--count", 2, "--seed", 3)
    assert "popcorn" in (out / "keys.html").read_text("utf-8")


def test_a_smaller_class_removes_only_our_own_untouched_tables(tmp_path):
    write(tmp_path, "--count", 4)
    (tmp_path / "tables/04.csv").write_text("edited")
    (tmp_path / "tables/notes.csv").write_text("mine")
    write(tmp_path, "--count", 2)
    left = sorted(path.name for path in (tmp_path / "tables").iterdir())
    assert left == ["01.csv", "02.csv", "04.csv", "notes.csv"]


@pytest.mark.parametrize("ours_first", [False, True])
def test_a_file_that_we_did_not_write_stops_it_all(tmp_path, ours_first):
    if ours_first:
        write(tmp_path, "--count", 2)
    (tmp_path / "keys.html").write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(SystemExit, match=r"keys\.html is in the way"):
        write(tmp_path, "--count", 3)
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
