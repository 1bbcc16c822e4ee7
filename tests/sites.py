"""Building the site, and finding things on its pages."""

import json
import re
import subprocess
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from course import ROOT

from tools import driving


def run_site(folder, *options, **how):
    command = [*driving.GBCLASS, "site", folder, *options]
    return subprocess.run(command, capture_output=True, text=True, errors="replace", **how)


def build(folder, *options):
    built = run_site(folder, *options)
    assert built.returncode == 0, built.stderr
    assert not re.search("WARNING|ERROR", built.stderr), built.stderr
    return folder


def exercises_in(lesson):
    """The names that a lesson passes to gb.check, in order."""
    cells = json.loads((ROOT / "notebooks" / f"{lesson}.ipynb").read_bytes())["cells"]
    code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    return re.findall(r'^gb\.check\("([\w-]+)"', code, re.MULTILINE)


def form(page, name):
    return page.locator(f'form[data-exercise="{name}"]')


def answer(form, text):
    """Give an answer as a learner does, and return the place of its verdict."""
    if form.locator("select").count():
        form.locator("select").select_option(text)
    else:
        form.locator("input, textarea").fill(text)
    form.locator("[type=submit]").click()
    return form.locator("output")


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def served(folder):
    """The folder's address on a web server. It is below the root, as it is on GitHub Pages."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder.parent)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{folder.name}"
        server.shutdown()


def wait_until_stored(page):
    """In a folder, answers go to storage by a message, which a script can outrun by a moment."""
    storage = page.locator("iframe[src='storage.html']").element_handle().content_frame()
    storage.wait_for_load_state()
    storage.wait_for_function(
        """typed => Object.entries(typed).every(
            ([name, record]) => JSON.stringify(readRecords()[name] ?? null) == record)""",
        arg=page.evaluate(
            "Object.fromEntries(Object.entries(records).map(([k, v]) => [k, JSON.stringify(v)]))"
        ),
        polling=20,
    )
