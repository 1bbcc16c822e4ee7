"""Start gbclass's servers and drive them in a real browser, for the tests and the benchmark."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import nbformat
import psutil
from playwright.sync_api import Browser, Error, Locator, Page, Playwright, expect

GBCLASS = (sys.executable, "-m", "gbclass")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
NO_BROWSER = (
    "No browser was found, and none could be fetched. Install Chromium, Chrome or Edge, "
    "or run: python -m playwright install chromium"
)


def launch(playwright: Playwright) -> Browser | None:
    """A browser that is already here or, failing that, the one that Playwright fetches."""
    on_path = filter(None, map(shutil.which, ("chromium", "chromium-browser")))
    ways = [{}, *({"executable_path": each} for each in on_path)]
    for way in [*ways, {"channel": "chrome"}, {"channel": "msedge"}]:
        with suppress(Error):
            return playwright.chromium.launch(args=QUIET, **way)
    with suppress(Error, subprocess.SubprocessError):
        fetch = [sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]
        subprocess.run(fetch, check=True, timeout=300)
        return playwright.chromium.launch(args=QUIET)
    return None


@contextmanager
def serve(command: Sequence[str], home: Path) -> Iterator[str]:
    """Run a server with its settings in `home`, and give its address, token and all."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        options = ["--no-browser", f"--port={probe.getsockname()[1]}"]
    if "present" not in command and hasattr(os, "geteuid") and os.geteuid() == 0:
        options.append("--allow-root")
    names = "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"
    settings = {name: str(home / name.lower()) for name in names}
    log = home / "server.log"
    with log.open("wb") as output:
        process = psutil.Popen(
            [*command, *options], cwd=home, env=os.environ | settings, stdout=output, stderr=output
        )
    try:
        deadline = time.monotonic() + 120
        address = r"http://127\.0\.0\.1:\d+/\S*\?token=\w+"
        while not (found := re.search(address, log.read_text("utf-8", "replace"))):
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(
                    f"The server did not start:\n{log.read_text('utf-8', 'replace')}"
                )
            time.sleep(0.05)
        yield found[0]
    finally:
        family = [*process.children(recursive=True), process] if process.poll() is None else []
        for each in family:
            with suppress(psutil.NoSuchProcess):
                each.kill()
        psutil.wait_procs(family, timeout=10)


# This lets a script call JupyterLab's commands.
LAB_OPTIONS = ("--expose-app-in-browser",)


def command(page: Page, name: str, **arguments: object) -> None:
    """Run one of JupyterLab's own commands, as its menus do."""
    page.evaluate(
        "async ([n, a]) => { await jupyterapp.commands.execute(n, a) }", [name, arguments]
    )


def delay_kernel(page: Page, milliseconds: int) -> None:
    """Hold back each of the page's messages to its kernel, as the way to a distant hub would."""
    page.evaluate(
        """delay => {
            const send = WebSocket.prototype.send;
            WebSocket.prototype.send = function (message) {
                setTimeout(() => send.call(this, message), delay);
            };
        }""",
        milliseconds,
    )


def open_notebook(page: Page, address: str, name: str) -> None:
    """Open a notebook alone in JupyterLab, and wait for its kernel."""
    server, token = re.match(r"(http://[^/]+).*(token=\w+)", address).groups()
    page.goto(f"{server}/lab/workspaces/w{time.time_ns()}/tree/{name}?{token}")
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status == 'idle'",
        timeout=90_000,
    )


def write_notebook(path: Path, *sources: str) -> None:
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), path)


def run_all(page: Page) -> None:
    command(page, "notebook:run-all-cells")


def restart_kernel(page: Page) -> None:
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    page.wait_for_timeout(1000)


def show_cell(page: Page, source: str) -> Locator:
    """Scroll to the code cell that holds some text. JupyterLab draws only the cells in view."""
    page.evaluate(
        """async text => {
            const notebook = jupyterapp.shell.currentWidget.content;
            const index = notebook.widgets.findIndex(
                cell => cell.model.type == "code" && cell.model.sharedModel.source.includes(text));
            notebook.activeCellIndex = index;
            await notebook.scrollToItem(index, "start");
        }""",
        source,
    )
    cell = page.locator(".jp-CodeCell").filter(has=page.locator(".cm-content", has_text=source))
    expect(cell.first).to_be_visible()
    return cell.first


def slider(within: Page | Locator, label: str) -> Locator:
    return within.locator(".widget-slider", has_text=label).get_by_role("slider")
