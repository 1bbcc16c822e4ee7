"""The course as a static site, built by Sphinx from the stored notebooks."""

import sys
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory

import nbformat
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace
from tqdm import tqdm

from gbclass.classroom import copies
from gbclass.classroom.folder import Folder
from gbclass.classroom.site.pages import page
from gbclass.drawing.frame import CSS

HERE = Path(__file__).parent
SETTINGS = {
    "project": "gbclass",
    "extensions": ["myst_nb", "gbclass.classroom.site.sphinx_math"],
    "exclude_patterns": ["extra", "static"],
    "myst_enable_extensions": ["dollarmath"],
    "nb_execution_mode": "off",
    "nb_render_markdown_format": "myst",
    "html_title": "Gradient boosting, step by step",
    "html_theme": "sphinx_book_theme",
    "html_theme_options": {
        "use_download_button": False,
        "navbar_persistent": [],
        "footer_content_items": [],
    },
    "html_math_renderer": "gbclass",
    "html_extra_path": ["extra"],
    "html_static_path": ["static"],
    "html_css_files": ["site.css"],
    "html_js_files": ["explorer.js"],
    "html_copy_source": False,
    "html_show_search_summary": False,  # A page at a file:// address may not read its neighbours.
}


def build_site(path: Path) -> None:
    folder = Folder(path, "site")
    notebooks = [each for each in copies.notebooks() if each != copies.WALKTHROUGH]
    with TemporaryDirectory() as temporary:
        source, built, cache = (Path(temporary, name) for name in ("source", "built", "cache"))
        _lay_out(source)
        for notebook in tqdm(notebooks, "Rendering the sliders", unit="page"):
            copyfile(notebook, source / "extra" / "notebooks" / notebook.name)
            nbformat.write(page(notebook, source / "extra" / "frames"), source / notebook.name)
        with docutils_namespace(), tqdm(desc="Writing the pages", unit="page") as progress:
            sphinx = Sphinx(source, None, built, cache, "html", dict(SETTINGS), None, sys.stderr)
            sphinx.connect("html-page-context", lambda *_: progress.update() and None)
            sphinx.build()
        made = (each for each in sorted(built.rglob("*")) if each.is_file())
        folder.write({each.relative_to(built).as_posix(): each.read_bytes() for each in made})
    print(f"Open {(path / 'index.html').resolve().as_uri()}")


def _lay_out(source: Path) -> None:
    for name in "static", "extra/frames", "extra/notebooks":
        (source / name).mkdir(parents=True)
    (source / "extra" / ".nojekyll").touch()  # Or GitHub Pages would hide the _static folder.
    copyfile(HERE / "index.md", source / "index.md")
    copyfile(HERE / "explorer.js", source / "static" / "explorer.js")
    css = CSS + (HERE / "site.css").read_text(encoding="utf-8")
    (source / "static" / "site.css").write_text(css, encoding="utf-8")
