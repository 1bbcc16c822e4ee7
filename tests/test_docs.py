import doctest
import re

import pytest
from course import LESSONS, ROOT

import gbclass as gb
import start
from gbclass import cli, exercises, explorers, views

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "data/README.md"]
README = (ROOT / "README.md").read_text("utf-8")


def test_the_readmes_example_prints_what_it_shows():
    result = doctest.testfile(str(ROOT / "README.md"), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize("line", re.findall(r"^python start\.py(.*?) *#", README, re.M))
def test_the_readmes_commands_reach_a_command_that_takes_them(line, monkeypatch):
    launched = []
    monkeypatch.setattr(start, "set_up", lambda extras: None)
    monkeypatch.setenv("GBCLASS_LESSONS", "x")
    monkeypatch.setattr(start, "launch", launched.extend)
    start.main(line.split())
    if line == " test":
        assert launched[1:] == ["-m", "pytest"]
    else:
        assert cli.parser().parse_args(launched[3:]).command == (line or "lab").split()[0]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_resolve(page):
    links = re.findall(r"\]\((?!https:)([^#)]*).*?\)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readme_lists_every_lesson_and_the_api_page_every_name():
    assert sorted(re.findall(r"notebooks/(\d\d)-", README)) == list(LESSONS)
    api = (ROOT / "docs/api.md").read_text("utf-8")
    names = [*gb.__all__, *explorers.__all__, *views.__all__]
    assert [name for name in names if not re.search(rf"`{name}[(`]", api)] == []


def test_the_examples_for_contributors_work():
    text, namespace = (ROOT / "CONTRIBUTING.md").read_text("utf-8"), {}
    try:
        exec("".join(re.findall(r"```python\n(.*?)```", text, re.S)), namespace)
        assert "a probability of 0.50" in namespace["conversion"]().first_frame().sentence
        assert gb.check("odds", 2.5).correct
        assert "upside down" in gb.check("odds", 0.4).message
    finally:
        exercises.BANK.pop("odds", None)
