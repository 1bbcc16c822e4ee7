"""An exercise as a form. A number or a choice carries every reply that gb.check can give it."""

from dataclasses import asdict
from html import escape

from gbclass import exercises
from gbclass.classroom.site.assets import attribute
from gbclass.exercises.answers import TYPED_NUMBER
from gbclass.exercises.choice import Choice
from gbclass.exercises.number import Number

AS_TYPED = 'autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"'
CHECK = '<button type="submit">Check</button>'
RUN = '<button type="submit">Run</button>'
HOW_TO_CODE = (
    '<p class="gb-note gb-how">Write your code in place of the <code>...</code>, and press Check. '
    "It can use <code>np</code>, <code>gb</code>, <code>print</code> and the functions above.</p>"
)
NEEDS_PYTHON = (
    "This code cannot run here. To run it, download the notebook, at the top of this page, and "
    "open it in Jupyter."
)
NEEDS_SERVER = (
    "Or run <code>python -m http.server</code> in the site's folder, and open "
    "<code>localhost:8000</code>."
)
ON_PAPER = "Or write it on paper, and compare it with the solution."


def answer_form(name: str) -> str:
    """A box for a number, or a list for a choice."""
    exercise = exercises.find(name)
    assert isinstance(exercise, Number | Choice)
    return f'<form data-exercise="{name}">{answer_fields(exercise)}</form>{folds(exercise)}'


def answer_fields(exercise: Number | Choice) -> str:
    replies = f'name="answer" data-replies="{attribute(asdict(exercise.replies()))}"'
    if isinstance(exercise, Choice):
        options = "".join(f"<option>{escape(choice)}</option>" for choice in exercise.choices)
        field = (
            f'<select {replies} autocomplete="off"><option value="">choose</option>{options}'
            "</select>"
        )
    else:
        # A text box, because a phone's keypad for numbers may have no minus and no slash.
        field = (
            f'<input {replies} data-number="{escape(TYPED_NUMBER.pattern)}" '
            f'placeholder="a number" {AS_TYPED}>'
        )
    return f"<label>Your answer {field}</label>{CHECK}<output></output>"


def code_form(name: str, code: str, function: str, given: list[str]) -> str:
    """An editor that starts with `code`. `given` is the lesson's own code, which runs first."""
    identity = f'data-exercise="{name}" data-function="{function}"'
    editor = _editor(identity, f"Your function {function}", code, given, CHECK)
    return editor + folds(exercises.find(name))


def run_form(name: str, code: str, given: list[str]) -> str:
    """An editor for a cell that is no exercise, but tries out the learner's functions."""
    return _editor(f'data-cell="{name}"', "Code to run", code, given, RUN)


def _editor(identity: str, label: str, code: str, given: list[str], button: str) -> str:
    return (
        f'<form {identity} data-given="{attribute(given)}">'
        f'<textarea name="answer" aria-label="{label}" wrap="off" {AS_TYPED}>'
        f"{escape(code)}</textarea>"
        f'<div class="gb-run">{button}<button type="button" name="stop" hidden>Stop</button>'
        '<progress aria-label="Working" hidden></progress></div>'
        '<output></output><pre class="gb-printed" hidden></pre></form>'
        f'<p class="gb-note gb-needs-server">{NEEDS_PYTHON} {NEEDS_SERVER}</p>'
    )


def code_on_paper(name: str) -> str:
    """What stands under a function to write, on a site that has no Python."""
    return f'<p class="gb-note">{NEEDS_PYTHON} {ON_PAPER}</p>{folds(exercises.find(name))}'


def folds(exercise: exercises.Exercise) -> str:
    return (
        '<div class="gb-folds">'
        f"<details><summary>Hint</summary><p>{escape(exercise.hint)}</p></details>"
        f"<details><summary>Solution</summary><pre>{escape(exercise.solution)}</pre></details>"
        "</div>"
    )
