"""The course as a static site, built by Sphinx from the stored notebooks."""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace
from tqdm import tqdm

from gbclass import explorers
from gbclass.classroom import copies
from gbclass.classroom.folder import Folder
from gbclass.classroom.site.assets import Files
from gbclass.classroom.site.downloads import git_url
from gbclass.classroom.site.pages import Page, raw
from gbclass.classroom.site.pyodide import python_files
from gbclass.classroom.site.sliders import explorer_html
from gbclass.classroom.slides_file import slides_html
from gbclass.drawing.frame import CSS

HERE = Path(__file__).parent
# Each may use those before it. lessons.js is written with the site.
SCRIPTS = [
    "data.js",
    "sliders.js",
    "storage.js",
    "progress.js",
    "answers.js",
    "practice.js",
    "editor.js",
]
# The file that keeps the answers of all pages, when they are opened from a folder.
STORAGE = b"""<!doctype html><title>Your answers</title>
<script src="_static/storage.js"></script>
<script>
  if (location.protocol === "file:" && parent !== window) {
    watchRecords((records) => parent.postMessage(records, "*"));
    onmessage = ({ data: [name, record] }) => writeRecord(name, record);
  }
</script>
"""
SETTINGS = {
    "project": "gbclass",
    "extensions": ["myst_nb", "gbclass.classroom.site.sphinx_math"],
    "exclude_patterns": ["static"],
    "myst_enable_extensions": ["dollarmath"],
    "nb_execution_mode": "off",
    "nb_render_markdown_format": "myst",
    "html_title": "Gradient boosting, step by step",
    "html_theme": "sphinx_book_theme",
    "html_theme_options": {
        "use_download_button": False,
        "navbar_persistent": [],
        "footer_content_items": [],
        "secondary_sidebar_items": [],  # The pictures need the room.
        "show_prev_next": False,  # Each lesson ends with its own link to the next.
    },
    "html_context": {"default_mode": "auto"},
    "html_math_renderer": "gbclass",
    "html_static_path": ["static"],
    "html_css_files": ["site.css"],
    "html_js_files": [(name, {"defer": "defer"}) for name in ["lessons.js", *SCRIPTS]],
    "html_copy_source": False,
    "html_show_search_summary": False,  # A page at a file:// address may not read its neighbours.
}


def build_site(path: Path, python: bool = False, repository: str | None = None) -> None:
    """With `python` the pages run code. Downloaded notebooks install from `repository`."""
    # What can fail for want of a tool or the network comes before the folder is touched.
    url = None if repository is None else git_url(repository)
    files: Files = python_files() if python else {}
    folder = Folder(path, "site")
    with TemporaryDirectory() as temporary:
        source = Path(temporary, "source")
        _write_static(source / "static")
        _write_pages(source, files, python, url)
        files |= _run_sphinx(source, Path(temporary))
    files["slides.html"] = slides_html().encode()
    files["storage.html"] = STORAGE
    files[".nojekyll"] = b""  # Or GitHub Pages would hide the _static folder.
    # The theme's icons come as a font too, and this second copy would add 1.5 MB to every page.
    files["_static/scripts/fontawesome.js"] = b""
    folder.write(files)
    print(f"Open {(path / 'index.html').resolve().as_uri()}")
    if python:
        print(f'Code runs only from a web server, such as: python -m http.server -d "{path}"')


def _write_static(static: Path) -> None:
    static.mkdir(parents=True)
    for name in SCRIPTS:
        (static / name).write_bytes((HERE / name).read_bytes())
    (static / "site.css").write_bytes(CSS.encode() + (HERE / "site.css").read_bytes())


def _write_pages(source: Path, files: Files, python: bool, url: str | None) -> None:
    picture = raw(explorer_html("stumps", explorers.stumps(), files))
    home = (HERE / "index.md").read_text("utf-8").replace("<!-- stumps -->", picture)
    (source / "index.md").write_text(home, "utf-8")

    lessons = {}
    notebooks = [each for each in copies.notebooks() if each != copies.WALKTHROUGH]
    for notebook in tqdm(notebooks, "Drawing the sliders' pictures", unit="page"):
        page = Page(notebook, files, python, url)
        nbformat.write(page.notebook, source / notebook.name)
        lessons[f"{notebook.stem}.html"] = {"answers": page.answers, "code": page.code}
    script = f"const LESSONS = {json.dumps(lessons)};\n"
    (source / "static" / "lessons.js").write_text(script, "utf-8")


def _run_sphinx(source: Path, scratch: Path) -> Files:
    built, cache = scratch / "built", scratch / "cache"
    with docutils_namespace(), tqdm(desc="Writing the pages", unit="page") as progress:

        def count_a_page(*_: object) -> None:
            progress.update()

        sphinx = Sphinx(source, None, built, cache, "html", dict(SETTINGS), None, sys.stderr)
        sphinx.connect("html-page-context", count_a_page)
        sphinx.build()
    made = [each for each in sorted(built.rglob("*")) if each.is_file()]
    return {each.relative_to(built).as_posix(): each.read_bytes() for each in made}
