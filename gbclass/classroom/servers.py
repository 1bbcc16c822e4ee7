"""JupyterLab on the learner's copies, and what it shares with the walkthrough's server."""

import argparse
import os
from pathlib import Path
from typing import Any

from gbclass.classroom import copies

LOOPBACK = "127.0.0.1"
NEWS_POP_UP = "@jupyterlab/apputils-extension:announcements"


def lab(arguments: list[str]) -> None:
    from jupyterlab.labapp import LabApp

    folder, options = split_folder(arguments)
    copies.copy_missing(folder)
    first = copies.notebooks()[0].name
    if copies.tell_of_newer(folder):
        first = copies.NOTICE  # The browser is about to cover the terminal.
    defaults = {
        "ServerApp.ip": LOOPBACK,
        "ServerApp.root_dir": str(folder),
        "LabApp.default_url": f"/lab/tree/{first}",
        "ContentsManager.pre_save_hook": "gbclass.classroom.copies.before_save",
    }
    LabApp.serverapp_config["tornado_settings"] = {"page_config_hook": _without_news}
    LabApp.launch_instance(with_defaults(defaults, options))


def split_folder(arguments: list[str]) -> tuple[Path, list[str]]:
    """The folder for the lessons, in any way that Jupyter lets it be named, and the rest."""
    from jupyter_server import serverapp
    from jupyterlab.labapp import LabApp
    from traitlets.config.loader import KVArgParseConfigLoader

    parser = argparse.ArgumentParser("gbclass lab", add_help=False, allow_abbrev=False)
    spellings = "--notebook-dir", "--ServerApp.root_dir", "--NotebookApp.notebook_dir"
    parser.add_argument(*spellings, dest="folders", metavar="DIR", action="append", default=[])
    named, options = parser.parse_known_args(arguments)

    # Only Jupyter knows that DIR is a folder in "--no-browser DIR", but not in "--port DIR".
    stopping: dict[str, Any] = {"version": ({}, ""), "help-all": ({}, "")}
    flags = serverapp.flags | LabApp.flags | stopping
    jupyter = KVArgParseConfigLoader(options, serverapp.aliases | LabApp.aliases, flags)
    jupyter.load_config()
    for bare in jupyter.extra_args:
        options.remove(bare)

    names = [*named.folders, *jupyter.extra_args]
    if len(names) > 1:
        raise ValueError(f"Name one folder for the lessons, not {' and '.join(names)}.")
    name = names[0] if names else os.environ.get("GBCLASS_LESSONS", "gbclass-lessons")
    folder = Path(name).expanduser().resolve()
    if folder.is_file():
        raise ValueError(f"{name} is a file. Name a folder for the lessons.")
    return folder, options


def _without_news(_handler: object, page_config: dict[str, Any]) -> dict[str, Any]:
    disabled = [*page_config.get("disabledExtensions", []), NEWS_POP_UP]
    return page_config | {"disabledExtensions": disabled}


def with_defaults(defaults: dict[str, str], given: list[str]) -> list[str]:
    """Our settings and then the user's. Jupyter refuses one that is given twice."""
    names = {each.lstrip("-").split("=")[0].split(".")[-1].replace("-", "_") for each in given}
    ours = [f"--{key}={value}" for key, value in defaults.items() if key.split(".")[1] not in names]
    return [*ours, *given]
