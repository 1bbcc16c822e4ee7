"""Every formula and every number in a lesson's prose is accounted for.

A formula is proved by SymPy. A number is held to its place in its sentence by a quotation in the
lesson's file in tests/prose/, where it is computed. An exercise's question owns its own numbers.
"""

import re
from importlib import import_module

import pytest
from calculator import wrong_sums
from course import NOTEBOOKS, sources
from latex import SYMBOL
from proofs import prove
from prose.known import ANYWHERE

from gbclass import exercises
from gbclass.drawing.typeset import aligned_lines

PAGES = {name.partition("-")[0]: each for name, each in NOTEBOOKS.items() if name != "walkthrough"}
FORMULA = re.compile(r"\$\$(.*?)\$\$|\$(.*?)\$", re.DOTALL)
ONE_SYMBOL = re.compile(rf"{SYMBOL}(\((x|x_i|y, F)\))?")
NUMBER = re.compile(
    r"\d|\b(two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty|thirty|forty"
    r"|fifty|sixty|hundred|thousand|million|half|twice|thirds|quarters?)\b",
    re.IGNORECASE,
)
NAMES = [  # These digits name something, and do not count it.
    r"^# \d\d ·|(?<=\[)\d\d\b|\]\(\S+?\)|^\d\. ",  # Titles, links and numbered lists.
    r"\blessons? \d\d((,| and| to) \d\d)*|\| \d\d \|",
    r"\bSteps? [123][A-D]?((,| and| to) [123][A-D]?)*",
    r"\b(persons?|round|tree|leaf) \d( and \d)?\b(?![./]\d)",
    r"Troll 2|\bL2\b|doi:\S+|`[^`]*`|<\w+>|</\w+>",
]


def lesson_file(page):
    return import_module(f"prose.lesson{page}" if page.isdigit() else f"prose.{page}")


def own_symbols(page):
    return getattr(lesson_file(page), "symbols", lambda i: {})


def whole_prose(page):
    return "\n\n".join(sources(PAGES[page], "markdown"))


def unquoted(page, text):
    """The prose without its exercises' questions, and without the quotations that hold it."""
    code = "\n".join(sources(PAGES[page], "code"))
    for name in re.findall(r'^gb\.check\("(.*?)"', code, re.MULTILINE):
        text = text.replace(exercises.find(name).question, " ")
    for quotation in lesson_file(page).quotations():
        assert quotation.count("$") % 2 == 0, f"quote whole formulas: {quotation}"
        assert text.count(quotation) == 1, f"the prose should say, once: {quotation}"
        text = text.replace(quotation, " ")
    for phrase in ANYWHERE:
        text = re.sub(re.escape(phrase), " ", text, flags=re.IGNORECASE)
    return text


def formulas(text):
    found = (displayed or inline for displayed, inline in FORMULA.findall(text))
    return [latex for latex in found if not ONE_SYMBOL.fullmatch(latex)]


def prove_each(page, text):
    for latex in formulas(text):
        try:
            prove(latex, own_symbols(page))
        except AssertionError as error:
            raise AssertionError(f"{error}. Mend it, or quote it: {latex}") from None


def loose_numbers(text):
    def reasons(found):
        return " ".join(reason for _, _, reason in aligned_lines(found[1] or ""))

    text = FORMULA.sub(reasons, text)
    text = re.sub("|".join(NAMES), " ", text, flags=re.IGNORECASE | re.MULTILINE)
    return [text[max(each.start() - 25, 0) : each.end() + 25] for each in NUMBER.finditer(text)]


@pytest.mark.parametrize("page", PAGES)
def test_every_number_is_held_to_its_place(page):
    assert loose_numbers(unquoted(page, whole_prose(page))) == []


@pytest.mark.parametrize("page", PAGES)
def test_every_formula_is_proved_or_quoted(page):
    prove_each(page, unquoted(page, whole_prose(page)))


@pytest.mark.parametrize("page", PAGES)
def test_every_sum_in_the_prose_and_the_printed_outputs_checks_on_a_calculator(page):
    outputs = [output for cell in PAGES[page].cells for output in cell.get("outputs", [])]
    printed = "\n".join(output.get("text", "") for output in outputs)
    printed = re.sub(r"-(?=\d)| - ", lambda minus: minus[0].replace("-", "−"), printed)
    assert wrong_sums(FORMULA.sub("$", whole_prose(page)) + "\n" + printed) == []


@pytest.mark.parametrize("page", PAGES)
def test_a_wrong_sign_in_any_proved_formula_would_be_caught(page):
    for latex in formulas(unquoted(page, whole_prose(page))):
        mathematics = re.sub(r"&&.*?(?=\\\\|\\end)", "", latex, flags=re.DOTALL)
        if found := re.fullmatch(r"(.*)([-+])(.*)", mathematics, re.DOTALL):
            head, sign, tail = found.groups()
            with pytest.raises(AssertionError, match="does not follow"):
                prove(head + {"+": "-", "-": "+"}[sign] + tail, own_symbols(page))


@pytest.mark.parametrize(
    ("page", "right", "wrong"),
    [
        ("01", "total of 2.08, and 0.9 gives 2.51", "total of 2.51, and 0.9 gives 2.08"),
        ("01", "Find the $p$", "Of the 7, find the $p$"),
        ("01", "three fans", "four fans"),
        ("05", "outputs 1.5 and −0.75", "outputs 1.5 and −0.17"),
        ("05", "2/9", "4/9"),
    ],
)
def test_a_wrong_number_would_be_caught(page, right, wrong):
    assert right in whole_prose(page)
    with pytest.raises(AssertionError):
        assert loose_numbers(unquoted(page, whole_prose(page).replace(right, wrong))) == []
