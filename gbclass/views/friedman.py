"""The algorithm on one page: the one statement of it, for lessons, walkthrough and worksheets."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Step:
    name: str
    words: str
    formula: str  # LaTeX
    lesson: str


STEPS = {
    "input": Step(
        "Input",
        "Take n rows, each with a label",
        r"(x_1, y_1), \ldots, (x_n, y_n)",
        "00-start-here",
    ),
    "loss": Step(
        "Loss",
        "Measure how wrong a guess is",
        r"L(y, F) = -y F + \log(1 + e^{F})",
        "01-the-loss",
    ),
    "1": Step(
        "Step 1",
        "Start with the best single guess",
        r"F_0 = \log \frac{\sum y_i}{\sum (1 - y_i)}",
        "02-initial-log-odds",
    ),
    "2A": Step(
        "Step 2A",
        "Find the residuals",
        r"r_{i,m} = y_i - p_i",
        "03-residuals",
    ),
    "2B": Step(
        "Step 2B",
        "Fit a tree to the residuals",
        r"\min \sum_j \sum_{i \in R_{j,m}} (r_{i,m} - \text{mean}_j)^2",
        "04-the-tree",
    ),
    "2C": Step(
        "Step 2C",
        "Give each leaf an output",
        r"\gamma_{j,m} = \frac{\sum_{i \in R_{j,m}} r_{i,m}}{\sum_{i \in R_{j,m}} p_i (1 - p_i)}",
        "05-leaf-outputs",
    ),
    "2D": Step(
        "Step 2D",
        "Update the log-odds",
        r"F_m(x) = F_{m-1}(x) + \nu \gamma_{j,m}",
        "06-updates",
    ),
    "3": Step(
        "Step 3",
        "Predict with the final log-odds",
        r"p = \frac{e^{F_M(x)}}{1 + e^{F_M(x)}}",
        "07-predictions",
    ),
}
LOOP = "Repeat M times"


class Algorithm:
    """The steps as a table in a notebook."""

    def _repr_markdown_(self) -> str:
        lines = ["| step | in words | in symbols | lesson |", "| :-- | :-- | :-- | :-- |"]
        for key, step in STEPS.items():
            if key == "2A":
                lines.append(f"| **Step 2** | **{LOOP}:** | | |")
            name = f"&emsp;{step.name}" if key[0] == "2" else f"**{step.name}**"
            link = f"[{step.lesson[:2]}]({step.lesson}.ipynb)"
            lines.append(rf"| {name} | {step.words} | $\displaystyle {step.formula}$ | {link} |")
        return "\n".join(lines)

    def __repr__(self) -> str:
        return "\n".join(f"{step.name}: {step.words}" for step in STEPS.values())
