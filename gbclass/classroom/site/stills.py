"""A stored picture, laid out so that it can be read on a phone and in either theme."""

import re

from nbformat import NotebookNode

from gbclass.drawing.frame import Frame
from gbclass.drawing.svg import Picture

# One picture of a poster, with its width and height.
PICTURE = re.compile(r'<g transform="[^"]*" data-size="(\d+) (\d+)">(.*?)</g>', re.DOTALL)


def lay_out(output: NotebookNode) -> None:
    """Take a poster apart, so that its pictures can stand one under another, in the page's ink."""
    pictures = []
    for width, height, drawing in PICTURE.findall(output.data.get("image/svg+xml", "")):
        picture = Picture("", int(width), int(height))
        picture.parts = [drawing]
        pictures.append(picture)
    if pictures:
        sentence = output.data["text/plain"].partition("\n")[0]
        output.data = {
            "text/html": f'<div class="gb-still">{Frame(sentence, pictures).html()}</div>'
        }
