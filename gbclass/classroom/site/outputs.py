"""A cell's stored outputs, laid out so that they can be read on a phone and in either theme."""

import re

from nbformat import NotebookNode

from gbclass.drawing.frame import Frame
from gbclass.drawing.svg import Picture

# One picture of a poster, with its width and height.
PICTURE = re.compile(r'<g transform="[^"]*" data-size="(\d+) (\d+)">(.*?)</g>', re.DOTALL)
PLOT_TITLE = re.compile(r'title[=(]"(.*?)"')
COLUMN_NAME = re.compile(r"<th>\w+</th>")


def with_legible_outputs(cell: NotebookNode) -> NotebookNode:
    for output in cell.outputs:
        data = output.get("data", {})
        if pictures := _pictures_in(data.get("image/svg+xml", "")):
            # Apart, they can stand one under another, and they take the page's ink.
            frame = Frame(data["text/plain"].partition("\n")[0], pictures)
            output.data = {"text/html": f'<div class="gb-still">{frame.html()}</div>'}
        elif "image/png" in data:
            cell.metadata["mystnb"] = {"image": {"alt": _in_words(data["text/plain"], cell.source)}}
            output.metadata = {}
        elif "text/html" in data:
            data["text/html"] = COLUMN_NAME.sub(_breakable, data["text/html"])
    return cell


def _pictures_in(poster: str) -> list[Picture]:
    pictures = []
    for width, height, drawing in PICTURE.findall(poster):
        picture = Picture("", int(width), int(height))
        picture.parts = [drawing]
        pictures.append(picture)
    return pictures


def _in_words(stored_text: str, code: str) -> str:
    if stored_text.startswith("<Figure"):  # That is all that matplotlib says.
        return " ".join(["A plot.", *PLOT_TITLE.findall(code)])
    return " ".join(stored_text.split())


def _breakable(column_name: re.Match[str]) -> str:
    return column_name[0].replace("_", "_<wbr>")
