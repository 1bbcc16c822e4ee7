import re
import subprocess
from urllib.parse import unquote

import pytest
from course import NOTEBOOKS, ROOT
from playwright.sync_api import expect

from tools import driving

PAGES = [name for name in NOTEBOOKS if name != "walkthrough"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (folder / "mine.txt").write_text("mine")
    command = [*driving.GBCLASS, "site", folder]
    built = subprocess.run(command, capture_output=True, text=True, errors="replace")
    assert built.returncode == 0, built.stderr
    assert "WARNING" not in built.stderr
    return folder


def test_the_site_is_light_and_leaves_other_files_alone(site):
    assert sum(path.stat().st_size for path in site.rglob("*")) < 60e6
    assert (site / "mine.txt").read_text() == "mine"


@pytest.mark.parametrize("name", PAGES)
def test_a_page_works_offline_on_a_phone(page, site, name):
    loaded, errors = [], []
    page.on("request", lambda request: loaded.append(request.url))
    page.on("pageerror", errors.append)
    page.set_viewport_size({"width": 375, "height": 700})
    page.goto((site / f"{name}.html").as_uri())
    assert (page.refused, errors) == ([], [])
    assert page.evaluate("document.documentElement.scrollWidth") <= 375

    article = page.locator("article").first
    assert not re.search(r"\$|\\[a-z(]|Not answered", article.inner_text())
    assert all(formula.bounding_box()["height"] < 110 for formula in page.locator(".gb-math").all())
    assert page.locator("details[open].gb-fold, article img:not([alt*=' '])").count() == 0
    for link in re.findall(r'href="([^"#:]+)["#]', (site / f"{name}.html").read_text("utf-8")):
        assert (site / unquote(link).partition("?")[0]).exists()
    download = site / article.get_by_text("Download this notebook").get_attribute("href")
    assert download.read_bytes() == (ROOT / "notebooks" / f"{name}.ipynb").read_bytes()

    live = page.locator(".gb-explorer").all()
    assert len([url for url in loaded if "/frames/" in url]) == len(live)
    assert live or name >= "10"
    for explorer in live:
        for slider in explorer.get_by_role("slider").all():
            slider.press("Home")
            first = explorer.locator(".gb-canvas").inner_html()
            slider.press("End")
            assert explorer.locator(".gb-canvas").inner_html() != first


def test_sliders_pick_the_right_frame(page, site):
    page.goto((site / "07-predictions.html").as_uri())
    sentence = page.locator(".gb-sentence")
    expect(sentence).to_contain_text("log-odds of 3.42, a probability of 0.97")
    page.get_by_role("slider", name="trees M").press("ArrowLeft")
    page.get_by_role("slider", name="learning rate").press("End")
    expect(sentence).to_contain_text("log-odds of 2.19")  # log 2 + 1 × 1.5
    expect(page.locator(".gb-explorer")).to_contain_text("age = 90")


def test_a_solution_is_folded_until_asked_for(page, site):
    page.goto((site / "05-leaf-outputs.html").as_uri())
    steps = page.get_by_text("γ = −0.333 / 0.444 = −0.75")
    expect(steps).to_be_hidden()
    page.get_by_text("Solution", exact=True).first.click()
    expect(steps).to_be_visible()


def test_search_finds_a_lesson(page, site):
    page.goto((site / "search.html").as_uri() + "?q=Taylor")
    expect(page.locator("ul.search")).to_contain_text("Leaf outputs")
