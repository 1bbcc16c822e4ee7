"""What each step of the algorithm shows for an example: a sentence, pictures and arithmetic."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from gbclass import formulas
from gbclass.drawing.frame import Frame, Table
from gbclass.drawing.words import cell_text, count, decimals_for, num, sub
from gbclass.example import Example
from gbclass.explorers.walkthrough import pictures
from gbclass.model.estimator import GradientBoost
from gbclass.model.named_tree import Candidate
from gbclass.views import arithmetic, gaps, loss_curves, scales, trees
from gbclass.views.history import log_odds_by_round, paths, total_losses

MOST_QUESTIONS = 4  # As many as fit on a slide.
WIDE_ROW = 45  # In letters. A table with a longer row needs the whole slide.
MOST_LETTERS = 25  # Of labels side by side in a picture.


@dataclass(frozen=True)
class Scene:
    """One moment of the work on an example. Outside the rounds, m is the number of trees."""

    example: Example
    model: GradientBoost
    m: int
    solved: bool  # If not, neither the numbers nor the picture may give the result away.


def frame(step: str, scene: Scene) -> Frame:
    """`step` is a key of `friedman.STEPS`."""
    whole = SLIDES[step](scene)
    if scene.solved or whole.table is None:
        return whole
    return replace(whole, table=whole.table.unsolved())


def _input(scene: Scene) -> Frame:
    example = scene.example
    table = arithmetic.input_table(example)
    rule = f"y is 1 for “{example.yes}”, and 0 for “{example.no}”."
    sentence, picture = f"{rule} What is each y?", pictures.empty_labels(example)
    if scene.solved:
        sentence, picture = rule, gaps.labels_as_numbers(example)
    widest = max(len("".join(map(str, row))) for row in table.rows)
    return Frame(sentence, [picture] if widest <= WIDE_ROW else [], table)


def _loss(scene: Scene) -> Frame:
    y = scene.example.y
    rule = "With p for the probability, this is −log(p) if y is 1, and −log(1 − p) if y is 0."
    ask = f"Try p = {y.sum()}/{len(y)} for every {scene.example.word}"
    return Frame(
        f"{rule} {ask}." if scene.solved else f"{rule} {ask}: what is each loss?",
        [loss_curves.loss_heights(y.mean(), scene.solved)],
        arithmetic.losses(y, y.mean()),
    )


def _first_guess(scene: Scene) -> Frame:
    F, word = scene.model.initial_log_odds_, scene.example.word
    sentence = "Which single guess has the least total loss?"
    if scene.solved:
        sentence = f"Every {word} starts at F₀ = {num(F)}, where the total loss is least."
    picture = loss_curves.total_loss(scene.example.y, F, scene.solved)
    return Frame(sentence, [picture], arithmetic.initial_log_odds(scene.model))


def _residuals(scene: Scene) -> Frame:
    p = formulas.probability(scene.model.rounds_[scene.m - 1].log_odds_before)
    sentence = "How far is each prediction from the truth?"
    if scene.solved:
        sentence = (
            f"Each p is the probability for the log-odds F{sub(scene.m - 1)}. "
            "The residual says which way to push, and how hard."
        )
    # Where the numbers would run together in the picture, the table beside it has them.
    has_room = len(p) * (3 + decimals_for(scene.example.y - p)) <= MOST_LETTERS
    picture = gaps.residual_gaps(scene.example, p, scene.solved and has_room)
    return Frame(sentence, [picture], arithmetic.residuals(scene.model, scene.m))


def _tree(scene: Scene) -> Frame:
    tree = scene.model.rounds_[scene.m - 1].tree
    drawn = trees.residual_tree(tree, f"Tree {scene.m}")
    if not tree.questions:
        reason = "No question lowers the squared error by enough to measure"
        return Frame(f"{reason}, so this tree is a single leaf.", [drawn])

    candidates, tied = tree.candidates(), tree.best_candidates()
    ranked = sorted(candidates, key=lambda each: 0 if each in tied else each.error)
    shown = [each for each in candidates if each in ranked[:MOST_QUESTIONS]]
    if not scene.solved:
        picture = pictures.residual_dots(scene.example, tree.residuals)
        return Frame("Which question leaves the least squared error?", [picture], _errors(shown))
    sentence = f"“{tree.questions[0]}” leaves the least squared error."
    if len(tied) > 1:
        sentence += f" It is the first of {len(tied)} that tie."
    if len(shown) < len(candidates):
        sentence += f" These are the best {len(shown)} of {len(candidates)}."
    return Frame(sentence, [drawn], _errors(shown))


def _errors(candidates: Sequence[Candidate]) -> Table:
    """Late rounds leave tiny errors, which are then written with one power of ten."""
    largest = max(each.error for each in candidates)
    residuals = candidates[0].rows.residuals
    is_rounding_noise = largest < 1e-9 * np.sum(residuals**2)
    power = 0 if is_rounding_noise else pictures.power_for(largest)
    rows = []
    for each in candidates:
        who = ", ".join(map(str, np.flatnonzero(each.says_yes) + 1))
        error = num(each.error / 10.0**power) + pictures.times_ten_to(power)
        rows.append((each.question, who, error))
    chosen = [i for i, each in enumerate(candidates) if each.is_chosen]
    return Table(("question", "who says yes", "squared error"), rows, chosen)


def _leaf_outputs(scene: Scene) -> Frame:
    this = scene.model.rounds_[scene.m - 1]
    sentence = "Each output is the bottom of a parabola (dashed) that mimics the leaf's loss."
    if not scene.solved:
        sentence = "By how much should each leaf change the log-odds?"
    elif this.halvings.any():
        sentence = "Each output is its parabola's bottom, halved if that step would raise the loss."
    leaves = range(this.tree.n_leaves)
    return Frame(
        sentence,
        [pictures.leaf_parabola(scene.example, this, j, scene.solved) for j in leaves],
        arithmetic.leaf_outputs(scene.model, scene.m),
        table_after=0,
    )


def _update(scene: Scene) -> Frame:
    model, m = scene.model, scene.m
    table = arithmetic.updates(model, m)
    if not scene.solved:
        question = "Which predictions get better, and which get worse?"
        return Frame(question, [trees.round_tree(model.rounds_[m - 1])], table)
    losses = total_losses(model)[m - 1 : m + 1]
    before, after = (num(each, decimals_for(losses)) for each in losses)
    sentence = f"The total loss falls from {before} to {after}."
    if before == after:
        sentence = f"The total loss stays at about {after}."
    return Frame(sentence, [paths(scene.example, log_odds_by_round(model)[: m + 1], m)], table)


def _prediction(scene: Scene) -> Frame:
    example, model = scene.example, scene.model
    why = model.explain(example.new_row).after(scene.m)
    cells = zip(model.rounds_[0].columns.each, example.new_row.values(), strict=True)
    described = "; ".join(f"{column.phrase}: {cell_text(value)}" for column, value in cells)
    outcome = "What do we predict?"
    if scene.solved:
        outcome = f"With {count(scene.m, 'tree')}, we predict: {example.verdict(why.log_odds > 0)}."
    return Frame(
        f"A new {example.word} arrives ({described}). {outcome}",
        [scales.s_curve(why.log_odds if scene.solved else None, reach=8, threshold=0.5)],
        arithmetic.prediction(why, model.learning_rate, example),
    )


SLIDES = {
    "input": _input,
    "loss": _loss,
    "1": _first_guess,
    "2A": _residuals,
    "2B": _tree,
    "2C": _leaf_outputs,
    "2D": _update,
    "3": _prediction,
}
