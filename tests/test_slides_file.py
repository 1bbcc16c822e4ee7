import re

import pytest
from classes import STATUS, TROLL_2_WORDS, loans, options_for
from playwright.sync_api import expect

from gbclass.cli import main

SHOWN = "section.current h2:visible"
CUT_OFF = """() => [...document.querySelectorAll(".gb-page")]
    .filter(page => page.scrollHeight > page.clientHeight || page.scrollWidth > page.clientWidth
        || parseFloat(page.style.getPropertyValue("--size")) < 15)
    .map(page => page.firstChild.textContent)"""


@pytest.fixture(scope="module")
def troll2(tmp_path_factory):
    path = tmp_path_factory.mktemp("slides") / "new folder" / "troll 2.html"
    main(["slides", str(path)])
    return path


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    main(["slides", str(folder / "loans.html"), *options_for(loans(), folder)])
    return folder / "loans.html"


def visible_text(page):
    return page.locator("main").inner_text()


def test_keys_and_a_clicker_step_through_it_with_no_network(page, troll2):
    page.goto(troll2.as_uri())
    expect(page.locator(SHOWN)).to_contain_text("The idea")
    for key in ["ArrowRight", "PageDown", "ArrowDown"] * 5:
        page.keyboard.press(key)
    assert "3.42" in visible_text(page)
    page.keyboard.press("PageUp")
    page.get_by_role("button", name="Back").click()
    page.reload()
    expect(page.locator(SHOWN)).to_contain_text("Step 2C, round 2")
    assert "3.42" not in visible_text(page)
    assert page.refused == []


def test_a_hidden_result_stays_hidden_until_the_next_press(page, troll2):
    page.goto(f"{troll2.as_uri()}#3")
    page.get_by_role("button", name="Hide results").click()
    for result in "1.91", "0.69", "0.33":
        assert result not in visible_text(page)
        page.keyboard.press("PageDown")
        assert result in visible_text(page)
        page.keyboard.press("PageDown")


def test_it_prints_one_slide_a_page_and_cuts_nothing_off(page, troll2, own):
    for path, slides in (troll2, 13), (own, 12):
        page.goto(path.as_uri())
        assert page.evaluate(CUT_OFF) == []
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) == slides
        page.emulate_media(media="print")
        assert page.locator("h2:visible").count() == slides
        page.emulate_media(media="null")


def test_a_teachers_words_stay_text_and_troll_2_is_gone(page, own):
    page.goto(own.as_uri())
    assert STATUS in visible_text(page)
    assert page.locator("main :is(i, u), th b").count() == 0
    assert not re.search(TROLL_2_WORDS, own.read_text("utf-8"))


def test_it_replaces_its_own_file_and_no_other(troll2, own, tmp_path):
    path = tmp_path / "slides.html"
    path.write_bytes(own.read_bytes())
    main(["slides", str(path)])
    assert path.read_bytes() == troll2.read_bytes()
    for mine in b"", b"my page", own.read_bytes().replace(b"Input", b"Data"):
        path.write_bytes(mine)
        with pytest.raises(SystemExit, match="is in the way"):
            main(["slides", str(path)])
        assert path.read_bytes() == mine
    with pytest.raises(SystemExit, match=r"ends in \.html"):
        main(["slides", str(tmp_path / "slides.pdf")])
    assert list(tmp_path.iterdir()) == [path]
