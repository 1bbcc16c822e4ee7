"""An example's table, for a teacher to edit."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from math import isfinite, nan
from typing import Any

import ipywidgets as widgets
import pandas as pd

from gbclass.drawing.frame import AS_TYPED
from gbclass.drawing.svg import shortened
from gbclass.drawing.words import cell_text
from gbclass.example import MOST_ROWS, Example
from gbclass.explorers import runner

MISSING = cell_text(None)
Texts = list[str]  # One row's cells, as they stand in the editor.


@dataclass(frozen=True)
class Field:
    """One column. It is chosen from `choices`, or else it is a number that is typed."""

    name: str
    choices: Mapping[str, Any] | None

    def widget(self, text: str) -> widgets.ValueWidget:
        name = escape(self.name, quote=False)  # ipywidgets 7 takes a description for HTML.
        if self.choices is None:
            return widgets.Text(text, description=name, continuous_update=False)
        return widgets.Dropdown(options=list(self.choices), value=text, description=name)

    def read(self, text: str, who: str) -> Any:
        if self.choices is not None:
            return self.choices[text]
        if text.strip() == MISSING:
            return nan
        # A comma is a decimal mark, except in 1,250, which could mean either of two numbers.
        plain = re.sub(r",(?!\d{3}$)", ".", text.strip()).replace("−", "-")
        try:
            number = float(plain)
        except ValueError:
            number = nan
        if not isfinite(number):
            raise ValueError(
                f"The {self.name} of {who} must be a number, such as 1250 or 1.25, "
                f"not “{shortened(text, 12)}”."
            )
        return number


def fields_of(example: Example, more_choices: Mapping[Any, Sequence[str]]) -> list[Field]:
    """One for each column, and last one for the label."""
    fields = []
    for column in example.model().rounds_[0].columns.each:
        cells = example.X[column.name]
        if not column.is_text and cells.dtype.kind in "iuf":
            fields.append(Field(column.phrase, choices=None))
            continue
        values = [*cells, example.new_row[column.name], *more_choices.get(column.name, ())]
        choices = {cell_text(value): value for value in values}
        fields.append(Field(column.phrase, dict(sorted(choices.items()))))
    no, yes = example.labels
    return [*fields, Field(example.target.replace("_", " "), {yes: True, no: False})]


class Row(widgets.HBox):
    """The new row has one text fewer, since it has no label, and it cannot be removed."""

    def __init__(self, fields: Sequence[Field], texts: Texts):
        self.fields = fields[: len(texts)]
        self.name = widgets.Label("new")
        self.cells = [field.widget(text) for field, text in zip(self.fields, texts, strict=True)]
        self.remove = widgets.Button(description="×", tooltip="Remove this row")
        self.remove.add_class("gb-remove")
        ending = [self.remove]
        if len(texts) < len(fields):
            self.remove.layout.visibility = "hidden"
            ending = [widgets.Label(), self.remove]
        super().__init__([self.name, *self.cells, *ending])
        self.add_class("gb-row")

    @property
    def texts(self) -> Texts:
        return [cell.value for cell in self.cells]

    def read(self, who: str) -> list[Any]:
        return [field.read(text, who) for field, text in zip(self.fields, self.texts, strict=True)]


class Editor(widgets.VBox):
    """Calls `on_edit` after each edit. `example` is the last good table, and `warning` says why
    the rows on show are not that table."""

    def __init__(
        self,
        first: Example,
        more_choices: Mapping[Any, Sequence[str]],
        on_edit: Callable[[], None],
    ):
        self.first, self.on_edit = first, on_edit
        self.fields = fields_of(first, more_choices)
        self.rows, self.new = widgets.VBox(), widgets.VBox()
        self.warning = widgets.HTML().add_class("gb-warning")
        self.add = widgets.Button(description=f"Add a {first.word}")
        self.reset = widgets.Button(description="Start again")
        names = "".join(f"<span>{escape(field.name)}</span>" for field in self.fields)
        header = widgets.HTML(f'<div class="gb-row {AS_TYPED}"><i></i>{names}<i></i></div>')
        super().__init__([header, self.rows, self.new, widgets.HBox([self.add, self.reset])])
        self.add_class("gb-editor")

        self.example, self.good = first, _texts_of(first)
        self._show(self.good)
        self.add.on_click(self._add)
        self.reset.on_click(lambda _: self.enter(_texts_of(first)))

    @property
    def texts(self) -> list[Texts]:
        """Every row on show, with the new row last."""
        return [row.texts for row in (*self.rows.children, *self.new.children)]

    def enter(self, texts: list[Texts]) -> None:
        self._show(texts)
        self._check()

    def _show(self, texts: list[Texts]) -> None:
        old = [*self.rows.children, *self.new.children]
        *rows, new = map(self._row, texts)
        self.new.children = [new]
        self._number(rows)
        for row in old:
            runner.close(row)

    def _row(self, texts: Texts) -> Row:
        row = Row(self.fields, texts)
        for cell in row.cells:
            cell.observe(lambda _: self._check(), "value")
        row.remove.on_click(lambda _: self._remove(row))
        return row

    def _number(self, rows: list[Row]) -> None:
        for number, row in enumerate(rows, 1):
            row.name.value = str(number)
        self.rows.children = rows
        self.add.disabled = len(rows) >= MOST_ROWS

    def _add(self, _button: widgets.Button) -> None:
        """Another row like the last, for the teacher to change."""
        rows = self.rows.children
        if len(rows) < MOST_ROWS:
            self._number([*rows, self._row(rows[-1].texts)])
            self._check()

    def _remove(self, row: Row) -> None:
        others = [each for each in self.rows.children if each is not row]
        label = row.texts[-1]
        if label not in [each.texts[-1] for each in others]:
            self._warn(f"That {self.first.word} stays, as the only one with the label “{label}”.")
            return
        self._number(others)
        runner.close(row)
        self._check()

    def _check(self) -> None:
        try:
            self.example = self._read()
            self.good = self.texts
            self.warning.value = ""
        except ValueError as error:
            self._warn(f"{error} The slides show the last good table.")
        self.on_edit()

    def _warn(self, words: str) -> None:
        self.warning.value = runner.error_html(ValueError(words))

    def _read(self) -> Example:
        first, word = self.first, self.first.word
        rows = [row.read(f"{word} {row.name.value}") for row in self.rows.children]
        new_row = self.new.children[0].read(f"the new {word}")
        y = [row.pop() for row in rows]
        if len(set(y)) < 2:
            raise ValueError(f"The table needs both “{first.yes}” and “{first.no}”.")
        index = pd.RangeIndex(1, len(rows) + 1, name=word)
        X = pd.DataFrame(rows, index=index, columns=first.X.columns)
        for column in first.model().rounds_[0].columns.each:
            if column.is_text:  # It stays text, even if only values such as "1" are left.
                X[column.name] = X[column.name].astype("category")
        new = dict(zip(first.X.columns, new_row, strict=True))
        edited = Example(X, pd.Series(y, index=index, name=first.target), new)
        edited.labels, edited.yes, edited.no = first.labels, first.yes, first.no
        return edited


def _texts_of(example: Example) -> list[Texts]:
    rows = []
    for cells, y in zip(example.X.itertuples(index=False), example.y, strict=True):
        rows.append([*map(cell_text, cells), example.labels[int(y)]])
    return [*rows, [cell_text(cell) for cell in example.new_row.values()]]
