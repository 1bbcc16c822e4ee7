"""Worksheets and keys as HTML for printing. A worksheet is its key with the working left out."""

from collections.abc import Mapping
from dataclasses import replace
from html import escape
from importlib.resources import files
from urllib.parse import quote

import pandas as pd

from gbclass.drawing.frame import Table
from gbclass.drawing.typeset import typeset
from gbclass.example import Example, troll2
from gbclass.exercises.fresh_tables import NU, M, Problem
from gbclass.views import arithmetic
from gbclass.views.friedman import STEPS

CSS = files(__package__).joinpath("pages.css").read_text(encoding="utf-8")


def document(sheets: Mapping[str, Problem], seed: int, solved: bool) -> str:
    kind = "Key" if solved else "Worksheet"
    # Each formula is stored once, however many pages show it.
    formulas = "".join(
        f'.step-{key}::after {{ content: url("data:image/svg+xml,{quote(svg)}") }}\n'
        for key, svg in ((key, typeset(step.formula, 12)) for key, step in STEPS.items())
    )
    pages = (_page(f"{kind} {number}", seed, each, solved) for number, each in sheets.items())
    return (
        f'<!doctype html>\n<html lang="en"><meta charset="utf-8"><title>{kind}s</title>\n'
        f"<style>{CSS}{formulas}</style>\n{''.join(pages)}</html>\n"
    )


def _page(title: str, seed: int, problem: Problem, solved: bool) -> str:
    model, rounds = problem.model, range(1, M + 1)
    why = model.explain(problem.new)

    def line(key: str, *tables: Table) -> str:
        step = STEPS[key]
        cells = "".join(f"<div>{(t if solved else _blank(t)).html()}</div>" for t in tables)
        return (
            f'<div class="line"><div><b>{step.name}</b> {step.words}<div class="step-{key}" '
            f'role="img" aria-label="{escape(step.formula)}"></div></div>{cells}</div>'
        )

    words = troll2().yes, troll2().no
    example = Example(problem.X, pd.Series(problem.y, name=troll2().target), problem.new, *words)
    people = arithmetic.input_table(example)
    people = replace(people, rows=[*people.rows, ("new", *problem.new.values(), "?", "")])
    trees = [each.tree for each in model.rounds_]
    ways = " ".join(
        f"Tree {m}: {arithmetic.way(tree, j)}."
        for m, tree, j in zip(rounds, trees, why.leaves, strict=True)
    )
    note = (
        f"The new person's way: {ways} This key rounds only to show a number, so work that "
        "rounds at each step can differ in its last digits."
        if solved
        else f"Work {M} rounds of stumps with ν = {NU}, and predict for the new person. Keep two "
        "decimals. log is the natural logarithm, and each p comes from the latest log-odds, "
        "by the formula of Step 3. In 2B, compare only the questions given, and circle the best. "
        "Its yes side is leaf 1."
    )
    name = "" if solved else "<p>Name: ______________________________</p>"
    headings = "".join(f"<h2>Round {m}</h2>" for m in rounds)
    parts = [
        f'<div class="top"><div><h1>{title} <small>seed {seed}</small></h1>{name}',
        f"<p>{escape(note)}</p></div>{people.html()}</div>",
        line("1", arithmetic.initial_log_odds(model)),
        f'<div class="line"><div></div>{headings}</div>',
        line("2A", *(arithmetic.residuals(model, m) for m in rounds)),
        line("2B", *map(arithmetic.splits, trees, problem.offered)),
        line("2C", *(arithmetic.leaf_outputs(model, m) for m in rounds)),
        line("2D", *(arithmetic.updates(model, m) for m in rounds)),
        line("3", arithmetic.prediction(why, NU, example)),
    ]
    return f'<section class="{"key" if solved else "sheet"}">{"".join(parts)}</section>\n'


def _blank(table: Table) -> Table:
    return Table(table.header, [(name, *[""] * len(rest)) for name, *rest in table.rows])
