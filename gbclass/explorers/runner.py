"""The one runner that shows explorers in Jupyter.

The widgets are made once. A move replaces the HTML of one of them, so nothing flickers. The
browser holds back all but the latest value while the kernel is busy, so no backlog builds up.
"""

from collections.abc import Callable, Sequence
from html import escape
from typing import Any

import ipywidgets as widgets
from IPython.core.getipython import get_ipython

from gbclass.drawing.frame import AS_TYPED, CSS, Frame
from gbclass.drawing.still import png, poster, table_picture
from gbclass.explorers.explorer import Control, Explorer

CAPTION = "Run this cell to get the sliders."
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_on_show: dict[tuple[Any, str], "App"] = {}


def widget_for(control: Control) -> widgets.ValueWidget:
    values, look = control.values, labelled(control.label) | {"value": control.start}
    if isinstance(values, range):
        return widgets.IntSlider(min=values[0], max=values[-1], **look)
    options = list(zip(control.texts, values, strict=True))
    kind = widgets.Dropdown if isinstance(control.start, str) else widgets.SelectionSlider
    return kind(options=options, **look)


def labelled(label: str) -> dict[str, Any]:
    """The keywords that give every control the same look."""
    style = {"description_width": "125px"}
    return {"description": label, "style": style, "layout": {"width": "400px", "max_width": "98%"}}


def row(children: Sequence[widgets.Widget]) -> widgets.Box:
    return widgets.HBox(list(children), layout={"flex_flow": "row wrap", "max_width": "900px"})


def error_html(error: Exception) -> str:
    """An error, to stand where the picture was. Jupyter would otherwise swallow it."""
    message = str(error) if type(error) is ValueError else f"{type(error).__name__}: {error}"
    return f'<div class="gb-error {AS_TYPED}" role="alert">{escape(message)}</div>'


def paint(canvas: widgets.HTML, html: Callable[[], str]) -> None:
    try:
        canvas.value = html()
    except Exception as error:
        canvas.value = error_html(error)


def close(widget: widgets.Widget) -> None:
    """Close a widget and all that it holds. ipywidgets keeps each alive until it is closed."""
    parts = [getattr(widget, name, None) for name in ("layout", "style")]
    for part in (*getattr(widget, "children", ()), *parts):
        if isinstance(part, widgets.Widget):
            close(part)
    widget.unobserve_all()
    widget.close()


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
        # Running a cell again closes what it showed before.
        header = getattr(get_ipython(), "parent_header", None) or {}
        key = header.get("metadata", {}).get("cellId"), self.name
        if (old := _on_show.get(key, self)) is not self and vars(old):
            old.close()
        _on_show[key] = self
        try:
            frame = self.still()
        except Exception as error:
            frame = Frame(str(error))
        pictures = list(frame.pictures)
        if frame.table and len(frame.table.rows) <= 8:
            pictures.append(table_picture(frame.table.lines()))
        data, metadata = png(poster(pictures, frame.sentence, CAPTION))
        view = self.widget._repr_mimebundle_()[WIDGET_VIEW]
        return {WIDGET_VIEW: view, "text/plain": f"{frame.sentence}\n{CAPTION}", **data}, metadata


class Live(App):
    """An explorer's controls above its frame."""

    def __init__(self, explorer: Explorer):
        self.explorer, self.name = explorer, getattr(explorer.draw, "__qualname__", "")
        self.controls = [widget_for(control) for control in explorer.controls]
        self.canvas = widgets.HTML()
        self.widget = widgets.VBox([style_sheet(CSS), row(self.controls), self.canvas])
        for control in self.controls:
            control.observe(self.repaint, "value")
        self.repaint()

    def still(self) -> Frame:
        return self.explorer.draw(*(control.value for control in self.controls))

    def repaint(self, _change: Any = None) -> None:
        paint(self.canvas, lambda: self.still().html())


def style_sheet(css: str) -> widgets.HTML:
    return widgets.HTML(f"<style>{css}</style>", layout={"display": "none"})
