"""What only the browser can do: size up a file, hear the keyboard, and measure the screen."""

from importlib.resources import files

import traitlets
from anywidget import AnyWidget


def _script(name: str) -> str:
    return files("gbclass.explorers").joinpath(name).read_text(encoding="utf-8")


class Upload(AnyWidget):
    """Sends a file's name with its bytes, or with none if it is larger than the limit.

    ipywidgets' own uploader sends any file, and one past about 10 MB cuts the kernel off.
    """

    _esm = _script("upload.js")
    limit = traitlets.Int(10_000_000).tag(sync=True)


class Clicker(AnyWidget):
    """Sends +1 or −1 for the arrow and page keys, and scales the walkthrough to fit."""

    _esm = _script("clicker.js")
