"""The gbclass command."""

import argparse
import sys
from pathlib import Path
from typing import NoReturn

from gbclass.classroom import copies

LOOPBACK = "127.0.0.1"


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def parser() -> Parser:
    top = Parser(prog="gbclass", description="Gradient boosting for classification, step by step.")
    commands = top.add_subparsers(dest="command", required=True)
    commands.add_parser(
        "lab",
        usage="gbclass lab [DIR] [JUPYTER OPTIONS]",
        help="open your own copy of the lessons in JupyterLab",
        description="Copy the lessons that DIR lacks (default: gbclass-lessons), and open them.",
    )
    commands.add_parser(
        "present",
        usage="gbclass present [VOILA OPTIONS]",
        help="open the walkthrough for a projector",
    )
    sheets = commands.add_parser("worksheets", help="write printable worksheets and their keys")
    sheets.add_argument("folder", metavar="DIR", type=Path)
    sheets.add_argument("--count", metavar="N", type=int, default=30, help="default: 30")
    sheets.add_argument("--seed", metavar="S", type=int, default=0, help="default: 0")
    site = commands.add_parser("site", help="build the course as a static site")
    site.add_argument("folder", metavar="DIR", type=Path)
    return top


def lab(arguments: list[str]) -> None:
    from jupyterlab.labapp import LabApp

    named = arguments and not arguments[0].startswith("-")
    folder = Path(arguments.pop(0) if named else "gbclass-lessons").expanduser().resolve()
    copies.copy_missing(folder)
    first = f"/lab/tree/{copies.notebooks()[0].name}"
    defaults = {
        "ServerApp.ip": LOOPBACK,
        "ServerApp.root_dir": str(folder),
        "LabApp.default_url": first,
        "ContentsManager.pre_save_hook": "gbclass.classroom.copies.before_save",
    }
    LabApp.launch_instance(_options(defaults, arguments))


def present(arguments: list[str]) -> None:
    from voila.app import Voila

    # Voilà can start kernels, so like Jupyter it asks for a token, which the address carries.
    defaults = {"Voila.ip": LOOPBACK, "Voila.auto_token": "True"}
    # Its page asks another host for icons that we do not use. Offline, that could stall it.
    policy = "style-src 'self' 'unsafe-inline'; frame-ancestors 'self'"
    defaults["Voila.tornado_settings"] = repr({"headers": {"Content-Security-Policy": policy}})
    Voila.launch_instance([str(copies.WALKTHROUGH), *_options(defaults, arguments)])


def _options(defaults: dict[str, str], given: list[str]) -> list[str]:
    """Our settings and then the user's. Jupyter refuses one that is given twice."""
    names = {each.lstrip("-").split("=")[0].split(".")[-1].replace("-", "_") for each in given}
    ours = [f"--{key}={value}" for key, value in defaults.items() if key.split(".")[1] not in names]
    return [*ours, *given]


def main(argv: list[str] | None = None) -> None:
    top = parser()
    args, rest = top.parse_known_args(argv)
    if rest and args.command not in ("lab", "present"):
        top.error(f"unrecognized arguments: {' '.join(rest)}")
    try:
        if args.command == "lab":
            lab(rest)
        elif args.command == "present":
            present(rest)
        elif args.command == "worksheets":
            from gbclass.classroom.worksheets import write_worksheets

            write_worksheets(args.folder.expanduser(), args.count, args.seed)
        else:
            from gbclass.classroom.site import build_site

            build_site(args.folder.expanduser())
    except (OSError, ValueError) as error:
        sys.exit(f"gbclass {args.command}: {error}")
