"""A Sphinx extension that typesets formulas as the site is built, so that no script has to."""

import re
from html import escape
from typing import Any, NoReturn

from docutils import nodes
from sphinx.application import Sphinx

from gbclass.drawing.typeset import aligned_lines, typeset

SIZE = 18


def inline(writer: Any, node: nodes.Element) -> NoReturn:
    latex = node.astext()
    small = latex.removeprefix(r"\displaystyle")
    formula = typeset(small, SIZE, inline=small == latex)
    writer.body.append(f'<span class="gb-inline">{formula}{node.get("punctuation", "")}</span>')
    raise nodes.SkipNode


def keep_punctuation_close(_app: Sphinx, page: nodes.document, _name: str) -> None:
    """Give each formula the comma after it, which a browser would let start the next line."""
    for formula in list(page.findall(nodes.math)):
        parent, place = formula.parent, formula.parent.index(formula) + 1
        if place < len(parent) and isinstance(parent[place], nodes.Text):
            text = str(parent[place])
            rest = text.lstrip(".,:;?)")
            formula["punctuation"] = text.removesuffix(rest)
            parent[place] = nodes.Text(rest)


def display(writer: Any, node: nodes.Element) -> NoReturn:
    """A derivation becomes a grid, whose reasons are real text that can wrap on a phone."""
    latex = node.astext()
    if lines := aligned_lines(latex):
        cells = (
            (left and typeset(left, SIZE), typeset(right, SIZE), _reason(reason))
            for left, right, reason in lines
        )
        spans = "".join(f"<span>{cell}</span>" for line in cells for cell in line)
        html = f'<div class="gb-lines">{spans}</div>'
    else:
        html = typeset(latex, SIZE)
    writer.body.append(f'<div class="gb-display" tabindex="0">{html}</div>')
    raise nodes.SkipNode


def _reason(latex: str) -> str:
    pieces = re.split(r"\\text\{(.*?)\}", latex)  # Symbols, words, symbols, ...
    return "".join(
        escape(piece) if i % 2 else piece.strip() and typeset(piece, SIZE, inline=True)
        for i, piece in enumerate(pieces)
    )


def setup(app: Sphinx) -> None:
    app.add_html_math_renderer("gbclass", (inline, None), (display, None))
    app.connect("doctree-resolved", keep_punctuation_close)
