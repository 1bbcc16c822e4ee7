"""The walkthrough's slides: for each step, its formula, its numbers and its picture."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import pandas as pd

from gbclass import formulas
from gbclass.drawing.frame import Frame, Table
from gbclass.drawing.typeset import typeset
from gbclass.drawing.words import count, num, signed, sub, verdict
from gbclass.model.estimator import GradientBoost
from gbclass.views import arithmetic, curves, trees
from gbclass.views.friedman import LOOP, STEPS, Step
from gbclass.views.history import log_odds_by_round, paths, total_losses

MOST_QUESTIONS = 4  # As many as fit on a slide.


class Place(NamedTuple):
    """A step of the algorithm, by its key in `STEPS`, and its round if it has one."""

    step: str
    m: int = 0


def places(M: int) -> list[Place]:
    rounds = [Place(step, m) for m in range(1, M + 1) for step in STEPS if step[0] == "2"]
    return [Place("input"), Place("loss"), Place("1"), *rounds, Place("3")]


@dataclass(frozen=True)
class Example:
    """A table of people, the model fitted to it, and a new person."""

    X: pd.DataFrame
    y: pd.Series
    new: dict[str, Any]
    model: GradientBoost


def algorithm_html(place: Place, M: int) -> str:
    """The algorithm, with the current line marked."""
    lines = []
    for key, step in STEPS.items():
        if key == "2A":
            now = f"Round m = {place.m} of {M}" if place.m else f"M = {M}"
            lines.append(f"<li><b>Step 2</b> {LOOP}<small>{now}</small></li>")
        marks = ' class="gb-inner"' * (key[0] == "2") + ' aria-current="step"' * (key == place.step)
        lines.append(f"<li{marks}><b>{step.name.removeprefix('Step ' * (key[0] == '2'))}</b> ")
        lines.append(f"{step.words}</li>")
    return f'<ol class="gb-algorithm">{"".join(lines)}</ol>'


def formula_html(step: Step) -> str:
    return f'<div class="gb-formula">{typeset(step.formula, 32)}</div>'


def slide_html(example: Example, place: Place, M: int, solved: bool) -> str:
    step, frame = STEPS[place.step], slide(example, place, M, solved)
    when = f", round {place.m}" if place.m else ""
    return f"<h2>{step.name}{when}: {step.words}</h2>{formula_html(step)}{frame.html()}"


def slide(example: Example, place: Place, M: int, solved: bool = True) -> Frame:
    """One step. Unsolved, neither its numbers nor its picture give the result away."""
    frame = SLIDES[place.step](example, place.m or M, solved)
    return frame if solved or not frame.table else replace(frame, table=frame.table.unsolved())


def _input(example: Example, _m: int, solved: bool) -> Frame:
    y = example.model.y_
    sentence = f"These {len(y)} people include {count(y.sum(), 'fan')}. y is 1 for a fan, else 0."
    return Frame(
        sentence if solved else "Write each label as a number: 1 for a fan, else 0.",
        [curves.dots("Blue loves Troll 2, and red does not", y)],
        arithmetic.people(example.X, example.y),
    )


def _loss(example: Example, _m: int, solved: bool) -> Frame:
    y = example.model.y_
    gaps = list(map(num, formulas.loss(y, example.model.initial_log_odds_))) * solved
    return Frame(
        "With p for the probability, this is −log(p) for a fan and −log(1 − p) for the rest. "
        + (f"Try p = {num(y.mean())} for everyone." if solved else "What does each person lose?"),
        [curves.dots("A wider gap costs more loss", y, y.mean(), gaps)],
        arithmetic.losses(y, y.mean()),
    )


def _first_guess(example: Example, _m: int, solved: bool) -> Frame:
    model = example.model
    return Frame(
        f"Everyone starts at F₀ = {num(model.initial_log_odds_)}, where the total loss is least."
        if solved
        else "Which single guess has the least total loss?",
        [curves.total_loss(model.y_, model.initial_log_odds_, solved)],
        arithmetic.initial_log_odds(model),
    )


def _residuals(example: Example, m: int, solved: bool) -> Frame:
    model, this = example.model, example.model.rounds_[m - 1]
    p, gaps = formulas.probability(this.log_odds_before), list(map(signed, this.residuals))
    return Frame(
        f"Each p is the probability for the log-odds F{sub(m - 1)}. "
        "The residual says which way to push, and how hard."
        if solved
        else "How far is each prediction from the truth?",
        [curves.dots("A residual is the gap from p to y", model.y_, p, gaps * solved)],
        arithmetic.residuals(model, m),
    )


def _tree(example: Example, m: int, solved: bool) -> Frame:
    tree = example.model.rounds_[m - 1].tree
    if not tree.splits:
        return Frame("No question tells these residuals apart.", [trees.residual_tree(tree)])
    candidates = tree.candidates()
    ranked = sorted(candidates, key=lambda c: (c.split != tree.splits[0], round(c.error, 9)))
    shown = [each for each in candidates if each in ranked[:MOST_QUESTIONS]]
    full = arithmetic.splits(tree, shown)  # Its column of working is too much for a slide.
    header, *rows = [(*row[:2], row[-1]) for row in (full.header, *full.rows)]
    table = Table(header, rows, full.marked)
    if not solved:
        picture = curves.residual_dots(example.model.y_, tree.residuals)
        return Frame("Which question leaves the least squared error?", [picture], table)
    ties = len(tree.best_candidates())
    return Frame(
        f"“{tree.questions[0]}” leaves the least squared error"
        + (f". It is the first of {ties} that tie" if ties > 1 else "")
        + (f". These are the best {len(shown)} of {len(ranked)}." if shown != candidates else "."),
        [trees.residual_tree(tree, f"Tree {m}")],
        table,
    )


def _leaf_outputs(example: Example, m: int, solved: bool) -> Frame:
    return Frame(
        "Each output is the bottom of the parabola that stands in for the leaf's loss."
        if solved
        else "By how much should each leaf change the log-odds?",
        [trees.round_tree(example.model.rounds_[m - 1], solved=solved)],
        arithmetic.leaf_outputs(example.model, m),
    )


def _update(example: Example, m: int, solved: bool) -> Frame:
    model, losses = example.model, total_losses(example.model)
    table = arithmetic.updates(model, m)
    if not solved:
        picture = trees.round_tree(model.rounds_[m - 1])
        return Frame("Who gets better, and who gets worse?", [picture], table)
    sentence = f"The total loss goes from {num(losses[m - 1])} to {num(losses[m])}."
    return Frame(sentence, [paths(model.y_, log_odds_by_round(model)[: m + 1], m)], table)


def _prediction(example: Example, M: int, solved: bool) -> Frame:
    why = example.model.explain(example.new).after(M)
    popcorn, age, color = example.new.values()
    who = (
        f"The new person {'likes' if popcorn == 'Yes' else 'does not like'} popcorn, is {age:g}, "
        f"and likes {color.lower()}. "
    )
    outcome = f"With {count(M, 'tree')}, we predict: {verdict(why.log_odds > 0)}."
    return Frame(
        who + (outcome if solved else "Does this person love Troll 2?"),
        [curves.s_curve(why.log_odds if solved else None, 8, 0.5)],
        arithmetic.prediction(why, example.model.learning_rate),
    )


SLIDES = dict(
    zip(
        STEPS,
        [_input, _loss, _first_guess, _residuals, _tree, _leaf_outputs, _update, _prediction],
        strict=True,
    )
)
