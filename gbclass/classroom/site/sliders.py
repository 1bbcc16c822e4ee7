"""An explorer on the site: its controls as HTML, and all of its frames, drawn ahead."""

import re
from dataclasses import replace
from html import escape
from itertools import product
from typing import Any

from gbclass.classroom.site.assets import Files, add_data, attribute
from gbclass.drawing.frame import Frame
from gbclass.explorers.explorer import Control, Explorer

# Lesson 07's controls have millions of combinations, so the site offers these.
PEOPLE = {
    "new person: popcorn, 90, green": ("Yes", 90, "Green"),
    "other color: popcorn, 90, blue": ("Yes", 90, "Blue"),
    "aged 65: popcorn, 65, green": ("Yes", 65, "Green"),
    "aged 66: popcorn, 66, green": ("Yes", 66, "Green"),
    "person 1: popcorn, 12, blue": ("Yes", 12, "Blue"),
    "person 2: no popcorn, 87, green": ("No", 87, "Green"),
    "person 3: no popcorn, 44, blue": ("No", 44, "Blue"),
}
SOME_NU = [0.1, 0.3, 0.5, 0.8, 1.0]
SOME_THRESHOLDS = [0.3, 0.5, 0.7, 0.9]
ABOUT_PEOPLE = (
    "Here you pick a ready-made person from the list, to change the age or the color. "
    "In the notebook you can enter anyone."
)


def explorer_html(name: str, explorer: Explorer, files: Files) -> str:
    """The explorer, showing its first frame. The other frames are added to `files`."""
    note = ""
    if name == "predictions":
        explorer = _with_ready_made_people(explorer)
        note = f'<p class="gb-note">{ABOUT_PEOPLE}</p>'
    address = add_data(files, f"frames/{name}.js", _all_frames(explorer))
    controls = "".join(_control(each) for each in explorer.controls)
    return (
        f'<div class="gb-explorer" id="gb-{name}" data-frames="{address}">{note}'
        f'<div class="gb-controls">{controls}</div>'
        f'<div class="gb-canvas">{explorer.first_frame().html()}</div></div>'
    )


def _with_ready_made_people(predictions: Explorer) -> Explorer:
    nu, trees, *_, threshold = predictions.controls

    def draw(person: str, nu: float, M: int, threshold: float) -> Frame:
        return predictions.draw(nu, M, *PEOPLE[person], threshold)

    controls = [
        Control("person", list(PEOPLE), next(iter(PEOPLE))),
        replace(nu, values=SOME_NU),
        trees,
        replace(threshold, values=SOME_THRESHOLDS),
    ]
    return Explorer(controls, draw)


def _all_frames(explorer: Explorer) -> dict[str, Any]:
    """A frame for every combination of values, with the last control changing fastest.

    Frames have most of their tags in common. So each tag is stored once, as a piece, and a
    frame is a list of its pieces' numbers.
    """
    numbers: dict[str, int] = {}
    frames = []
    for values in product(*(control.values for control in explorer.controls)):
        pieces = re.split("(?=<)", explorer.draw(*values).html())
        frames.append([numbers.setdefault(piece, len(numbers)) for piece in pieces])
    return {"pieces": list(numbers), "frames": frames}


def _control(control: Control) -> str:
    start, texts = control.values.index(control.start), control.texts
    label = escape(control.label)
    # With autocomplete off, Back does not restore the handles behind the picture's back.
    common = f'aria-label="{label}" autocomplete="off" data-texts="{attribute(texts)}"'
    if isinstance(control.start, str):
        options = ""
        for i, text in enumerate(texts):
            selected = " selected" if i == start else ""
            options += f'<option value="{i}"{selected}>{escape(text)}</option>'
        field = f"<select {common}>{options}</select>"
    else:
        field = (
            f'<input type="range" min="0" max="{len(texts) - 1}" value="{start}" {common}>'
            f'<span class="gb-value">{escape(texts[start])}</span>'
        )
    return f"<label><span>{label}</span>{field}</label>"
