"""A button that sends a learner's file to the kernel."""

from importlib.resources import files

import traitlets
from anywidget import AnyWidget


class Upload(AnyWidget):
    """Sends a file's name with its bytes, or with none if it is larger than the limit.

    ipywidgets' own uploader sends any file, and one past about 10 MB cuts the kernel off.
    """

    _esm = files(__package__).joinpath("upload.js").read_text(encoding="utf-8")
    limit = traitlets.Int(10_000_000).tag(sync=True)
