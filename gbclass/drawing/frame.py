"""A frame is what a learner sees at once: pictures, a table, and a sentence that says the same."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from html import escape
from importlib.resources import files
from typing import Any

from gbclass.drawing.still import png, poster
from gbclass.drawing.svg import Picture

CSS = files("gbclass.drawing").joinpath("frame.css").read_text(encoding="utf-8")
# With these classes MathJax leaves "$5 to $10" alone.
AS_TYPED = "tex2jax_ignore mathjax_ignore"


@dataclass(frozen=True, repr=False)
class Table:
    """Rows of plain text. The rows in `marked` stand out."""

    header: Sequence[str]
    rows: Sequence[Sequence[Any]]
    marked: Collection[int] = ()
    follow_on: Collection[int] = ()  # Rows whose working holds the result of an earlier row.

    def unsolved(self) -> "Table":
        """The same table with its results, the last column, left for the reader."""
        rows = []
        for i, (name, *working, _result) in enumerate(self.rows):
            if i in self.follow_on:
                working = [""] * len(working)
            rows.append((name, *working, "?"))
        return replace(self, rows=rows, marked=())

    def lines(self) -> list[list[str]]:
        return [list(map(str, row)) for row in (self.header, *self.rows) if row]

    def html(self) -> str:
        head = ""
        if self.header:
            head = f"<thead><tr>{_cells(self.header, '<th>{}</th>')}</tr></thead>"
        body = ""
        for i, row in enumerate(self.rows):
            if i in self.marked:
                body += f'<tr class="marked">{_cells(row, "<td><b>{}</b></td>")}</tr>'
            else:
                body += f"<tr>{_cells(row, '<td>{}</td>')}</tr>"
        return f'<table class="{AS_TYPED}">{head}<tbody>{body}</tbody></table>'

    def __repr__(self) -> str:
        lines = self.lines()
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)

    def _repr_html_(self) -> str:
        return self.html()


def _cells(cells: Sequence[Any], template: str) -> str:
    return "".join(template.format(escape(str(cell), quote=False)) for cell in cells)


@dataclass(frozen=True, repr=False)
class Frame:
    sentence: str
    pictures: Sequence[Picture] = ()
    table: Table | None = None
    caption: str = ""  # Stands above the table.
    scroll: bool = False  # For a table whose length changes: a box of fixed height holds it.
    table_after: int | None = None  # How many pictures come before the table, if not all.

    def html(self) -> str:
        """The frame as an explorer shows it, styled by `CSS`."""
        parts = [self._picture_html(each) for each in self.pictures]
        place = len(parts) if self.table_after is None else self.table_after
        parts.insert(place, self._table_html())
        sentence = f'<p class="gb-sentence">{escape(self.sentence, quote=False)}</p>'
        return f'<div class="gb-frame {AS_TYPED}">{sentence}{"".join(parts)}</div>'

    def _picture_html(self, picture: Picture) -> str:
        classes = "gb-picture gb-wide" if picture.width > 400 else "gb-picture"
        width = f"--width:{picture.width:.0f}px"
        return f'<div class="{classes}" style="{width}">{picture.svg(self.sentence)}</div>'

    def _table_html(self) -> str:
        html = ""
        if self.caption:
            html += f'<p class="gb-caption" tabindex="0">{escape(self.caption)}</p>'
        if self.table:
            box = 'class="gb-table gb-scroll" tabindex="0"' if self.scroll else 'class="gb-table"'
            html += f"<div {box}>{self.table.html()}</div>"
        return html

    def __repr__(self) -> str:
        return f"{self.sentence}\n{self.table!r}" if self.table else self.sentence

    def _repr_mimebundle_(self, **_: Any) -> Any:
        """The frame as a cell's output. Untrusted notebooks and GitHub drop SVG inside HTML, so
        pictures go out as an image, and their table as that image's text."""
        if not self.pictures:
            table = self.table.html() if self.table else ""
            html = f'<p class="{AS_TYPED}">{escape(self.sentence, quote=False)}</p>{table}'
            return {"text/plain": repr(self), "text/html": html}
        drawing = poster(self.pictures, self.sentence)
        data, metadata = png(drawing)
        return {"text/plain": repr(self), "image/svg+xml": drawing.document(), **data}, metadata
