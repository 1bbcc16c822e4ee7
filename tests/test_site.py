"""The site as `gbclass site DIR` builds it, opened from its folder with the network off."""

import re
from itertools import product
from pathlib import Path
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname

import pytest
from course import NOTEBOOKS, ROOT
from playwright.sync_api import expect
from sites import answer, build, exercises_in, form, wait_until_stored

import gbclass as gb
from gbclass import exercises, explorers
from gbclass.exercises.choice import Choice
from gbclass.exercises.function import Function
from gbclass.exercises.table_steps import practice_tables
from gbclass.explorers.lesson07_practice import FIRST_SEED

PAGES = [name for name in NOTEBOOKS if name != "walkthrough"]
AS_PEOPLE_TYPE = ["−0.75", "-0,75", "-3/4", " – 3 / 4 ", "+1.10", ".5", "2.", "1,5/2", "72"]
NO_NUMBERS = ["", "one", "1/0", "1.2.3", "1e-1", "--1", "0x1", "1 2", "<b>1</b>", "٣", "3/-4"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (folder / "mine.txt").write_text("mine")
    return build(folder)


@pytest.fixture
def visit(page, site):
    """Open a page, and wait until its sliders work."""

    def visit(name):
        page.goto((site / f"{name}.html").as_uri())
        expect(page.locator(".gb-explorer:not(.gb-ready), .gb-question:empty")).to_have_count(0)

    return visit


def test_the_site_is_light_and_leaves_other_files_alone(site):
    assert sum(path.stat().st_size for path in site.rglob("*")) < 60e6
    assert (site / "mine.txt").read_text() == "mine"


@pytest.mark.parametrize("name", ["index", *PAGES])
def test_a_page_works_offline_on_a_phone(page, site, visit, name):
    loaded, errors = [], []
    page.on("request", lambda request: loaded.append(request.url))
    page.on("pageerror", errors.append)
    page.set_viewport_size({"width": 375, "height": 700})
    visit(name)
    assert (page.refused, errors) == ([], [])
    files = {Path(url2pathname(urlsplit(url).path)) for url in loaded if url.startswith("file:")}
    assert sum(file.stat().st_size for file in files) < 2e6
    assert page.evaluate("document.documentElement.scrollWidth") <= 375

    article = page.locator("article").first
    prose = " ".join(article.locator("p, li, td, summary, .gb-display").all_text_contents())
    assert not re.search(r"\$|\\[a-z(]|Not answered", prose)
    if name != "11-your-own-data":  # That one needs a notebook, and says so.
        assert not re.search(r"Shift\+Enter|Run All|[Rr]un (the|this|that) cell|gb\.hint", prose)
    heights = article.locator(".gb-math").evaluate_all("all => all.map(e => e.clientHeight)")
    assert max(heights, default=0) < 110
    assert page.locator("article details[open], article img:not([alt*=' '])").count() == 0
    for link in re.findall(r'href="([^"#:]+)["#]', (site / f"{name}.html").read_text("utf-8")):
        assert (site / unquote(link).partition("?")[0]).exists()

    live = page.locator(".gb-explorer").all()
    assert live or "10" <= name != "index"
    for explorer in live:
        for control in explorer.locator("input, select").all():
            control.press("Home")
            first = explorer.locator(".gb-canvas").inner_html()
            control.press("End")
            assert explorer.locator(".gb-canvas").inner_html() != first


@pytest.mark.parametrize("name", PAGES)
def test_every_explorer_and_exercise_of_a_lesson_is_on_its_page(site, name):
    html = (site / f"{name}.html").read_text("utf-8")
    to_answer = [e for e in exercises_in(name) if not isinstance(exercises.find(e), Function)]
    assert re.findall(r'data-exercise="(.*?)"', html) == to_answer
    assert html.count("<summary>Solution") == len(exercises_in(name))

    notebook = (ROOT / "notebooks" / f"{name}.ipynb").read_text("utf-8")
    called = set(re.findall(r'"explorers\.(\w+)\(\)', notebook)) - {"own_data", "practice"}
    assert set(re.findall(r'class="gb-explorer" id="gb-(\w+)"', html)) == called


def test_sliders_show_the_very_frames_that_python_draws(page, visit):
    visit("06-updates")
    updates = explorers.updates()
    nu, trees = updates.controls
    explorer = page.locator("#gb-updates")
    for i, j in product([0, 7, 19], [0, 3, 20]):
        explorer.get_by_label(nu.label, exact=True).fill(str(i))
        explorer.get_by_label(trees.label, exact=True).fill(str(j))
        drawn = updates.draw(nu.values[i], trees.values[j]).html()
        assert explorer.locator(".gb-canvas").evaluate(
            """(canvas, html) => {
                const wanted = document.createElement("div");
                wanted.innerHTML = html;
                return canvas.innerHTML == wanted.innerHTML;
            }""",
            drawn,
        )


def test_each_thing_to_try_in_lesson_07_can_be_done(page, visit):
    visit("07-predictions")
    explorer = page.locator("#gb-predictions")
    sentence, person = explorer.locator(".gb-sentence"), explorer.get_by_role("combobox")
    expect(sentence).to_contain_text("log-odds of 3.42, a probability of 0.97")
    for who, log_odds in ("other color", 3.42), ("aged 65", 1.03), ("aged 66", 3.42):
        person.select_option(label=person.get_by_text(who).inner_text())
        expect(sentence).to_contain_text(f"log-odds of {log_odds}")

    person.select_option(label="person 3: no popcorn, 44, blue")
    trees = explorer.get_by_role("slider", name="trees M")
    explorer.get_by_role("slider", name="learning rate").press("Home")
    trees.press("ArrowLeft")
    expect(sentence).to_contain_text(re.compile("log-odds of 0.62.*“loves"))  # log 2 − 0.1 × 0.75
    trees.press("End")
    expect(sentence).to_contain_text("“does not love")
    trees.fill("1")
    explorer.get_by_role("slider", name="threshold").press("ArrowRight")
    expect(sentence).to_contain_text("“does not love")


def test_after_back_the_handles_and_the_picture_agree(page, visit):
    visit("06-updates")
    trees = page.locator("#gb-updates").get_by_role("slider", name="trees M")
    trees.press("End")
    page.locator("article").get_by_role("link", name="07 · Predictions").click()
    page.wait_for_url("**/07-predictions.html")
    page.go_back()
    expect(page.locator("#gb-updates.gb-ready")).to_be_visible()
    expect(page.locator("#gb-updates .gb-sentence")).to_contain_text(
        f"After {trees.input_value()} trees"
    )


def test_a_verdict_comes_into_view(page, visit):
    visit("07-predictions")
    for each in form(page, "prediction"), page.locator(".gb-practice form"):
        each.evaluate("form => form.scrollIntoView({ block: 'end', behavior: 'instant' })")
        each.locator("input").fill("9")
        page.keyboard.press("Enter")
        expect(each.locator("output")).to_be_in_viewport(ratio=1)


def test_a_wrong_answer_has_its_mistake_named_and_a_right_one_passes(page, visit):
    visit("00-start-here")
    log_odds = form(page, "log-odds")
    expect(answer(log_odds, "3")).to_contain_text("Those are the odds")
    expect(answer(log_odds, "−11/10")).to_contain_text("The sign is turned")
    expect(answer(log_odds, "1,10")).to_have_text("Right.")
    log_odds.locator("input").press("5")
    expect(log_odds.locator("output")).to_be_empty()  # That verdict was for another answer.
    expect(answer(form(page, "odds-slider"), "same")).to_contain_text("the S curve bends")
    expect(answer(form(page, "odds-slider"), "second")).to_contain_text("Right.")
    assert page.refused == []


def answers_to_try(exercise):
    if isinstance(exercise, Choice):
        return ["", *exercise.choices]
    edges = [edge for band, _ in exercise.replies().bands for edge in band]
    near = [f"{edge + nudge:.20f}" for edge in edges for nudge in (-1e-9, 0, 1e-9)]
    return [*near, *(f"{i / 100:.2f}" for i in range(-300, 300, 7)), *AS_PEOPLE_TYPE, *NO_NUMBERS]


@pytest.mark.parametrize("name", [name for name in PAGES if exercises_in(name)])
def test_the_page_replies_just_as_gb_check_does(page, visit, name):
    visit(name)
    for each in page.locator("form[data-exercise]").all():
        exercise = exercises.find(each.get_attribute("data-exercise"))
        texts = answers_to_try(exercise)
        replies = each.evaluate(
            """(form, texts) => texts.map(text => {
                form.answer.value = text;
                form.requestSubmit();
                const output = form.querySelector("output");
                return [output.dataset.correct == "true", output.textContent];
            })""",
            texts,
        )
        assert replies == [[v.correct, v.message] for v in map(exercise.judge, texts)]


def right_answer(exercise):
    return exercise.right if isinstance(exercise, Choice) else f"{exercise.right:.2f}"


def test_answers_survive_a_reload_show_as_ticks_and_can_be_cleared(page, visit):
    visit("00-start-here")
    names = [each.get_attribute("data-exercise") for each in page.locator("article form").all()]
    tick = page.locator(".bd-sidebar-primary a", has_text="Start here").locator(".gb-tick")
    answer(form(page, "log-odds"), "1.1")
    answer(form(page, "odds-slider"), "same")
    wait_until_stored(page)
    page.reload()
    expect(form(page, "log-odds").locator("input")).to_have_value("1.1")
    expect(form(page, "odds-slider").locator("output")).to_contain_text("Not yet")
    expect(tick).to_have_text(f"1/{len(names)}")
    for name in names:
        answer(form(page, name), right_answer(exercises.find(name)))

    wait_until_stored(page)
    visit("index")
    expect(page.locator("article .gb-tick")).to_have_text("✔")
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.get_by_role("button", name="Clear my answers").click()
    expect(tick).to_have_text("✔")
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Clear my answers").click()
    expect(page.locator(".gb-tick")).to_have_count(0)
    wait_until_stored(page)
    page.go_back()
    expect(form(page, "log-odds").locator("input")).to_have_value("")


def test_answers_are_checked_in_a_browser_that_keeps_nothing(page, visit):
    page.add_init_script(
        """Object.defineProperty(window, "localStorage", {
            get() { throw new Error("Storage is turned off") },
        })"""
    )
    visit("00-start-here")
    expect(answer(form(page, "log-odds"), "1.1")).to_have_text("Right.")


def test_the_practice_table_can_be_worked_to_its_end(page, visit):
    visit("07-predictions")
    box = page.locator(".gb-practice")
    _, steps = next(practice_tables(FIRST_SEED))
    message, wrong = next(iter(steps[0].exercise.mistakes.items()))
    expect(answer(box.locator("form"), f"{wrong:.2f}")).to_contain_text(message)
    box.get_by_text("Solution").click()
    for number, step in enumerate(steps):
        if number == 3:
            wait_until_stored(page)
            page.reload()
        expect(box.locator(".gb-question")).to_contain_text(step.exercise.question)
        answer(box.locator("form"), right_answer(step.exercise))
    expect(box).to_contain_text("You were shown 1 step")
    expect(box.locator(".gb-working li")).to_have_count(len(steps))

    people = box.locator("table").inner_text()
    box.get_by_role("button", name="Another table").click()
    expect(box).to_contain_text("question 1 of")
    assert box.locator("table").inner_text() != people


def test_a_function_to_write_has_a_folded_solution_and_says_how_to_run_it(page, visit):
    visit("12-build-it-yourself")
    expect(page.get_by_text("download the notebook").first).to_be_visible()
    solution = page.locator("details pre").first
    expect(solution).to_be_hidden()
    page.get_by_text("Solution", exact=True).first.click()
    assert solution.inner_text().strip() == gb.solution("my-probability").strip()


def test_from_a_folder_the_download_link_saves_the_notebook(page, visit):
    visit("03-residuals")
    with page.expect_download() as started:
        page.get_by_text("Download this notebook").click()
    assert started.value.suggested_filename == "03-residuals.ipynb"
    assert started.value.path().read_bytes() == (ROOT / "notebooks/03-residuals.ipynb").read_bytes()


def test_a_stored_tree_is_legible_on_a_phone(page, visit):
    page.set_viewport_size({"width": 375, "height": 700})
    for name in "07-predictions", "08-real-data":
        visit(name)
        sizes = page.locator(".gb-still text").evaluate_all(
            "all => all.map(text => text.getAttribute('font-size') * text.getScreenCTM().a)"
        )
        assert min(sizes) >= 10


def test_the_home_page_leads_to_every_lesson_and_to_the_slides(page, visit):
    visit("index")
    links = page.locator("article .toctree-l1 > a").all()
    assert sorted(link.get_attribute("href") for link in links) == [f"{n}.html" for n in PAGES]
    page.get_by_role("link", name="the slides").click()
    expect(page.get_by_role("img").first).to_be_visible()
    assert page.url.partition("#")[0].endswith("slides.html")


def test_search_finds_a_lesson(page, site):
    page.goto((site / "search.html").as_uri() + "?q=Taylor")
    expect(page.locator("ul.search")).to_contain_text("Leaf outputs")
