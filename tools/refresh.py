"""Run the notebooks, or those whose names start with an argument, and store their outputs."""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from gbclass.classroom.copies import keep_stills, notebooks

METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(
        notebook, kernel_name="python3", record_timing=False, coalesce_streams=True
    ).execute()
    keep_stills(notebook)
    notebook.metadata = nbformat.from_dict(METADATA)  # GitHub refuses stored widget state.
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    for path in notebooks():
        if path.name.startswith(tuple(sys.argv[1:]) or ""):
            print(path.name, flush=True)
            refresh(path)
