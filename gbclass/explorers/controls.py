"""The ipywidgets that stand for an explorer's controls."""

from collections.abc import Sequence
from importlib.resources import files
from typing import Any

import ipywidgets as widgets
import traitlets
from anywidget import AnyWidget

from gbclass.explorers.explorer import Control


def widget_for(control: Control) -> widgets.ValueWidget:
    """A slider or a dropdown. Its box, or one around that, must hold a `style_sheet`."""
    values = control.values
    look = labelled(control.label) | {"value": control.start}
    if isinstance(values, range):
        return widgets.IntSlider(min=values[0], max=values[-1], step=values.step, **look)
    options = list(zip(control.texts, values, strict=True))
    if isinstance(control.start, str):
        return widgets.Dropdown(options=options, **look)
    slider = widgets.SelectionSlider(options=options, **look)
    slider.add_class(f"gb-model-{slider.model_id}")  # So that controls.js can set a typed value.
    slider.add_class("jupyter-widgets")  # The margins of every other control, which it lacks.
    return slider


def labelled(label: str) -> dict[str, Any]:
    """The keywords that give every control the same look."""
    style = {"description_width": "125px"}
    return {"description": label, "style": style, "layout": {"width": "400px", "max_width": "98%"}}


def row(children: Sequence[widgets.Widget]) -> widgets.Box:
    return widgets.HBox(list(children), layout={"flex_flow": "row wrap", "max_width": "900px"})


class StyleSheet(AnyWidget):
    """Brings CSS to the page, and mends the controls in the box that holds it: see controls.js."""

    _esm = files(__package__).joinpath("controls.js").read_text(encoding="utf-8")
    rules = traitlets.Unicode().tag(sync=True)


def style_sheet(css: str) -> StyleSheet:
    """The first child of an app's outermost box."""
    return StyleSheet(rules=css)
