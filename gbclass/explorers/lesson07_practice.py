"""The practice table of lesson 07: a whole round by hand, with each number checked."""

from html import escape
from importlib.resources import files
from secrets import randbits
from typing import Any

import ipywidgets as widgets

from gbclass import formulas
from gbclass.drawing.frame import AS_TYPED, CSS, Frame, Table
from gbclass.drawing.words import count, num
from gbclass.exercises.answers import read_number
from gbclass.exercises.choice import Choice
from gbclass.exercises.table_steps import Step, practice_tables
from gbclass.explorers.runner import App, row, style_sheet

OWN_CSS = files(__package__).joinpath("lesson07_practice.css").read_text(encoding="utf-8")
FIRST_SEED = 1266  # The first table is always the same, so that the stored lesson can show it.


class Practice(App):
    """A table of made-up people, one question at a time, and the working so far."""

    name = "practice"

    def __init__(self) -> None:
        self.question = widgets.HTML()
        # The box sends what was typed on Enter, and when the learner leaves it.
        self.box = widgets.Text(description="Your answer", continuous_update=False)
        self.box.style.description_width = "initial"
        self.box.observe(self.check, "value")
        self.check_button = widgets.Button(description="Check")
        self.check_button.on_click(self.check)
        self.hint_button = widgets.Button(description="Hint")
        self.hint_button.on_click(self.show_hint)
        self.working_button = widgets.Button(description="Show this step")
        self.working_button.on_click(self.show_step)
        self.another_button = widgets.Button(description="Another table")
        self.another_button.on_click(self.another_table)
        for button in self.check_button, self.hint_button, self.working_button, self.another_button:
            button.on_click(self.return_to_the_box)
        self.reply = widgets.HTML()
        self.sheet = widgets.HTML()

        controls = row([self.box, self.check_button, self.hint_button, self.working_button])
        parts = [self.question, controls, self.reply, self.sheet, self.another_button]
        self.widget = widgets.VBox([style_sheet(CSS + OWN_CSS), *parts])
        self.widget.add_class("gb-practice")
        self.start(FIRST_SEED)

    def start(self, seed: int) -> None:
        self.problem, self.steps = next(practice_tables(seed))
        self.answers: list[str] = []  # The learner's own, for the steps that are done.
        self.shown: set[int] = set()  # The steps whose working was asked for.
        self.say(
            "Type your answer, and press Enter. Two decimals are enough, and three keep you closer."
        )
        self.move_on()

    def another_table(self, _button: Any = None) -> None:
        self.start(randbits(64))

    def return_to_the_box(self, _button: Any) -> None:
        """With the focus on a button, JupyterLab would take the next digit for a command."""
        self.box.send({"do": "focus"})  # This is box.focus(), which ipywidgets 7 lacks.

    @property
    def is_finished(self) -> bool:
        return len(self.answers) == len(self.steps)

    @property
    def step(self) -> Step:
        return self.steps[len(self.answers)]

    def check(self, _event: Any = None) -> None:
        typed = self.box.value
        if self.is_finished or not typed.strip():
            return
        step = self.step
        verdict = step.exercise.judge(typed)
        if not verdict.correct:
            self.say(f"✘ {typed}: {verdict.message}", "gb-wrong")
            return
        if isinstance(step.exercise, Choice):
            self.answers.append(self.problem.model.rounds_[0].tree.questions[0])
        else:
            self.answers.append(_as_carried(read_number(typed)))
        self.say(f"✔ Your last answer, {typed}: {verdict.message}", "gb-right")
        self.move_on()

    def show_hint(self, _button: Any = None) -> None:
        if not self.is_finished:
            self.say(self.step.exercise.hint)

    def show_step(self, _button: Any = None) -> None:
        if not self.is_finished:
            self.shown.add(len(self.answers))
            self.say(f"{self.step.exercise.solution}\nType the result to go on.")

    def say(self, text: str, look: str = "") -> None:
        self.reply.value = f'<p class="gb-reply {look} {AS_TYPED}" role="status">{escape(text)}</p>'

    def move_on(self) -> None:
        """Show the next question, or the finish."""
        # The box stays enabled, so that it keeps the focus.
        self.box.value = ""
        for button in self.check_button, self.hint_button, self.working_button:
            button.disabled = self.is_finished
        self.another_button.button_style = "primary" if self.is_finished else ""
        heading, text = self.heading(), self.sentence()
        self.question.value = (
            f'<p class="gb-question {AS_TYPED}"><b>{heading}</b><br>{escape(text)}</p>'
        )
        lines = [
            f"<li>{escape(step.label)}: <b>{escape(answer)}</b></li>"
            for step, answer in zip(self.steps, self.answers, strict=False)
        ]
        self.sheet.value = (
            f'<div class="gb-frame {AS_TYPED}"><div class="gb-table">{self.people().html()}</div>'
            f'<ul class="gb-working" aria-label="Your working">{"".join(lines)}</ul></div>'
        )

    def heading(self) -> str:
        if self.is_finished:
            return "You have worked a whole round."
        return f"Step {self.step.stage} · question {len(self.answers) + 1} of {len(self.steps)}"

    def sentence(self) -> str:
        if not self.is_finished:
            return self.step.exercise.question
        model = self.problem.model
        before = formulas.loss(self.problem.is_fan, model.initial_log_odds_).sum()
        fall = f"Your stump took the total loss from {num(before)} to {num(model.rounds_[0].loss)}."
        if self.shown:
            looks = count(len(self.shown), "step")
            return f"{fall} You were shown {looks}, so try another table on your own."
        return f"{fall} Every answer was your own."

    def people(self) -> Table:
        """The table, with the people that the current question is about marked."""
        X = self.problem.X
        header = ["person", *(name.replace("_", " ") for name in X.columns), "y"]
        rows = []
        for i, values in enumerate(X.itertuples(index=False)):
            rows.append([i + 1, *values, int(self.problem.is_fan[i])])
        if self.is_finished or len(self.step.rows) == len(rows):
            return Table(header, rows)
        return Table(header, rows, marked=self.step.rows)

    def still(self) -> Frame:
        sentence = f"Practice on {len(self.problem.y)} made-up people. {self.sentence()}"
        return Frame(sentence, table=self.people())


def _as_carried(answer: float) -> str:
    """An answer as the learner will carry it on: two decimals, or up to four if they gave more."""
    for digits in 2, 3:
        if answer == round(answer, digits):
            return num(answer, digits)
    return num(answer, 4)
