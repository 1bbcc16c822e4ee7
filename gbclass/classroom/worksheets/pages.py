"""Worksheets and keys as HTML for printing. A worksheet is its key with the boxes left empty."""

from collections.abc import Sequence
from html import escape
from importlib.resources import files
from urllib.parse import quote

from gbclass.classroom.worksheets.sheet import Box, Grid, Sheet
from gbclass.drawing.frame import Table
from gbclass.drawing.typeset import typeset
from gbclass.drawing.words import cell_text
from gbclass.example import troll2
from gbclass.exercises.fresh_tables import NU, M
from gbclass.views.friedman import ROUND, STEPS
from gbclass.views.trees import MISSING_RULE

CSS = files(__package__).joinpath("pages.css").read_text(encoding="utf-8")
KEY_NOTE = (
    "In brackets is the range to accept: within 0.01 of the exact value, or whatever "
    "rightly follows from earlier answers that were accepted. So ranges widen down the page."
)


def document(sheets: Sequence[Sheet], solved: bool) -> str:
    kind = "Key" if solved else "Worksheet"
    formulas = ""
    for key in "1", *ROUND, "3":  # Each is stored once, however many pages show it.
        svg = quote(typeset(STEPS[key].formula, 12, inline=True))
        formulas += f'.step-{key}::after {{ content: url("data:image/svg+xml,{svg}") }}\n'
    pages = "".join(_page(f"{kind} {sheet.number}", sheet, solved) for sheet in sheets)
    return (
        f'<!doctype html>\n<html lang="en"><meta charset="utf-8"><title>{kind}s</title>\n'
        f"<style>{CSS}{formulas}</style>\n{pages}</html>\n"
    )


def _page(title: str, sheet: Sheet, solved: bool) -> str:
    def tables(key: str) -> str:
        return "".join(_grid(each, solved) for each in sheet.grids if each.step == key)

    note = f"<p>{escape(KEY_NOTE if solved else _task(sheet))}</p>"
    name = "" if solved else "<small>Name:</small>"
    first_guess = f'<div class="first">{_heading("1")}{tables("1")}</div>'
    rounds = "".join(f"<h2>Round {m}</h2>" for m in range(1, M + 1))
    parts = [
        f"<h1>{title}{name}</h1>",
        f'<div class="top">{_given(sheet).html()}<div>{note}{first_guess}</div></div>',
        f'<div class="pair">{rounds}</div>',
        *(f'{_heading(key)}<div class="pair">{tables(key)}</div>' for key in ROUND),
        f'<div class="last">{_heading("3")}{tables("3")}</div>',
    ]
    return f'<section class="{"key" if solved else "sheet"}">{"".join(parts)}</section>\n'


def _task(sheet: Sheet) -> str:
    task = (
        f"Work {M} rounds of stumps with ν = {NU}, and predict for the new {sheet.wording.word}. "
        "Keep two decimals. log is the natural logarithm, and each p comes from the latest "
        "log-odds, by the formula of Step 3. In 2B, compare only the questions given. "
        "The yes side of the best is leaf 1."
    )
    problem = sheet.problem
    if problem.X.isna().any(axis=None) or problem.model.explain(problem.new).has_missing_value:
        task += f" {MISSING_RULE}"
    if sheet.wording is troll2():
        task += " The people are made up."
    return task


def _given(sheet: Sheet) -> Table:
    problem = sheet.problem
    names = [column.phrase for column in problem.model.rounds_[0].columns.each]
    rows: list[tuple[object, ...]] = []
    for i, cells in enumerate(sheet.labelled_rows()):
        rows.append((i + 1, *map(cell_text, cells), int(problem.is_fan[i])))
    rows.append(("new", *map(cell_text, problem.new.values()), "?", ""))
    return Table(("i", *names, sheet.wording.target.replace("_", " "), "y"), rows)


def _heading(key: str) -> str:
    step = STEPS[key]
    formula = f'<span class="step-{key}" role="img" aria-label="{escape(step.formula)}"></span>'
    return f"<h3><span><b>{step.name}</b> {step.words}</span>{formula}</h3>"


def _grid(grid: Grid, solved: bool) -> str:
    html = ""
    if grid.header:
        html += "<tr>" + "".join(f"<th>{name}</th>" for name in grid.header) + "</tr>"
    for row in grid.rows:
        *most, last = (_cell(cell, solved) for cell in row)
        missing = len(grid.rows[0]) - len(row)  # A short row's last cell fills the width.
        span = f' colspan="{missing + 1}"' if missing else ""
        html += "<tr>" + "".join(f"<td>{each}</td>" for each in most)
        html += f"<td{span}>{last}</td></tr>"
    return f'<table data-step="{grid.step}">{html}</table>'


def _cell(cell: str | Box, solved: bool) -> str:
    if isinstance(cell, str):
        return escape(cell)
    if not solved:
        return ""
    answer = f"<b>{escape(cell.answer)}</b>"
    if cell.accepted is None:
        return f"{answer} ({escape(cell.working)})" if cell.working else answer
    working = f"{cell.working} = " if cell.working else ""
    return f"{working}{answer} <small>[{', '.join(cell.accepted)}]</small>"
