"""From key press to painted picture, in a real browser."""

import re
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from random import uniform
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import nbformat
from playwright.sync_api import Locator, Page, sync_playwright

from benchmarks.report import heading, row
from gbclass.teaching.lessons import notebooks
from tools import driving

PRESSES = 18  # The slider for ν has 20 values, so each press is a first visit.
FRAME = 1 / 60
RECIPES = {"08": "two_measurements", "09": "crowd", "11": "penguins"}
BASELINES = ["echo", "troll2", *RECIPES.values()]
IMPORTS = "import numpy, pandas, matplotlib.pyplot, ipywidgets"

# The clock stops in the first task after the browser has painted the changed content.
STOPWATCH = """(area, selector) => {
    const parts = () => [...area.querySelectorAll(selector)];
    const content = () => parts().map(part => part.src ?? part.innerHTML).join();
    const before = content();
    let start;
    addEventListener("keydown", event => start = event.timeStamp, {capture: true, once: true});
    window.painted = 0;
    new MutationObserver(async (_, observer) => {
        if (!content() || content() == before) return;
        observer.disconnect();
        await area.querySelector("img")?.decode();
        requestAnimationFrame(() => setTimeout(() => painted = performance.now() - start));
    }).observe(area, {subtree: true, childList: true, attributes: true, attributeFilter: ["src"]});
}"""


def press_times(page: Page, area: Locator, selector: str, keys: Sequence[str]) -> float:
    times = []
    for key in keys:
        page.wait_for_timeout(uniform(60, 77))  # So that presses fall anywhere in a screen frame.
        area.evaluate(STOPWATCH, selector)
        page.keyboard.press(key)
        times.append(page.wait_for_function("painted", polling=50).json_value() / 1000)
    return median(times)


def slider_time(page: Page, area: Locator, selector: str, slider: Locator) -> float:
    """The median over presses from one end onward, turning round on a short slider."""
    low, high = (float(slider.get_attribute(f"aria-value{end}") or 0) for end in ("min", "max"))
    length = round(high - low)
    slider.press("Home")
    page.wait_for_timeout(800)
    keys = cycle(["ArrowRight"] * length + ["ArrowLeft"] * length)
    return press_times(page, area, selector, list(islice(keys, PRESSES)))


@contextmanager
def new_page() -> Iterator[tuple[Page, Path]]:
    with sync_playwright() as playwright, TemporaryDirectory(ignore_cleanup_errors=True) as home:
        if (browser := driving.launch(playwright)) is None:
            raise SystemExit(driving.NO_BROWSER)
        yield browser.new_page(viewport={"width": 1280, "height": 1000}), Path(home)


@contextmanager
def jupyterlab() -> Iterator[tuple[Page, str]]:
    """JupyterLab on the lessons, with a notebook for each baseline beside them."""
    with new_page() as (page, home):
        (home / "gbclass-lessons").mkdir()
        path = f"import sys; sys.path.append({str(Path(__file__).parent)!r}); import recipes\n"
        sources = {name: f"{path}recipes.{name}()" for name in BASELINES} | {"imports": IMPORTS}
        for name, source in sources.items():
            notebook = nbformat.read(notebooks()[0], 4)
            notebook.cells = [nbformat.v4.new_code_cell(source)]
            nbformat.write(notebook, home / "gbclass-lessons" / f"{name}.ipynb")
        with driving.serve([*driving.GBCLASS, "lab", *driving.LAB_OPTIONS], home) as address:
            yield page, address


def run_all(page: Page, address: str, name: str) -> float:
    """Seconds for Run All on a fresh kernel."""
    if page.url != "about:blank":
        page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
    driving.open_notebook(page, address, name)
    page.wait_for_timeout(1500)
    start = perf_counter()
    driving.run_all(page)
    return perf_counter() - start


@cache
def baselines() -> dict[str, float]:
    times = {}
    with jupyterlab() as (page, address):
        for name in BASELINES:
            run_all(page, address, f"{name}.ipynb")
            cell = driving.show_cell(page, "recipes")
            selector = ".widget-html-content" if name == "echo" else "img"
            handle = cell.get_by_role("slider")
            times[name] = median(slider_time(page, cell, selector, handle) for _ in range(3))
    return times


def lab(_seed: int) -> None:
    base, slowest, runs = baselines(), {}, {}
    with jupyterlab() as (page, address):
        imports = median(run_all(page, address, "imports.ipynb") for _ in range(3))
        for path in notebooks():
            calls = re.findall(r'"(explorers\.\w+\(\))', path.read_text("utf-8"))
            if not (calls and path.name[0].isdigit()):
                continue
            runs[path.stem], times = run_all(page, address, path.name), {}
            for call in calls:
                cell = driving.show_cell(page, call)
                cell.get_by_role("slider").first.wait_for()
                for control in cell.locator(".widget-slider").all():
                    handle = control.get_by_role("slider")
                    name = control.locator("label").inner_text()
                    times[name] = slider_time(page, cell, ".gb-frame", handle)
                    handle.press("End")  # The next slider is timed with this one at its dearest.
            name = max(times, key=times.__getitem__)
            slowest[path.name[:2]] = f"lesson {path.name[:2]}: {name}", times[name]

    heading("The slowest slider of each lesson", "interact, a refit and plt.show()")
    for lesson, (name, time) in slowest.items():
        row(name, time, base[RECIPES.get(lesson, "troll2")], faster=3)
    heading("The same, on Troll 2", "a slider that echoes its value through the kernel")
    for name, time in list(slowest.values())[:8]:
        row(name, time, base["echo"], slower=1.3)
    heading("Run All", "a notebook that only imports")
    for name, time in runs.items():
        row(name, time, imports, slower=3 * (name < "08"))


def classroom(_seed: int) -> None:
    recipe = baselines()["troll2"]
    heading("The walkthrough and the site", "interact, a refit and plt.show()")
    with new_page() as (page, home):
        with driving.serve([*driving.GBCLASS, "present"], home) as address:
            page.goto(address)
            page.locator(".gb-slide h2").wait_for()
            time = press_times(page, page.locator(".gb-slide"), "h2", ["PageDown"] * 11)
            row("a step of the walkthrough", time, recipe, faster=3)
        subprocess.run([*driving.GBCLASS, "site", home / "site"], check=True, capture_output=True)
        for name in "06-updates", "08-real-data":
            page.goto((home / "site" / f"{name}.html").as_uri())
            explorer = page.locator(".gb-explorer").first
            explorer.get_by_role("slider").first.press("Home")
            time = press_times(page, explorer, ".gb-canvas", ["ArrowRight"] * 15)
            base = baselines()[RECIPES.get(name[:2], "troll2")]
            note = f"{'within' if time <= FRAME else 'MORE THAN'} one screen frame"
            row(f"a slider on the site, {name}", time, base, faster=10, note=note)
