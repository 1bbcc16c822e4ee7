"""The walkthrough's slides: for each step, its formula, its numbers and its picture."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from gbclass import formulas
from gbclass.drawing.frame import Frame, Table
from gbclass.drawing.typeset import typeset
from gbclass.drawing.words import count, num, sub
from gbclass.example import Example
from gbclass.model.estimator import GradientBoost
from gbclass.views import arithmetic, gaps, loss_curves, scales, trees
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
class Worked:
    """An example, and the model that is fitted to it."""

    example: Example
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


def slide_html(worked: Worked, place: Place, M: int, solved: bool) -> str:
    step, frame = STEPS[place.step], slide(worked, place, M, solved)
    when = f", round {place.m}" if place.m else ""
    return f"<h2>{step.name}{when}: {step.words}</h2>{formula_html(step)}{frame.html()}"


def slide(worked: Worked, place: Place, M: int, solved: bool = True) -> Frame:
    """One step. Unsolved, neither its numbers nor its picture give the result away."""
    frame = SLIDES[place.step](worked, place.m or M, solved)
    return frame if solved or not frame.table else replace(frame, table=frame.table.unsolved())


def _input(worked: Worked, _m: int, solved: bool) -> Frame:
    y = worked.model.y_
    sentence = f"These {len(y)} people include {count(y.sum(), 'fan')}. y is 1 for a fan, else 0."
    return Frame(
        sentence if solved else "Write each label as a number: 1 for a fan, else 0.",
        [gaps.labels_as_numbers(worked.example)],
        arithmetic.input_table(worked.example),
    )


def _loss(worked: Worked, _m: int, solved: bool) -> Frame:
    y = worked.model.y_
    return Frame(
        "With p for the probability, this is −log(p) for a fan and −log(1 − p) for the rest. "
        + (f"Try p = {num(y.mean())} for everyone." if solved else "What does each person lose?"),
        [loss_curves.loss_heights(y.mean(), solved)],
        arithmetic.losses(y, y.mean()),
    )


def _first_guess(worked: Worked, _m: int, solved: bool) -> Frame:
    model = worked.model
    return Frame(
        f"Everyone starts at F₀ = {num(model.initial_log_odds_)}, where the total loss is least."
        if solved
        else "Which single guess has the least total loss?",
        [loss_curves.total_loss(model.y_, model.initial_log_odds_, solved)],
        arithmetic.initial_log_odds(model),
    )


def _residuals(worked: Worked, m: int, solved: bool) -> Frame:
    model, this = worked.model, worked.model.rounds_[m - 1]
    p = formulas.probability(this.log_odds_before)
    return Frame(
        f"Each p is the probability for the log-odds F{sub(m - 1)}. "
        "The residual says which way to push, and how hard."
        if solved
        else "How far is each prediction from the truth?",
        [gaps.residual_gaps(worked.example, p, solved)],
        arithmetic.residuals(model, m),
    )


def _tree(worked: Worked, m: int, solved: bool) -> Frame:
    tree = worked.model.rounds_[m - 1].tree
    if not tree.questions:
        return Frame("No question tells these residuals apart.", [trees.residual_tree(tree)])
    candidates = tree.candidates()
    ranked = sorted(candidates, key=lambda c: (not c.is_chosen, round(c.error, 9)))
    shown = [each for each in candidates if each in ranked[:MOST_QUESTIONS]]
    full = arithmetic.splits(tree, shown)  # Its column of working is too much for a slide.
    header, *rows = [(*row[:2], row[-1]) for row in (full.header, *full.rows)]
    table = Table(header, rows, full.marked)
    if not solved:
        picture = gaps.residual_dots(worked.example, tree.residuals)
        return Frame("Which question leaves the least squared error?", [picture], table)
    ties = len(tree.best_candidates())
    return Frame(
        f"“{tree.questions[0]}” leaves the least squared error"
        + (f". It is the first of {ties} that tie" if ties > 1 else "")
        + (f". These are the best {len(shown)} of {len(ranked)}." if shown != candidates else "."),
        [trees.residual_tree(tree, f"Tree {m}")],
        table,
    )


def _leaf_outputs(worked: Worked, m: int, solved: bool) -> Frame:
    return Frame(
        "Each output is the bottom of the parabola that stands in for the leaf's loss."
        if solved
        else "By how much should each leaf change the log-odds?",
        [trees.round_tree(worked.model.rounds_[m - 1], solved=solved)],
        arithmetic.leaf_outputs(worked.model, m),
    )


def _update(worked: Worked, m: int, solved: bool) -> Frame:
    model, losses = worked.model, total_losses(worked.model)
    table = arithmetic.updates(model, m)
    if not solved:
        picture = trees.round_tree(model.rounds_[m - 1])
        return Frame("Who gets better, and who gets worse?", [picture], table)
    sentence = f"The total loss goes from {num(losses[m - 1])} to {num(losses[m])}."
    return Frame(sentence, [paths(worked.example, log_odds_by_round(model)[: m + 1], m)], table)


def _prediction(worked: Worked, M: int, solved: bool) -> Frame:
    why = worked.model.explain(worked.example.new_row).after(M)
    popcorn, age, color = worked.example.new_row.values()
    who = (
        f"The new person {'likes' if popcorn == 'Yes' else 'does not like'} popcorn, is {age:g}, "
        f"and likes {color.lower()}. "
    )
    outcome = f"With {count(M, 'tree')}, we predict: {worked.example.verdict(why.log_odds > 0)}."
    return Frame(
        who + (outcome if solved else "Does this person love Troll 2?"),
        [scales.s_curve(why.log_odds if solved else None, 8, 0.5)],
        arithmetic.prediction(why, worked.model.learning_rate, worked.example),
    )


SLIDES = dict(
    zip(
        STEPS,
        [_input, _loss, _first_guess, _residuals, _tree, _leaf_outputs, _update, _prediction],
        strict=True,
    )
)
