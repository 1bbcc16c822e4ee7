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

    def unsolved(self) -> "Table":
        """The same table with its results, the last column, left for the reader."""
        return replace(self, rows=[(*row[:-1], "?") for row in self.rows], marked=())

    def lines(self) -> list[list[str]]:
        return [list(map(str, row)) for row in (self.header, *self.rows) if row]

    def html(self) -> str:
        def line(cells: Sequence[Any], tag: str, bold: bool = False) -> str:
            start, end = (f"<{tag}><b>", f"</b></{tag}>") if bold else (f"<{tag}>", f"</{tag}>")
            inside = "".join(start + escape(str(cell), quote=False) + end for cell in cells)
            return f'<tr class="marked">{inside}</tr>' if bold else f"<tr>{inside}</tr>"

        head = f"<thead>{line(self.header, 'th')}</thead>" if self.header else ""
        body = "".join(line(row, "td", i in self.marked) for i, row in enumerate(self.rows))
        return f'<table class="{AS_TYPED}">{head}<tbody>{body}</tbody></table>'

    def __repr__(self) -> str:
        lines = self.lines()
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)

    def _repr_html_(self) -> str:
        return self.html()


@dataclass(frozen=True, repr=False)
class Frame:
    sentence: str
    pictures: Sequence[Picture] = ()
    table: Table | None = None
    caption: str = ""  # Stands above the table.
    scroll: bool = False  # For a table whose length changes: a box of fixed height holds it.

    def html(self) -> str:
        """The frame as an explorer shows it, styled by `CSS`."""
        parts = [
            f'<div class="gb-picture{" gb-wide" * (each.width > 400)}" '
            f'style="--width:{each.width:.0f}px">{each.svg(self.sentence)}</div>'
            for each in self.pictures
        ]
        if self.caption:
            parts.append(f'<p class="gb-caption" tabindex="0">{escape(self.caption)}</p>')
        if self.table:
            box = 'class="gb-table gb-scroll" tabindex="0"' if self.scroll else 'class="gb-table"'
            parts.append(f"<div {box}>{self.table.html()}</div>")
        sentence = f'<p class="gb-sentence">{escape(self.sentence, quote=False)}</p>'
        return f'<div class="gb-frame {AS_TYPED}">{sentence}{"".join(parts)}</div>'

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
