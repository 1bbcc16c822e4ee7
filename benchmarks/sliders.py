"""From key press to painted picture, in a real browser."""

import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from itertools import cycle
from pathlib import Path
from random import uniform
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import perf_counter

import nbformat
from playwright.sync_api import Browser, Locator, Page, sync_playwright

from benchmarks.report import heading, row
from gbclass.classroom.copies import notebooks
from tools import driving

PRESSES = 18  # The slider for ν has 20 values, so each press is a first visit.
FRAME = 1 / 60
RECIPES = {"08": "two_measurements", "09": "crowd", "11": "penguins"}
RECIPE = "interact, a refit and plt.show()"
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


@dataclass
class Station:
    """A page whose focus is on a control, the part that it repaints, and the keys to press."""

    area: Locator
    selector: str
    keys: Iterator[str]

    @classmethod
    def at(cls, slider: Locator, area: Locator, selector: str) -> "Station":
        """Go from one end of a slider to the other, and back."""
        low, high = (float(slider.get_attribute(f"aria-value{end}") or 0) for end in ("min", "max"))
        slider.press("Home")
        area.page.wait_for_timeout(500)
        length = round(high - low)
        return cls(area, selector, cycle(["ArrowRight"] * length + ["ArrowLeft"] * length))

    def press(self) -> float:
        page = self.area.page
        self.area.evaluate(STOPWATCH, self.selector)
        page.wait_for_timeout(uniform(30, 47))  # So that presses fall anywhere in a screen frame.
        page.keyboard.press(next(self.keys))
        return page.wait_for_function("painted", polling=50).json_value() / 1000


def in_turns(*stations: Station) -> list[float]:
    """Each one's mean time from press to picture, without its fastest and its slowest press."""
    times = [[station.press() for station in stations] for _ in range(PRESSES)]
    return [mean(sorted(own)[1:-1]) for own in zip(*times, strict=True)]


@dataclass
class Lab:
    browser: Browser
    address: str
    home: Path

    def open(self, name: str) -> Page:
        page = self.browser.new_page(viewport={"width": 1280, "height": 1000})
        driving.open_notebook(page, self.address, name)
        return page

    def write(self, name: str, source: str) -> Page:
        notebook = nbformat.read(notebooks()[0], 4)
        notebook.cells = [nbformat.v4.new_code_cell(source)]
        nbformat.write(notebook, self.home / "gbclass-lessons" / f"{name}.ipynb")
        return self.open(f"{name}.ipynb")

    def baseline(self, name: str) -> Station:
        path = f"import sys; sys.path.append({str(Path(__file__).parent)!r})"
        page = self.write(name, f"{path}\nimport recipes\nrecipes.{name}()")
        driving.run_all(page)
        cell = driving.show_cell(page, "recipes")
        selector = ".widget-html-content" if name == "echo" else "img"
        return Station.at(cell.get_by_role("slider"), cell, selector)


@contextmanager
def jupyterlab() -> Iterator[Lab]:
    with sync_playwright() as playwright, TemporaryDirectory(ignore_cleanup_errors=True) as home:
        if (browser := driving.launch(playwright)) is None:
            raise SystemExit(driving.NO_BROWSER)
        with driving.serve([*driving.GBCLASS, "lab", *driving.LAB_OPTIONS], Path(home)) as address:
            yield Lab(browser, address, Path(home))


def sliders(_seed: int) -> None:
    slowest = {}
    with jupyterlab() as lab:
        echo, recipe = lab.baseline("echo"), cache(lab.baseline)
        for path in notebooks()[:-2]:
            lesson, times = path.name[:2], {}
            if not (calls := re.findall(r'"(explorers\.\w+\(\))', path.read_text("utf-8"))):
                continue
            baselines, page = (recipe(RECIPES.get(lesson, "troll2")), echo), lab.open(path.name)
            driving.run_all(page)
            for call in calls:
                cell = driving.show_cell(page, call)
                cell.get_by_role("slider").first.wait_for()
                for control in cell.locator(".widget-slider").all():
                    slider, name = control.get_by_role("slider"), control.locator("label")
                    ours = Station.at(slider, cell, ".gb-frame")
                    times[f"lesson {lesson}: {name.inner_text()}"] = in_turns(ours, *baselines)
                    slider.press("End")  # The next slider is timed with this one at its dearest.
            name = max(times, key=lambda name: times[name][0])
            slowest[name] = times[name]
            page.context.close()
    heading("The slowest slider of each lesson", RECIPE)
    for name, (ours, usual, _) in slowest.items():
        row(name, ours, usual, faster=3)
    heading("The same, on Troll 2", "a slider that echoes its value through the kernel")
    for name, (ours, _, least) in list(slowest.items())[:8]:
        row(name, ours, least, slower=1.3)


def run_all(_seed: int) -> None:
    def on_fresh_kernel(page: Page) -> float:
        page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        page.wait_for_timeout(1000)
        start = perf_counter()
        driving.run_all(page)
        return perf_counter() - start

    heading("Run All", "a notebook that only imports")
    with jupyterlab() as lab:
        imports = lab.write("imports", IMPORTS)
        for path in notebooks()[:8]:
            page = lab.open(path.name)
            times = [(on_fresh_kernel(page), on_fresh_kernel(imports)) for _ in range(3)]
            row(path.stem, *map(median, zip(*times, strict=True)), slower=3)
            page.context.close()


def classroom(_seed: int) -> None:
    heading("The walkthrough and the site", RECIPE)
    with jupyterlab() as lab:
        recipe, page = cache(lab.baseline), lab.browser.new_page()
        (home := lab.home / "present").mkdir()
        with driving.serve([*driving.GBCLASS, "present"], home) as address:
            page.goto(address)
            page.locator(".gb-slide h2").wait_for()
            keys = cycle(["PageDown"] * 11 + ["PageUp"] * 11)
            steps = Station(page.locator(".gb-slide"), "h2", keys)
            row("a step of the walkthrough", *in_turns(steps, recipe("troll2")), faster=3)
        subprocess.run([*driving.GBCLASS, "site", home / "site"], check=True, capture_output=True)
        for name in "06-updates", "08-real-data":
            page.goto((home / "site" / f"{name}.html").as_uri())
            explorer = page.locator(".gb-explorer").first
            explorer.get_by_role("slider").first.press("Home")
            ours = Station(explorer, ".gb-canvas", cycle(["ArrowRight"] * 15 + ["ArrowLeft"] * 15))
            time, usual = in_turns(ours, recipe(RECIPES.get(name[:2], "troll2")))
            note = f"{'within' if time <= FRAME else 'MORE THAN'} one screen frame"
            row(f"a slider on the site, {name}", time, usual, faster=10, note=note)
