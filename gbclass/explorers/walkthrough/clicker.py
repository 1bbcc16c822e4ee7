"""What only the browser can do for the walkthrough: see clicker.js."""

from importlib.resources import files

import traitlets
from anywidget import AnyWidget

from gbclass.explorers.walkthrough import deck


class Clicker(AnyWidget):
    """Sends {"move": ±1} for a key, and {"restore": state} once the page has been reloaded.

    Every message must be answered, or the page says that Python has stopped.
    """

    _esm = deck.SCRIPT + files(__package__).joinpath("clicker.js").read_text(encoding="utf-8")
    state = traitlets.Dict().tag(sync=True)  # What the page keeps for a reload.
    example_id = traitlets.Unicode().tag(sync=True)  # A state is kept for its own example only.
