"""The lessons as files: where they are, the learner's copies, and what a saved one holds."""

from importlib.resources import files
from pathlib import Path
from typing import Any

from gbclass.explorers.runner import WIDGET_VIEW

NOTEBOOKS = Path(str(files("gbclass.notebooks")))
WALKTHROUGH = NOTEBOOKS / "walkthrough.ipynb"


def notebooks() -> list[Path]:
    """The lessons in reading order, then the reference page and the walkthrough."""
    return sorted(NOTEBOOKS.glob("*.ipynb"))


def copy_missing(folder: Path) -> None:
    """Give the folder each notebook that it lacks. Nothing is overwritten."""
    folder.mkdir(parents=True, exist_ok=True)
    missing = [each for each in notebooks() if not (folder / each.name).exists()]
    for notebook in missing:
        # An interrupted copy must not leave half a lesson, which would then be kept for ever.
        partial = folder / f".{notebook.name}.partial"
        partial.write_bytes(notebook.read_bytes())
        partial.rename(folder / notebook.name)


def keep_stills(notebook: dict[str, Any]) -> None:
    """Drop the widgets that have a still picture. Stored, they reopen as "model not found"."""
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            if "image/png" in output.get("data", {}):
                output["data"].pop(WIDGET_VIEW, None)


def before_save(model: dict[str, Any], **_: Any) -> None:
    """Jupyter calls this on each file that it is about to save."""
    if model.get("type") == "notebook" and model.get("content"):
        keep_stills(model["content"])
