"""The notebooks, as the tests read them."""

from pathlib import Path

import nbformat

ROOT = Path(__file__).parent.parent
NOTEBOOKS = {path.stem: nbformat.read(path, 4) for path in sorted(ROOT.glob("notebooks/*.ipynb"))}
LESSONS = {name[:2]: notebook for name, notebook in NOTEBOOKS.items() if name[0].isdigit()}


def sources(notebook, kind):
    return [cell.source for cell in notebook.cells if cell.cell_type == kind]


def prose(lesson):
    return "\n\n".join(sources(LESSONS[lesson], "markdown"))


def code(lesson):
    return "\n\n".join(sources(LESSONS[lesson], "code"))
