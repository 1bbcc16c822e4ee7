"""The notebooks that the site offers for download."""

import json
import re
from pathlib import Path
from urllib.parse import urlsplit

from gbclass.classroom.site.assets import Files, add_data

# Of the marks that a URL may hold, these mean nothing special to a shell or to IPython.
GIT_URL = re.compile(r"(https?|ssh|git|file)://[\w.~:/@+%-]+")
INSTALL = """\
# On Colab, or any Jupyter that lacks the course's package, this installs it.
from importlib.util import find_spec

if not find_spec("gbclass"):
    %pip install --quiet "{package} @ git+{url}"\
"""


def git_url(repository: str) -> str:
    """The URL, once it is known to be one that pip takes and that may be published."""
    url = repository.strip().removeprefix("git+")
    if not GIT_URL.fullmatch(url):
        raise ValueError(
            "--repository takes a git URL that begins with https://, ssh:// or file://, and has "
            "no spaces, such as https://example.org/you/gbclass.git."
        )
    parts = urlsplit(url)
    if parts.password or (parts.username and parts.scheme != "ssh"):
        raise ValueError(
            "The URL of --repository has a user name or a password, which every reader of the "
            "site would get. Give it without them."
        )
    return url.replace("file:///", "file://localhost/")  # An older pip wants a host.


def download_link(notebook: Path, url: str | None, files: Files) -> str:
    """A link to the notebook, which is added to `files`."""
    content = notebook.read_bytes()
    if url:
        content = _with_install_cell(content, url)
    path = f"notebooks/{notebook.name}"
    files[path] = content
    as_data = add_data(files, f"notebooks/{notebook.stem}.js", content.decode())
    return (
        f'<p><a href="{path}" download="{notebook.name}" data-copy="{as_data}">'
        "Download this notebook</a></p>"
    )


def _with_install_cell(content: bytes, url: str) -> bytes:
    notebook = json.loads(content)
    code = ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code"]
    package = "gbclass[libraries]" if any("xgboost" in cell for cell in code) else "gbclass"
    cell: dict[str, object] = {
        "cell_type": "code",
        "execution_count": None,
        "id": "install",
        "metadata": {},
        "outputs": [],
        "source": INSTALL.format(package=package, url=url),
    }
    notebook["cells"].insert(0, cell)
    return (json.dumps(notebook, ensure_ascii=False, indent=1) + "\n").encode()
