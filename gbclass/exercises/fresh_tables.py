"""Random tables of people that are fair to work by hand."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

import pandas as pd

from gbclass import formulas
from gbclass.model.estimator import GradientBoost
from gbclass.model.named_tree import Candidate
from gbclass.model.records import NamedRound
from gbclass.tables.shipped import NEW_PERSON

M, NU = 2, 0.8
OFFERED = 3  # Questions to compare in each round.
# Two-decimal rounding moves a squared error by about 0.02, and the final log-odds by about 0.1.
CLEAR_WIN, CLEAR_VERDICT = 0.08, 0.4
LEAST_CURVATURE = 0.1  # Below this, p(1 − p) keeps only one digit.


@dataclass(frozen=True)
class Problem:
    X: pd.DataFrame
    y: list[str]
    new: dict[str, Any]
    model: GradientBoost
    offered: list[list[Candidate]]  # For each round.

    def csv(self) -> str:
        return self.X.assign(loves_troll_2=self.y).to_csv(index=False, lineterminator="\n")


def problems(count: int, seed: int) -> Iterator[Problem]:
    """Different problems. With the same seed, a larger count begins with the same ones."""
    random, seen = Random(seed), set[frozenset[str]]()
    while len(seen) < count:
        problem = _attempt(random)
        if problem and (people := frozenset(problem.csv().splitlines())) not in seen:
            seen.add(people)
            yield problem


def _attempt(random: Random) -> Problem | None:
    size = random.choice([5, 6])
    *rows, new = (
        (random.choice(["Yes", "No"]), age, random.choice(["Blue", "Green"]))
        for age in random.sample(range(10, 91), size + 1)
    )
    y = [random.choice(["Yes", "No"]) for _ in rows]
    popcorn, _, colors = zip(*rows, strict=True)
    if not (2 <= y.count("Yes") <= size - 2 and len(set(popcorn)) == len(set(colors)) == 2):
        return None
    X = pd.DataFrame(rows, columns=list(NEW_PERSON))
    model = GradientBoost(M, NU, max_leaf_nodes=2).fit(X, y)
    if not all(_is_fair(each, new[1]) for each in model.rounds_):
        return None
    if abs(model.explain(new).log_odds) < CLEAR_VERDICT:
        return None
    offered = [_offer(each, random) for each in model.rounds_]
    return Problem(X, y, dict(zip(NEW_PERSON, new, strict=True)), model, offered)


def _is_fair(this: NamedRound, new_age: int) -> bool:
    best, second, *_ = sorted(each.error for each in this.tree.candidates())
    return bool(
        best > CLEAR_WIN  # A perfect split would leave nothing to work out.
        and second - best > CLEAR_WIN
        and formulas.curvature(this.log_odds_before).min() > LEAST_CURVATURE
        and not this.halvings.any()
        and this.tree.plain.questions[()].value != new_age
    )


def _offer(this: NamedRound, random: Random) -> list[Candidate]:
    """The best question and a few others, in the columns' order, which gives nothing away."""
    candidates = this.tree.candidates()
    others = random.sample([each for each in candidates if not each.is_chosen], OFFERED - 1)
    return [each for each in candidates if each.is_chosen or each in others]
