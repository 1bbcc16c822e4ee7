"""The walkthrough's table of people, for a teacher to edit."""

from collections.abc import Callable
from math import nan
from typing import Any

import ipywidgets as widgets
import pandas as pd

from gbclass.explorers import runner
from gbclass.tables.shipped import NEW_PERSON, load_troll2

MOST_PEOPLE = 8  # As many as fit on a slide.
COLORS = ["Blue", "Green", "Red", "Yellow"]
HEADER = "<span>popcorn</span><span>age</span><span>color</span><span>Troll 2</span>"


class Person(widgets.HBox):
    """One row. The new person has no label, and cannot be removed."""

    def __init__(self, popcorn: str, age: int, color: str, loves: str | None = None):
        self.name = widgets.Label()
        self.fields = [
            widgets.Dropdown(options=["Yes", "No"], value=popcorn, description="likes popcorn"),
            widgets.Text(str(age), description="age", continuous_update=False),
            widgets.Dropdown(options=COLORS, value=color, description="favorite color"),
        ]
        self.remove = widgets.Button(description="×", tooltip="Remove this person")
        if loves:
            label = widgets.Dropdown(
                options=["Yes", "No"], value=loves, description="loves Troll 2"
            )
            self.fields.append(label)
        else:
            self.remove.layout.display = "none"
        super().__init__([self.name, *self.fields, self.remove])
        self.add_class("gb-person")

    def read(self, who: str) -> list[Any]:
        popcorn, typed, *rest = (field.value for field in self.fields)
        try:
            age = float(typed.replace(",", "."))
        except ValueError:
            age = nan
        if not 0 <= age <= 120:
            raise ValueError(
                f"The age of {who} must be a number from 0 to 120, not “{typed[:12]}”."
            )
        return [popcorn, age, *rest]


class Editor(widgets.VBox):
    """Calls `accept(X, y, new)` after each good edit, and explains each bad one."""

    def __init__(self, accept: Callable[[pd.DataFrame, pd.Series, dict[str, Any]], None]):
        self.accept = accept
        self.people, self.message = widgets.VBox(), widgets.HTML()
        self.new = self._watched(Person(*NEW_PERSON.values()))
        self.new.name.value = "new"
        self.add, reset = (widgets.Button(description=d) for d in ("Add a person", "Start again"))
        self.add.on_click(lambda _: self._set([*self.people.children, self._another()]))
        reset.on_click(lambda _: self.reset())
        header = widgets.HTML(f'<div class="gb-person">{HEADER}</div>')
        super().__init__(
            [header, self.people, self.new, widgets.HBox([self.add, reset]), self.message]
        )

    def reset(self) -> None:
        X, y = load_troll2()
        rows = X.assign(loves=y).itertuples(index=False)
        self._set([self._watched(Person(*row)) for row in rows])
        for field, value in zip(self.new.fields, NEW_PERSON.values(), strict=True):
            field.value = str(value)

    def _another(self) -> Person:
        return self._watched(Person("Yes", 30, "Green", "No"))

    def _watched(self, person: Person) -> Person:
        for field in person.fields:
            field.observe(lambda _: self._check(), "value")
        person.remove.on_click(
            lambda _: self._set([each for each in self.people.children if each is not person])
        )
        return person

    def _set(self, people: list[Person]) -> None:
        before, self.people.children = self.people.children, people[:MOST_PEOPLE]
        for gone in {*before, *people} - set(self.people.children):
            runner.close(gone)
        for number, person in enumerate(self.people.children, 1):
            person.name.value = str(number)
        self.add.disabled = len(people) >= MOST_PEOPLE
        self._check()

    def _check(self) -> None:
        try:
            rows = [each.read(f"person {each.name.value}") for each in self.people.children]
            new = dict(zip(NEW_PERSON, self.new.read("the new person"), strict=True))
            X = pd.DataFrame(rows, columns=[*NEW_PERSON, "loves"])
            y = X.pop("loves")
            if y.nunique() < 2:
                raise ValueError("Someone must love Troll 2, and someone must not.")
            self.accept(X, y, new)
            self.message.value = ""
        except Exception as error:
            self.message.value = runner.error_html(
                ValueError(f"{error} The last good table stays.")
            )
