"""A lesson, changed for a reader who has no kernel."""

import json
import re
from html import escape
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from gbclass import explorers, hint, solution
from gbclass.drawing.words import listed
from gbclass.explorers.explorer import Control, Explorer

EXPLORER = re.compile(r"^explorers\.(\w+)\(\)", re.MULTILINE)
EXERCISE = re.compile(r'^gb\.check\("([\w-]+)".*', re.MULTILINE)
NEEDS_KERNEL = "*This is a still picture. To read a file of your own, download the notebook.*"


def page(path: Path, frames: Path) -> NotebookNode:
    """The notebook with live sliders and folded solutions. Its frames go into `frames`."""
    notebook = nbformat.read(path, as_version=4)
    download = f'<p><a href="notebooks/{path.name}" download>Download this notebook</a></p>'
    title, _, rest = notebook.cells[0].source.partition("\n")
    notebook.cells[0].source = f"{title}\n\n{download}\n{rest}"
    notebook.cells = [new for cell in notebook.cells for new in _cells(cell, frames)]
    for number, cell in enumerate(notebook.cells):
        cell.id = str(number)
    return notebook


def _cells(cell: NotebookNode, frames: Path) -> list[NotebookNode]:
    if cell.cell_type != "code":
        return [cell]
    for output in cell.outputs:
        if "image/png" in output.get("data", {}):
            output.metadata = {}
            cell.metadata["mystnb"] = {
                "image": {"alt": " ".join(output.data["text/plain"].split())}
            }
    if found := EXERCISE.search(cell.source):
        cell.source, cell.outputs = EXERCISE.sub("", cell.source).strip(), []
        return [*[cell] * bool(cell.source), new_markdown_cell(_folded(found[1]))]
    if found := EXPLORER.search(cell.source):
        explorer = getattr(explorers, found[1])()
        if not isinstance(explorer, Explorer):
            return [cell, new_markdown_cell(NEEDS_KERNEL)]
        return [new_markdown_cell(_explorer(found[1], explorer, frames))]
    return [cell]


def _raw(html: str) -> str:
    return f"```{{raw}} html\n{html}\n```"


def _folded(name: str) -> str:
    return _raw(
        f'<details class="gb-fold"><summary>Hint</summary><p>{escape(hint(name))}</p></details>'
        f'<details class="gb-fold"><summary>Solution</summary><pre>{escape(solution(name))}</pre>'
        "</details>"
    )


def _explorer(name: str, explorer: Explorer, frames: Path) -> str:
    # A script, and not a JSON file, because a page at a file:// address may not fetch.
    ahead = json.dumps([frame.html() for frame in explorer.frames_ahead()])
    (frames / f"{name}.js").write_text(f'showExplorer("gb-{name}", {ahead});\n', encoding="utf-8")
    live = "".join(_control(each) for each in explorer.controls if each.on_site)
    fixed = [f"{each.label} = {each.start}" for each in explorer.controls if not each.on_site]
    note = (
        f"<small>On this site, {listed(fixed)}. The notebook lets you change all.</small>"
        if fixed
        else ""
    )
    return _raw(
        f'<div class="gb-explorer" id="gb-{name}"><div class="gb-controls">{live}</div>{note}'
        f'<div class="gb-canvas">{explorer.first_frame().html()}</div></div>'
        f'<script defer src="frames/{name}.js"></script>'
    )


def _control(control: Control) -> str:
    start, texts = control.values.index(control.start), control.texts
    return (
        f"<label><span>{escape(control.label)}</span>"
        f'<input type="range" min="0" max="{len(texts) - 1}" value="{start}" '
        f'aria-label="{escape(control.label)}" data-texts="{escape(json.dumps(texts))}">'
        f"<output>{escape(texts[start])}</output></label>"
    )
