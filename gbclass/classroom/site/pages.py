"""A lesson, changed for a reader who has no kernel."""

import ast
import re
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from gbclass import exercises, explorers
from gbclass.classroom.site import forms
from gbclass.classroom.site.assets import Files
from gbclass.classroom.site.downloads import download_link
from gbclass.classroom.site.outputs import with_legible_outputs
from gbclass.classroom.site.practice import practice_html
from gbclass.classroom.site.sliders import explorer_html
from gbclass.exercises.function import Function
from gbclass.explorers.explorer import Explorer
from gbclass.explorers.lesson07_practice import Practice
from gbclass.explorers.runner import App

EXPLORER = re.compile(r"^explorers\.(\w+)\((.*?)\).*", re.MULTILINE)
EXERCISE = re.compile(r'^gb\.check\("([\w-]+)", ([\w.]+)\).*', re.MULTILINE)
NEEDS_KERNEL = "<b>On the site this is only a still picture. To use it, download the notebook.</b>"


class Page:
    """A notebook with live sliders and forms. What it needs beside it is added to `files`."""

    def __init__(self, path: Path, files: Files, python: bool, repository: str | None):
        self.name, self.files, self.python = path.stem, files, python
        self.answers: list[str] = []  # The names of the exercises that have a box or a list,
        self.code: list[str] = []  # and of those that have an editor.
        self.given: list[str] = []  # The lesson's own code cells since the last editor.

        self.notebook = nbformat.read(path, as_version=4)
        title, _, rest = self.notebook.cells[0].source.partition("\n")
        link = download_link(path, repository, files)
        self.notebook.cells[0].source = f"{title}\n\n{link}\n{rest}"

        cells = []
        for cell in self.notebook.cells:
            cells += self._cells_for(cell)
        for number, cell in enumerate(cells):
            cell.id = str(number)
        self.notebook.cells = cells

    def _cells_for(self, cell: NotebookNode) -> list[NotebookNode]:
        tags = cell.metadata.get("tags", [])
        if "notebook-only" in tags:
            return []
        if cell.cell_type != "code":
            return [cell]
        if found := EXERCISE.search(cell.source):
            return self._exercise(cell, name=found[1], answer=found[2])
        if found := EXPLORER.search(cell.source):
            return self._explorer(cell, name=found[1], arguments=found[2])
        if "runs-in-page" in tags:
            return self._to_run(cell)
        self.given.append(cell.source)
        return [with_legible_outputs(cell)]

    def _exercise(self, cell: NotebookNode, name: str, answer: str) -> list[NotebookNode]:
        cell.source, cell.outputs = EXERCISE.sub("", cell.source).strip(), []
        if not isinstance(exercises.find(name), Function):
            self.answers.append(name)
            return [*_unless_empty(cell), html_cell(forms.answer_form(name))]
        if not self.python:
            return [cell, html_cell(forms.code_on_paper(name))]
        form = forms.code_form(name, cell.source, answer, _statements(self.given))
        if not self.code:
            form = forms.HOW_TO_CODE + form
        self.code.append(name)
        self.given = []
        return [html_cell(form)]

    def _to_run(self, cell: NotebookNode) -> list[NotebookNode]:
        """A cell whose output depends on the learner's functions."""
        if not self.python:
            cell.outputs = []
            return [cell, new_markdown_cell(f"*{forms.NEEDS_PYTHON}*")]
        form = forms.run_form(f"{self.name}/{cell.id}", cell.source, _statements(self.given))
        self.given = []
        return [html_cell(form)]

    def _explorer(self, cell: NotebookNode, name: str, arguments: str) -> list[NotebookNode]:
        # Arguments are the notebook's variables, which only a kernel has.
        made = None if arguments else getattr(explorers, name)()
        if isinstance(made, Explorer):
            html = explorer_html(name, made, self.files)
        elif isinstance(made, Practice):
            html = practice_html(made, self.files)
        elif isinstance(made, App):
            html = f'<p>{NEEDS_KERNEL}</p><div class="gb-still">{made.still().html()}</div>'
        else:
            return [with_legible_outputs(cell), html_cell(f"<p>{NEEDS_KERNEL}</p>")]
        cell.source, cell.outputs = EXPLORER.sub("", cell.source).strip(), []
        return [*_unless_empty(cell), html_cell(html)]


def raw(html: str) -> str:
    """HTML, as Markdown that passes it on untouched."""
    return f"````{{raw}} html\n{html}\n````"


def html_cell(html: str) -> NotebookNode:
    return new_markdown_cell(raw(html))


def _unless_empty(cell: NotebookNode) -> list[NotebookNode]:
    return [cell] if cell.source else []


def _statements(cells: list[str]) -> list[str]:
    return [ast.unparse(statement) for statement in ast.parse("\n".join(cells)).body]
