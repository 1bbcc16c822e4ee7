"""`gbclass slides`: the walkthrough as one HTML file, which needs no Python and no network."""

from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from gbclass.example import USUAL_NU, Example, or_troll2
from gbclass.explorers.explorer import TREES
from gbclass.explorers.walkthrough import deck

CSS = deck.CSS + files(__package__).joinpath("slides_file.css").read_text(encoding="utf-8")
SCRIPT = deck.SCRIPT + files(__package__).joinpath("slides_file.js").read_text(encoding="utf-8")
BUTTONS = """<nav>
<button id="back">◀ Back</button><button id="forward">Next ▶</button><output></output>
<button id="hide" aria-pressed="false">Hide results</button><button id="print">Print</button>
</nav>"""
SEAL = b"<!-- Written by gbclass slides. SHA-256 of all that is above: "


def slides_html(example: Example | None = None) -> str:
    """Each slide is there twice: with its results, and with question marks in their place."""
    slides = deck.Deck(or_troll2(example), USUAL_NU, TREES.start, has_opening=example is None)
    sections = []
    for place in slides.places():
        solved = slides.slide_html(place, solved=True)
        unsolved = slides.slide_html(place, solved=False)
        parts = f'{slides.algorithm_html(place)}<div class="solved">{solved}</div>'
        if unsolved != solved:
            parts += f'<div class="unsolved">{unsolved}</div>'
        sections.append(f"<section>{parts}</section>\n")
    return (
        '<!doctype html>\n<html lang="en"><meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width">\n'
        f"<title>Gradient boosting, step by step</title>\n<style>{CSS}</style>\n"
        f"<main>{BUTTONS}\n{''.join(sections)}</main>\n<script>{SCRIPT}</script></html>\n"
    )


def write_slides(path: Path, example: Example | None = None) -> None:
    if path.suffix.lower() not in (".html", ".htm"):
        raise ValueError(
            f"Name a file that ends in .html, not {path}. To get a PDF, print it from a browser."
        )
    if path.is_symlink() or (path.exists() and not _is_ours(path)):
        raise FileExistsError(
            f"{path} is in the way, and is not as gbclass wrote it. Nothing was changed. "
            "Move it, or choose another name."
        )
    content = _sealed(slides_html(example).encode())
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".gbclass-{path.name}.draft")  # So that it is never half written.
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    print(f"Wrote {path}. Open it in a browser, and print it there for a PDF.")


def _sealed(page: bytes) -> bytes:
    """The file carries its own checksum, so that wherever it goes we can tell if it was edited."""
    return page + SEAL + sha256(page).hexdigest().encode() + b" -->\n"


def _is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    content = path.read_bytes()
    return content == _sealed(content.rpartition(SEAL)[0])
