"""What only the browser can do for the walkthrough: hear the keys, and measure the screen."""

from importlib.resources import files

from anywidget import AnyWidget


class Clicker(AnyWidget):
    """Sends +1 or −1 for the arrow and page keys, and scales the walkthrough to fit."""

    _esm = files(__package__).joinpath("clicker.js").read_text(encoding="utf-8")
