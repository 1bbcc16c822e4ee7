"""The lessons as files: where they are, the learner's copies, and what a saved one holds."""

import json
import os
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from typing import Any

from gbclass.explorers.runner import WIDGET_VIEW

NOTEBOOKS = Path(str(files("gbclass.notebooks")))
WALKTHROUGH = NOTEBOOKS / "walkthrough.ipynb"

NOTICE = "NEWER-LESSONS.txt"
NOTICE_OPENING = "The course has a newer version of these lessons:"
NOTICE_ADVICE = """\
Your copies are kept as they are, and still work. To get the newer version of one:

  1. Rename your copy, to keep your work, or delete it.
  2. Stop JupyterLab, and start the course again.

gbclass writes this note, and removes it when every copy is up to date.
"""

# A copy holds, under this key of its metadata, the version that it was made from. So the record
# survives edits and runs, and goes with the file.
COPIED_FROM = "gbclass_copied_from"
# The copies that gbclass 0.1.0 made hold no record. These were its versions.
UNRECORDED = {
    "00-start-here.ipynb": "e788cb30cfa1",
    "01-the-loss.ipynb": "1cdeba50b2a1",
    "02-initial-log-odds.ipynb": "e85b4d24b61f",
    "03-residuals.ipynb": "e445c3f3ac5a",
    "04-the-tree.ipynb": "8302c693fad2",
    "05-leaf-outputs.ipynb": "d88773075b2a",
    "06-updates.ipynb": "bbb735296cf6",
    "07-predictions.ipynb": "f4018ccac45f",
    "08-real-data.ipynb": "5202cd2e0ad9",
    "09-when-newton-overshoots.ipynb": "a0832e836f00",
    "10-the-libraries.ipynb": "67e090ea107d",
    "11-your-own-data.ipynb": "8f06c0495d62",
    "12-build-it-yourself.ipynb": "b12973f9446c",
    "13-other-losses.ipynb": "96957d82bb74",
    "reference.ipynb": "c19f465b5940",
    "walkthrough.ipynb": "27beb958c5ea",
}


def notebooks() -> list[Path]:
    """The lessons in reading order, then the reference page and the walkthrough."""
    return sorted(NOTEBOOKS.glob("*.ipynb"))


def version(notebook: dict[str, Any]) -> str:
    """A checksum of the cells' text and code. Fresh outputs do not make a new version."""
    sources = ["".join(cell["source"]) for cell in notebook["cells"]]
    return sha256(json.dumps(sources).encode()).hexdigest()[:12]


def copy_missing(folder: Path) -> None:
    """Give the folder each notebook that it lacks. Nothing is overwritten."""
    folder.mkdir(parents=True, exist_ok=True)
    missing = [each for each in notebooks() if not (folder / each.name).exists()]
    for original in missing:
        notebook = json.loads(original.read_bytes())
        notebook["metadata"][COPIED_FROM] = version(notebook)
        text = json.dumps(notebook, ensure_ascii=False, indent=1) + "\n"
        # An interrupted copy must not leave half a lesson, which would then be kept for ever.
        partial = folder / f".{original.name}.partial"
        partial.write_text(text, encoding="utf-8", newline="\n")
        partial.rename(folder / original.name)


def outdated(folder: Path) -> list[str]:
    """The names of the folder's copies whose lesson has changed since they were made."""
    names = []
    for original in notebooks():
        try:
            copy = json.loads((folder / original.name).read_bytes())
            copied_from = copy["metadata"].get(COPIED_FROM, UNRECORDED.get(original.name))
            as_it_stands = version(copy)
        except (OSError, ValueError, KeyError, TypeError):
            continue  # It is no longer a notebook, which Jupyter will say when it is opened.
        newest = version(json.loads(original.read_bytes()))
        if copied_from and newest not in (copied_from, as_it_stands):
            names.append(original.name)
    return names


def tell_of_newer(folder: Path) -> bool:
    """List the outdated copies, in the terminal and in a note beside them. True if that is news."""
    names = "".join(f"  {name}\n" for name in outdated(folder))
    text = f"{NOTICE_OPENING}\n\n{names}\n{NOTICE_ADVICE}"
    if names:
        print(text, flush=True)
    note = folder / NOTICE
    before = note.read_text("utf-8", "replace") if note.exists() else None
    is_ours = before is None or (
        before.startswith(NOTICE_OPENING) and before.endswith(NOTICE_ADVICE)
    )
    if not is_ours or before == text or not os.access(folder, os.W_OK):
        return False
    if names:
        note.write_text(text, "utf-8")
    else:
        note.unlink(missing_ok=True)
    return bool(names)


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
