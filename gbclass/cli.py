"""The gbclass command."""

import argparse
import csv
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from gbclass.classroom import servers

if TYPE_CHECKING:
    from gbclass.classroom.own_table import OwnTable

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
    present = commands.add_parser(
        "present",
        usage="gbclass present [--data FILE --target COLUMN ...] [VOILA OPTIONS]",
        help="open the walkthrough for a projector",
        allow_abbrev=False,
    )
    slides = commands.add_parser("slides", help="write the walkthrough as one file")
    slides.add_argument("file", metavar="FILE.html", type=Path)
    sheets = commands.add_parser("worksheets", help="write printable worksheets and their keys")
    sheets.add_argument("folder", metavar="DIR", type=Path)
    sheets.add_argument("--count", metavar="N", type=int, help="default: as in DIR, or else 30")
    sheets.add_argument("--seed", metavar="S", type=int, help="default: as in DIR, or else random")
    for command in present, slides, sheets:
        add_table_options(command)
    site = commands.add_parser("site", help="build the course as a static site")
    site.add_argument("folder", metavar="DIR", type=Path)
    site.add_argument(
        "--python", action="store_true", help="run the code exercises in the page (needs npm)"
    )
    site.add_argument(
        "--repository", metavar="URL", help="a git URL that the notebooks install gbclass from"
    )
    return top


def add_table_options(command: argparse.ArgumentParser) -> None:
    group = command.add_argument_group("your own table, in place of Troll 2")
    group.add_argument("--data", metavar="FILE", type=Path, help="a CSV, TSV or xlsx file")
    group.add_argument("--target", metavar="COLUMN", help="the column to predict")
    group.add_argument("--positive", metavar="LABEL", help="the label that is y = 1")
    group.add_argument("--columns", metavar="A,B", help="up to four columns to predict from")


def own_table(args: argparse.Namespace) -> "OwnTable | None":
    """The table that the options name, if they name one."""
    if [args.data, args.target, args.positive, args.columns] == [None] * 4:
        return None
    if args.data is None or args.target is None:
        raise ValueError("Your own table needs both --data FILE and --target COLUMN.")
    from gbclass.classroom.own_table import read_own_table

    columns = None
    if args.columns is not None:
        [columns] = csv.reader([args.columns], skipinitialspace=True)
    table = read_own_table(args.data.expanduser(), args.target, args.positive, columns)
    return table if args.command == "worksheets" else table.for_slides()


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
            from gbclass.classroom.present import present

            present(rest, own_table(args))
        elif args.command == "slides":
            from gbclass.classroom.slides_file import write_slides

            table = own_table(args)
            write_slides(args.file.expanduser(), table.example() if table else None)
        elif args.command == "worksheets":
            from gbclass.classroom.worksheets import write_worksheets

            write_worksheets(args.folder.expanduser(), args.count, args.seed, own_table(args))
        else:
            require("site")
            from gbclass.classroom.site import build_site

            build_site(args.folder.expanduser(), args.python, args.repository)
    except (OSError, ValueError) as error:
        sys.exit(f"gbclass {args.command}: {error}")
