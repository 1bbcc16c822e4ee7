"""The algorithm for a notebook: as the books write it, for our loss, and with Troll 2's numbers."""

from dataclasses import dataclass

import numpy as np

from gbclass import formulas
from gbclass.drawing.words import cell_text, num, operands
from gbclass.views import arithmetic
from gbclass.views.friedman import LOOP, ROUND, STEPS


@dataclass(frozen=True, repr=False)
class Markdown:
    source: str
    plain: str

    def _repr_markdown_(self) -> str:
        return self.source

    def __repr__(self) -> str:
        return self.plain


def algorithm() -> Markdown:
    """The steps for our loss, as one short table."""
    lines = ["| step | in words | in symbols | lesson |", "| :-- | :-- | :-- | :-- |"]
    for key, step in STEPS.items():
        if key == "2A":
            lines.append(f"| **Step 2** | **{LOOP}:** | | |")
        name = f"&emsp;{step.name}" if key in ROUND else f"**{step.name}**"
        link = f"[{step.lesson[:2]}]({step.lesson}.ipynb)"
        lines.append(rf"| {name} | {step.words} | $\displaystyle {step.formula}$ | {link} |")
    plain = "\n".join(f"{step.name}: {step.words}" for step in STEPS.values())
    return Markdown("\n".join(lines), plain)


def algorithm_line(*keys: str) -> Markdown:
    """Lines of the algorithm, such as "2A", each in three forms and with its symbols explained."""
    if unknown := [key for key in keys if key not in STEPS]:
        raise ValueError(f"There is no line {unknown[0]!r}. The lines are {list(STEPS)}.")
    numbers = troll2_numbers()
    lines = []
    for key in keys:
        step = STEPS[key]
        ours = "for us" if key in ("input", "2B") else "for our loss"  # No loss enters those two.
        lines += [
            f"| {step.name} | {step.words} |",
            "| :-- | :-- |",
            rf"| in the books | $\displaystyle {step.general}$ |",
            rf"| {ours} | $\displaystyle {step.formula}$ |",
            rf"| for Troll 2 | $\displaystyle {numbers[key]}$ |",
            "",
            *(f"- ${symbol}$: {meaning}." for symbol, meaning in step.symbols.items()),
            "",
            step.note,
            "",
        ]
    plain = "\n".join(f"{STEPS[key].name}: {STEPS[key].words}" for key in keys)
    return Markdown("\n".join(lines), plain)


def troll2_numbers() -> dict[str, str]:
    """Each line in LaTeX, with the numbers of person 1 in round 1."""
    from gbclass.example import troll2

    example = troll2()
    model = example.model()
    first, F0 = model.rounds_[0], model.initial_log_odds_
    F2 = model.rounds_[1].log_odds[0]
    fans, others = np.sum(example.y), np.sum(~example.y)
    cells = ", ".join(map(cell_text, example.X.iloc[0]))
    [F0_for_loss] = operands(lambda F: formulas.loss(1, F[0]), [F0])
    leaves = [
        ", ".join(f"x_{i + 1}" for i in np.flatnonzero(first.tree.leaves == j)) for j in (0, 1)
    ]
    top, bottom = arithmetic.ratios(first)[0].split(" / ")
    update = arithmetic.sum_of_steps(F0, model.learning_rate, first.leaf_outputs[:1].tolist())
    filled_in = {
        "input": rf"n = {len(example.y)}, \quad x_1 = (\text{{{cells}}}),"
        rf" \quad y_1 = {example.y[0]:d}",
        "loss": rf"L(1, {F0_for_loss}) = -{F0_for_loss} + \log(1 + e^{{{F0_for_loss}}})"
        f" = {num(formulas.loss(1, F0))}",
        "1": rf"F_0 = \log \frac{{{fans}}}{{{others}}} = {num(F0)}",
        "2A": f"r_{{1,1}} = 1 - {num(formulas.probability(F0))} = {num(first.residuals[0])}",
        "2B": rf"J_1 = {len(leaves)}, \quad R_{{1,1}} \text{{ holds }} {leaves[0]},"
        rf" \quad R_{{2,1}} \text{{ holds }} {leaves[1]}",
        "2C": rf"\gamma_{{1,1}} = \frac{{{top}}}{{{bottom}}} = {num(first.leaf_outputs[0])}",
        "2D": f"F_1(x_1) = {update} = {num(first.log_odds[0])}",
        "3": rf"F_2(x_1) = {num(F2)}, \quad p = \frac{{e^{{{num(F2)}}}}}{{1 + e^{{{num(F2)}}}}}"
        f" = {num(formulas.probability(F2))}",
    }
    return {key: each.replace("−", "-").replace("×", r"\cdot") for key, each in filled_in.items()}
