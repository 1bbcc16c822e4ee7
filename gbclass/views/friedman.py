"""Friedman's algorithm, line by line: the one statement of it, for lessons, slides and sheets."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Step:
    name: str
    words: str
    lesson: str
    general: str  # LaTeX, for any loss, as the books write it.
    formula: str  # LaTeX, as it comes out for the log loss.
    symbols: dict[str, str]  # What each symbol means, in Markdown.
    note: str = ""  # How our form stands to the books', where that is not plain.


STEPS = {
    "input": Step(
        name="Input",
        words="Take n rows, each with a label",
        lesson="00-start-here",
        general=r"\{(x_i, y_i)\}_{i=1}^{n}",
        formula=r"(x_1, y_1), \ldots, (x_n, y_n)",
        symbols={
            "n": "the number of rows",
            "i": "the number of one row, from 1 to $n$",
            "x_i": "the measurements in row $i$",
            "y_i": "its label, which for us is 1 or 0",
            r"\{\ldots\}_{i=1}^{n}": "one such pair for each $i$ from 1 to $n$",
        },
    ),
    "loss": Step(
        name="Loss",
        words="Measure how wrong a guess is",
        lesson="01-the-loss",
        general=r"L(y_i, F(x_i))",
        formula=r"L(y, F) = -y F + \log(1 + e^{F})",
        symbols={
            "F(x_i)": "the model's guess for row $i$, which for us is in log-odds",
            "L(y, F)": "the loss of guessing $F$ when the label is $y$. The books allow any loss "
            "that has a slope, which they call *differentiable*",
        },
    ),
    "1": Step(
        name="Step 1",
        words="Start with the best single guess",
        lesson="02-initial-log-odds",
        general=r"F_0(x) = \underset{\gamma}{\operatorname{argmin}} \sum_{i=1}^{n} L(y_i, \gamma)",
        formula=r"F_0 = \log \frac{\sum y_i}{\sum (1 - y_i)}",
        symbols={
            "F_0(x)": "the guess after zero trees, which is the same whatever $x$ is",
            r"\gamma": "gamma, a number on trial. Here it is one guess for everyone",
            r"\sum_{i=1}^{n}": "add up what follows, once for each row",
            r"\operatorname{argmin}": r"the $\gamma$ that makes what follows as small as it can be",
        },
    ),
    "2A": Step(
        name="Step 2A",
        words="Find the residuals",
        lesson="03-residuals",
        general=r"r_{i,m} = -\left[\frac{\partial L(y_i, F(x_i))}{\partial F(x_i)}\right]"
        r"_{F = F_{m-1}}",
        formula=r"r_{i,m} = y_i - p_i",
        symbols={
            "m": "the number of this round, from 1 to $M$",
            "r_{i,m}": "the residual of row $i$ in round $m$",
            r"\partial L / \partial F(x_i)": "the slope of the loss as row $i$'s guess moves. "
            r"The curly $\partial$ is a $d$ that says that all else is held still",
            r"[\ldots]_{F = F_{m-1}}": "work that slope out at the guess that the last round left",
            "p_i": "that same guess, as a probability",
        },
    ),
    "2B": Step(
        name="Step 2B",
        words="Fit a tree to the residuals",
        lesson="04-the-tree",
        general=r"\text{fit a tree to the } r_{i,m} \text{, with regions } R_{j,m}"
        r" \text{ for } j = 1, \ldots, J_m",
        formula=r"\min \sum_j \sum_{i \in R_{j,m}} (r_{i,m} - \text{mean}_j)^2",
        symbols={
            "J_m": "the number of leaves in tree $m$, which for a stump is 2",
            "j": "the number of one leaf, from 1 to $J_m$",
            "R_{j,m}": "leaf $j$ of tree $m$: the *region* of all rows whose answers lead there",
            r"\in": "is in. So the inner sum runs over the rows in one leaf",
            r"\text{mean}_j": "the mean residual in leaf $j$",
            r"\min": "choose the questions that make this as small as they can",
        },
        note="Squared error only chooses the tree's questions. Our loss is still lesson 01's.",
    ),
    "2C": Step(
        name="Step 2C",
        words="Give each leaf an output",
        lesson="05-leaf-outputs",
        general=r"\gamma_{j,m} = \underset{\gamma}{\operatorname{argmin}} \sum_{x_i \in R_{j,m}}"
        r" L(y_i, F_{m-1}(x_i) + \gamma)",
        formula=r"\gamma_{j,m} = \frac{\sum_{i \in R_{j,m}} r_{i,m}}"
        r"{\sum_{i \in R_{j,m}} p_i (1 - p_i)}",
        symbols={
            r"\gamma_{j,m}": "the output of leaf $j$ in tree $m$, which is what we are after",
            r"\gamma": "a number on trial. Here it is a correction for everyone in the leaf",
            r"F_{m-1}(x_i) + \gamma": "row $i$'s log-odds from the last round, plus the correction",
            r"L(y_i, \ldots)": "row $i$'s loss, given its label, at those corrected log-odds",
            r"\sum_{x_i \in R_{j,m}}": "add up over just the rows in leaf $j$ of tree $m$",
            r"\operatorname{argmin}": r"the $\gamma$ that makes that total as small as it can be",
        },
        note="The books' line has no formula for its answer, so ours is an estimate of it.",
    ),
    "2D": Step(
        name="Step 2D",
        words="Update the log-odds",
        lesson="06-updates",
        general=r"F_m(x) = F_{m-1}(x) + \nu \sum_{j=1}^{J_m} \gamma_{j,m} I(x \in R_{j,m})",
        formula=r"F_m(x) = F_{m-1}(x) + \nu \gamma_{j,m}",
        symbols={
            "F_m(x)": "the log-odds after round $m$, for anyone with the measurements $x$",
            r"\nu": "nu, the learning rate: the share of the output that we add",
            r"I(x \in R_{j,m})": "the *indicator*, a switch that is 1 if $x$ lands in leaf $j$, "
            "and 0 if not",
            r"\sum_{j=1}^{J_m}": "add up over the leaves. Everyone lands in exactly one, so the "
            "switches leave just that leaf's output",
        },
    ),
    "3": Step(
        name="Step 3",
        words="Predict with the final log-odds",
        lesson="07-predictions",
        general=r"\text{output } F_M(x)",
        formula=r"p = \frac{e^{F_M(x)}}{1 + e^{F_M(x)}}",
        symbols={
            "M": "the number of rounds, and so of trees",
            "F_M(x)": "the log-odds after the last round, for any $x$, whether seen before or not",
        },
    ),
}
LOOP = "Repeat M times"
ROUND = ["2A", "2B", "2C", "2D"]  # The steps that are repeated.
