"""The site's two options: Python in the page, and notebooks that install gbclass."""

import os
import shutil
import sys

import nbformat
import pytest
from course import NOTEBOOKS, ROOT
from IPython.core.inputtransformer2 import TransformerManager
from playwright.sync_api import expect
from sites import answer, build, exercises_in, form, served

import gbclass as gb
from gbclass import cli, exercises
from gbclass.classroom.site import downloads
from gbclass.exercises.function import Function

REPOSITORY = "https://example.org/you/gbclass.git"
LESSON = "12-build-it-yourself"
NO_NPM = "npm is not installed, so the site cannot be built with --python."


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    if not shutil.which("npm"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_NPM)
    return build(tmp_path_factory.mktemp("site"), "--python", "--repository", REPOSITORY)


@pytest.fixture(scope="module")
def address(site):
    with served(site) as address:
        yield address


def test_a_student_builds_the_booster_in_the_page(page, site, address):
    assert sum(path.stat().st_size for path in site.rglob("*")) < 60e6
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(f"{address}/{LESSON}.html")
    assert not any("/python/" in url for url in asked)

    first = form(page, "my-probability")
    verdict = answer(first, "def probability(F):\n    print('F has', len(F))\n    return np.exp(F)")
    expect(verdict).to_contain_text("Loading Python")
    expect(first.get_by_role("progressbar")).to_be_visible()
    expect(verdict).to_contain_text("Those are the odds", timeout=90_000)
    expect(first.locator("pre")).to_contain_text("F has 5")

    # This solution calls probability, and it is the student's own that it gets.
    residuals = form(page, "my-residuals")
    expect(answer(residuals, gb.solution("my-residuals"))).to_contain_text("Not yet")
    expect(answer(first, "def probability(F)\n    return F")).to_contain_text("cannot read line 1")
    expect(answer(residuals, gb.solution("my-residuals"))).to_contain_text(
        "That line is: return y - probability(F) Your probability, above, has an error"
    )

    for name in exercises_in(LESSON):
        expect(answer(form(page, name), gb.solution(name))).to_contain_text("Right")
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.locator("form[data-cell] pre")).to_contain_text("log-odds 3.42")
    expect(page.locator(".current > a .gb-tick")).to_have_text("✔")
    assert any("pyodide.asm.wasm" in url for url in asked)
    assert all(url.startswith((address, "data:", "blob:")) for url in asked)


def test_an_endless_loop_can_be_stopped_and_loses_no_typing(page, address):
    page.goto(f"{address}/00-start-here.html")
    exercise = form(page, "odds-to-probability")
    editor, verdict = exercise.locator("textarea"), exercise.locator("output")
    editor.fill("")
    editor.press_sequentially("def odds_to_probability(odds):\nwhile True:\nprint(odds)\n")
    editor.press("Backspace")
    editor.press_sequentially("return 1")
    typed = "def odds_to_probability(odds):\n    while True:\n        print(odds)\n    return 1"
    expect(editor).to_have_value(typed)
    editor.press("Shift+Enter")
    expect(verdict).to_contain_text("Running", timeout=90_000)
    exercise.get_by_role("button", name="Stop").click()
    expect(verdict).to_contain_text("Stopped")

    expect(editor).to_have_value(typed)
    # The lesson's own function, probability, is there to be called.
    answer(exercise, "def odds_to_probability(odds):\n    return probability(np.log(odds))")
    expect(verdict).to_contain_text("Right", timeout=90_000)

    editor.fill(typed)
    page.reload()
    expect(editor).to_have_value(typed)


def test_every_function_of_the_course_passes_in_the_page_with_its_solution(page, address):
    """Each page's editors go to one Python, since starting it takes seconds."""
    requests = {}
    for lesson in NOTEBOOKS:
        names = [name for name in exercises_in(lesson) if is_function(name)]
        if names:
            page.goto(f"{address}/{lesson}.html")
        for name in names:
            form(page, name).locator("textarea").fill(gb.solution(name))
            editors = page.evaluate("editors.map(describe)")
            requests[name] = editors[: [each["name"] for each in editors].index(name) + 1]
    assert set(requests) == set(filter(is_function, exercises.names()))

    page.evaluate("() => { window.worker = new Worker('python/worker.js', { type: 'module' }) }")
    for name, editors in requests.items():
        reply = page.evaluate(
            """editors => new Promise(resolve => {
                worker.onmessage = ({ data }) => data.progress || resolve(data);
                worker.postMessage(editors);
            })""",
            editors,
        )
        assert reply.get("verdict", {}).get("correct"), (name, reply)


def is_function(name):
    return isinstance(exercises.find(name), Function)


def test_python_that_does_not_load_is_told_and_the_check_can_be_tried_again(page, address):
    page.context.route("**/pyodide.mjs", lambda route: route.abort())
    page.goto(f"{address}/{LESSON}.html")
    first = form(page, "my-probability")
    expect(answer(first, gb.solution("my-probability"))).to_contain_text("did not load")
    expect(first.get_by_role("button", name="Check")).to_be_enabled()


def test_from_a_folder_an_editor_says_how_to_run_it(page, site):
    page.goto((site / f"{LESSON}.html").as_uri())
    expect(page.get_by_text("python -m http.server").first).to_be_visible()
    expect(page.get_by_role("button", name="Check")).to_have_count(0)
    expect(page.get_by_text("Solution", exact=True).first).to_be_visible()


def refusal(folder, *options):
    """The one line with which the build stops, having made nothing."""
    with pytest.raises(SystemExit) as stopped:
        cli.main(["site", str(folder), *options])
    assert not folder.exists()
    [line] = str(stopped.value).splitlines()
    return line


def test_with_no_npm_the_build_says_so_and_changes_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "needs npm" in refusal(tmp_path / "site", "--python")


@pytest.mark.skipif(not shutil.which("npm"), reason=NO_NPM)
def test_with_no_network_the_build_says_so_and_changes_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("npm_config_offline", "true")
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "empty"))
    assert "needs the network" in refusal(tmp_path / "site", "--python")


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("", "takes a git URL"),
        ("git@example.org:you/gbclass.git", "takes a git URL"),
        ("https://example.org/my course.git", "no spaces"),
        ("https://example.org/$HOME.git", "takes a git URL"),
        ("https://you:secret@example.org/gbclass.git", "password"),
        ("https://secret@example.org/gbclass.git", "password"),
    ],
)
def test_a_repository_that_would_not_install_or_would_leak_is_refused(tmp_path, url, cause):
    line = refusal(tmp_path / "site", "--repository", url)
    assert cause in line
    assert "secret" not in line


def test_a_local_repository_gets_the_host_that_an_older_pip_wants():
    assert downloads.git_url("file:///course/gbclass") == "file://localhost/course/gbclass"


def test_each_notebook_gains_one_first_cell(site):
    for path in (site / "notebooks").glob("*.ipynb"):
        notebook = nbformat.read(path, as_version=4)
        nbformat.validate(notebook)
        install, *rest = notebook.cells
        assert rest == nbformat.read(ROOT / "notebooks" / path.name, as_version=4).cells
        assert f"git+{REPOSITORY}" in install.source
        assert ("[libraries]" in install.source) == path.name.startswith("10")


@pytest.mark.parametrize("is_installed", [True, False])
def test_the_first_cell_installs_only_what_is_missing(monkeypatch, is_installed):
    ran = []

    class Shell:
        def run_line_magic(self, name, line):
            ran.append(f"{name} {line}")

    if not is_installed:
        monkeypatch.setitem(sys.modules, "gbclass", None)
    cell = downloads.INSTALL.format(package="gbclass", url=REPOSITORY)
    exec(TransformerManager().transform_cell(cell), {"get_ipython": Shell})
    assert ran == ([] if is_installed else [f'pip install --quiet "gbclass @ git+{REPOSITORY}"'])
