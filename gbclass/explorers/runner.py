"""The one runner that shows explorers in Jupyter, and the parts that other apps share with it."""

import sys
from collections.abc import Callable, Iterator
from typing import Any

import ipywidgets as widgets
from IPython.core.getipython import get_ipython

from gbclass.drawing.frame import CSS, Frame
from gbclass.drawing.still import png, poster, table_picture
from gbclass.explorers.canvas import Canvas, error_html
from gbclass.explorers.controls import StyleSheet, labelled, row, style_sheet, widget_for
from gbclass.explorers.explorer import Explorer

__all__ = [
    "App",
    "Live",
    "close",
    "error_html",
    "labelled",
    "paint",
    "row",
    "style_sheet",
    "widget_for",
]

# Running the one cell is not enough: it needs the imports above it.
CAPTION = "To get the sliders, choose Run All Cells in the Run menu."
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"

# For each cell and kind of app: the cell's latest run, and the apps that it showed.
_on_show: dict[tuple[str | None, str], tuple[str | None, list["App"]]] = {}


def paint(canvas: widgets.HTML, html: Callable[[], str]) -> None:
    try:
        canvas.value = html()
    except Exception as error:
        canvas.value = error_html(error)


def _parts(widget: widgets.Widget) -> Iterator[widgets.Widget]:
    """All that a widget holds, and last the widget itself."""
    looks = [getattr(widget, name, None) for name in ("layout", "style")]
    for part in (*getattr(widget, "children", ()), *looks):
        if isinstance(part, widgets.Widget):
            yield from _parts(part)
    yield widget


def close(widget: widgets.Widget) -> None:
    """Close a widget and all that it holds. ipywidgets keeps each alive until it is closed."""
    for part in _parts(widget):
        part.unobserve_all()
        part.close()


def _replace_earlier_run(app: "App") -> None:
    """Close what the running cell showed when it last ran."""
    request = getattr(get_ipython(), "parent_header", None) or {}
    run = request.get("header", {}).get("msg_id")
    # Not every front end names its cells.
    cell = request.get("metadata", {}).get("cellId") or request.get("content", {}).get("code")
    earlier_run, shown = _on_show.get((cell, app.name), (None, []))
    if run is None or run != earlier_run:
        for each in shown:
            if each is not app and vars(each):
                each.close()
        shown = []
    _on_show[cell, app.name] = run, [*shown, app]


class App:
    """Widgets that show in a cell, and leave a still picture there for readers with no kernel."""

    name: str
    widget: widgets.Widget

    def still(self) -> Frame:
        raise NotImplementedError

    def close(self) -> None:
        close(self.widget)
        vars(self).clear()  # IPython's history keeps every result, but need not keep its tables.

    def _repr_mimebundle_(self, **_: Any) -> Any:
        _replace_earlier_run(self)
        try:
            frame = self.still()
        except Exception as error:
            frame = Frame(str(error))
        pictures = list(frame.pictures)
        if frame.table and len(frame.table.rows) <= 8:
            pictures.append(table_picture(frame.table.lines()))
        data, metadata = png(poster(pictures, frame.sentence, CAPTION))
        for part in _parts(self.widget):
            if isinstance(part, StyleSheet) and (bundle := part._repr_mimebundle_()):
                metadata |= bundle[1]  # anywidget's metadata tells Colab how to load it.
        view = {"version_major": 2, "version_minor": 0, "model_id": self.widget.model_id}
        return {WIDGET_VIEW: view, "text/plain": f"{frame.sentence}\n{CAPTION}", **data}, metadata


class Live(App):
    """An explorer's controls above its frame.

    Frames are drawn ahead and kept in the page, so `draw` must depend on its arguments alone.
    """

    def __init__(self, explorer: Explorer):
        self.explorer, self.name = explorer, getattr(explorer.draw, "__qualname__", "")
        sheet = style_sheet(CSS)
        self.controls = [widget_for(control) for control in explorer.controls]
        self.canvas = Canvas(explorer, self.controls)
        self.widget = widgets.VBox([sheet, row(self.controls), self.canvas])
        # This sends the kernel's waiting messages, so that the page builds the widgets while the
        # still is drawn, and not after it.
        sys.stdout.flush()

    def still(self) -> Frame:
        return self.explorer.draw(*(control.value for control in self.controls))
