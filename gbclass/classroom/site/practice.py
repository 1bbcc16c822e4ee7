"""Lesson 07's practice on the site, from a stock of tables that are made ahead."""

from html import escape
from typing import Any

from gbclass.classroom.site.assets import Files, add_data
from gbclass.classroom.site.forms import answer_fields, folds
from gbclass.exercises.choice import Choice
from gbclass.explorers.lesson07_practice import FIRST_SEED, Practice

TABLES = 20


def practice_html(practice: Practice, files: Files) -> str:
    """The empty places, which practice.js fills."""
    stock = [_one_table(practice, FIRST_SEED + i) for i in range(TABLES)]
    return (
        f'<div class="gb-practice" data-tables="{add_data(files, "practice.js", stock)}">'
        '<div class="gb-frame"><div class="gb-table"></div>'
        '<ul class="gb-working" aria-label="Your working"></ul></div>'
        '<p class="gb-question" aria-live="polite"></p>'
        '<form></form><div class="gb-help"></div>'
        '<button type="button" name="another">Another table</button></div>'
    )


def _one_table(practice: Practice, seed: int) -> dict[str, Any]:
    """Take the notebook's own practice through a table, and keep what it shows at each step."""
    practice.start(seed)
    steps = []
    for step in practice.steps:
        shown = {
            "question": _question(practice),
            "people": practice.people().html(),
            "fields": answer_fields(step.exercise),
            "help": folds(step.exercise),
            "label": step.label,
        }
        if isinstance(step.exercise, Choice):  # The working names the question, not its letter.
            shown["result"] = practice.problem.model.rounds_[0].tree.questions[0]
        steps.append(shown)
        practice.answers.append("")

    endings = []  # By the number of solutions that were looked at.
    for looks in range(len(steps) + 1):
        practice.shown = set(range(looks))
        endings.append(_question(practice))
    return {"steps": steps, "endings": endings, "people": practice.people().html()}


def _question(practice: Practice) -> str:
    return f"<b>{escape(practice.heading())}</b><br>{escape(practice.sentence())}"
