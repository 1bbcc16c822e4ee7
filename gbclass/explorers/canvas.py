"""The kernel's half of the canvas. It draws the frames that the page's half, canvas.js, asks for.

A *place* is one position for each control, counted from 0. Frames travel as messages and are
never a widget's state, so the kernel keeps none, and none can be saved in a notebook.
"""

from collections.abc import Sequence
from html import escape
from importlib.resources import files
from time import perf_counter
from typing import Any

import ipywidgets as widgets
import traitlets
from anywidget import AnyWidget

from gbclass.drawing.frame import AS_TYPED
from gbclass.explorers.explorer import Explorer

SECONDS_AHEAD = 0.02  # Of drawing for one request. A jump of the hand waits behind it.


def error_html(error: Exception) -> str:
    """An error, to stand where the picture was. Jupyter would otherwise swallow it."""
    message = str(error) if type(error) is ValueError else f"{type(error).__name__}: {error}"
    return f'<div class="gb-error {AS_TYPED}" role="alert">{escape(message)}</div>'


class Canvas(AnyWidget):
    """Shows the frame for the controls' values, from among those that were sent ahead."""

    _esm = files(__package__).joinpath("canvas.js").read_text(encoding="utf-8")
    _css = files(__package__).joinpath("canvas.css").read_text(encoding="utf-8")
    control_ids = traitlets.List(traitlets.Unicode()).tag(sync=True)
    sizes = traitlets.List(traitlets.Int()).tag(sync=True)

    def __init__(self, explorer: Explorer, controls: Sequence[widgets.ValueWidget]):
        super().__init__(
            control_ids=[each.model_id for each in controls],
            sizes=[len(each.values) for each in explorer.controls],
        )
        self.explorer, self.controls = explorer, controls
        self.on_msg(self._answer)
        start = [each.values.index(each.start) for each in explorer.controls]
        self.send({"frames": [self._frame(start)], "done": False})

    @property
    def value(self) -> str:
        """The HTML that the page shows for the controls' present values."""
        return self._html([each.value for each in self.controls])

    def _html(self, values: Sequence[Any]) -> str:
        try:
            return self.explorer.draw(*values).html()
        except Exception as error:
            return error_html(error)

    def _frame(self, place: Sequence[int]) -> dict[str, Any]:
        values = [each.values[i] for each, i in zip(self.explorer.controls, place, strict=True)]
        return {"place": place, "html": self._html(values)}

    def _answer(self, _canvas: "Canvas", request: dict[str, Any], _buffers: Any) -> None:
        """Send the frame that the page waits for, then as many ahead as there is time for.

        They go by way of the layout, which is a plain widget. An anywidget drops every message,
        for good, if the page was too busy to load it within two seconds.
        """
        deadline = perf_counter() + SECONDS_AHEAD
        if request["now"] is not None:
            self.layout.send({"frames": [self._frame(request["now"])], "done": False})
        frames = []
        for place in request["ahead"]:
            if perf_counter() > deadline:
                break
            frames.append(self._frame(place))
        self.layout.send({"frames": frames, "done": True})
