"""The gbclass command."""

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

from gbclass.classroom import servers

# The modules that each extra brings. A command calls `require` here, and start.py lists its extras.
EXTRAS = {"site": ["myst_nb", "sphinx_book_theme"]}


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
    site.add_argument(
        "--python", action="store_true", help="run the code exercises in the page (needs npm)"
    )
    site.add_argument(
        "--repository", metavar="URL", help="a git URL that the notebooks install gbclass from"
    )
    return top


def require(extra: str) -> None:
    """Stop, with the line that installs it, unless this extra of pyproject.toml is installed."""
    if not all(find_spec(module) for module in EXTRAS[extra]):
        raise ValueError(f'This needs an extra. In your clone, run: pip install ".[{extra}]"')


def main(argv: list[str] | None = None) -> None:
    top = parser()
    args, rest = top.parse_known_args(argv)
    if rest and args.command not in ("lab", "present"):
        top.error(f"unrecognized arguments: {' '.join(rest)}")
    try:
        if args.command == "lab":
            servers.lab(rest)
        elif args.command == "present":
            servers.present(rest)
        elif args.command == "worksheets":
            from gbclass.classroom.worksheets import write_worksheets

            write_worksheets(args.folder.expanduser(), args.count, args.seed)
        else:
            require("site")
            from gbclass.classroom.site import build_site

            build_site(args.folder.expanduser(), args.python, args.repository)
    except (OSError, ValueError) as error:
        sys.exit(f"gbclass {args.command}: {error}")
