"""Random tables of made-up people that are fair to work by hand.

Teachers hold keys that were made from a seed. So keep the order in which random numbers are drawn.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import TYPE_CHECKING, Any

import numpy as np

import gbclass as gb
from gbclass import formulas
from gbclass.model.named_tree import Candidate
from gbclass.model.records import NamedRound

if TYPE_CHECKING:
    import pandas as pd

    from gbclass.model.estimator import GradientBoost

M, NU = 2, 0.8
COLUMNS = ["likes_popcorn", "age", "favorite_color"]
SIZES = 5, 6  # Of a worksheet's table, in rows.
OFFERED = 3  # Questions to compare in each round.
# Two-decimal rounding moves a squared error by about 0.02, and the final log-odds by about 0.1.
CLEAR_WIN, CLEAR_VERDICT = 0.08, 0.4
LEAST_CURVATURE = 0.1  # Below this, p(1 − p) keeps only one digit.


@dataclass(frozen=True)
class Problem:
    X: "pd.DataFrame"
    y: list[str]
    new: dict[str, Any]  # The person to predict for.
    model: "GradientBoost"
    offered: list[list[Candidate]]  # For each round.

    @property
    def is_fan(self) -> np.ndarray:
        return np.array(self.y) == "Yes"

    def csv(self) -> str:
        return self.X.assign(loves_troll_2=self.y).to_csv(index=False, lineterminator="\n")


def problems(count: int, seed: int) -> Iterator[Problem]:
    """Different problems. With the same seed, a larger count begins with the same ones."""
    return islice(endless_problems(seed), count)


def endless_problems(seed: int, sizes: Sequence[int] = SIZES) -> Iterator[Problem]:
    """Different problems, each with one of these numbers of people."""
    random = Random(seed)
    seen = set()
    while True:
        problem = _attempt(random, size=random.choice(sizes))
        if problem is None:
            continue
        people = frozenset(problem.csv().splitlines())  # In any order, they are the same table.
        if people not in seen:
            seen.add(people)
            yield problem


def _attempt(random: Random, size: int) -> Problem | None:
    """Draw a table, and give it up if it is not fair."""
    import pandas as pd

    rows = []
    for age in random.sample(range(10, 91), size + 1):
        popcorn = random.choice(["Yes", "No"])
        color = random.choice(["Blue", "Green"])
        rows.append((popcorn, age, color))
    new = dict(zip(COLUMNS, rows.pop(), strict=True))
    y = [random.choice(["Yes", "No"]) for _ in rows]

    if min(y.count("Yes"), y.count("No")) < 2:
        return None
    X = pd.DataFrame(rows, columns=COLUMNS)
    if X.nunique().min() < 2:
        return None
    return fair_problem(X, y, new, random)


def fair_problem(
    X: "pd.DataFrame",
    y: list[str],
    new: dict[str, Any],
    random: Random,
    may_be_perfect: bool = False,
) -> Problem | None:
    """None if there is a near tie, or if rounding could change a tree or the verdict.

    A question that splits the rows perfectly leaves little to work out, and must be asked for.
    """
    model = gb.GradientBoost(M, NU, max_leaf_nodes=2).fit(X, y)
    if not all(_is_fair(this_round, may_be_perfect) for this_round in model.rounds_):
        return None
    if any(_is_on_the_threshold(new, this_round) for this_round in model.rounds_):
        return None
    if abs(model.explain(new).log_odds) < CLEAR_VERDICT:
        return None
    offered = [_offer(this_round, random) for this_round in model.rounds_]
    return Problem(X=X, y=y, new=new, model=model, offered=offered)


def _is_on_the_threshold(new: dict[str, Any], this_round: NamedRound) -> bool:
    question = this_round.plain.tree.questions[()]
    value = this_round.columns.encode(new)[0, question.column]
    return not question.is_text and bool(np.isclose(value, question.value, rtol=1e-10, atol=0))


def _is_fair(this_round: NamedRound, may_be_perfect: bool) -> bool:
    candidates = this_round.tree.candidates()
    if len(candidates) < 2 or this_round.tree.n_leaves < 2:
        return False
    best, second, *_ = sorted(candidates, key=lambda each: each.error)
    if best.error <= CLEAR_WIN and not may_be_perfect:
        return False
    if second.error - best.error <= CLEAR_WIN:
        return False
    if formulas.curvature(this_round.log_odds_before).min() <= LEAST_CURVATURE:
        return False
    return not this_round.halvings.any()


def _offer(this_round: NamedRound, random: Random) -> list[Candidate]:
    """The best question and a few others, in the columns' order, which gives nothing away."""
    candidates = this_round.tree.candidates()
    losers = [each for each in candidates if not each.is_chosen]
    others = random.sample(losers, min(OFFERED - 1, len(losers)))
    return [each for each in candidates if each.is_chosen or each in others]
