"""The exercises of lesson 10: the libraries."""

from math import ceil, floor

from gbclass.drawing.words import factor, num
from gbclass.exercises.bank import exercise
from gbclass.exercises.common import CLUB_F0
from gbclass.exercises.number import Number, Rounder


@exercise("xgboost-gain")
def xgboost_gain() -> Number:
    (G_yes, H_yes), (G_no, H_no), penalty = (3, 2), (-1, 1), 1
    G, H = G_yes + G_no, H_yes + H_no

    def score(G: float, H: float, penalty: float = penalty) -> float:
        return G**2 / (H + penalty)

    two_leaves = score(G_yes, H_yes) + score(G_no, H_no)
    gain = two_leaves - score(G, H)
    return Number(
        question=f"**Exercise: by hand.** A question would split a leaf into a yes side with "
        f"$G = {G_yes}$ and $H = {H_yes}$, and a no side with $G = {G_no}$ and $H = {H_no}$. "
        f"With $\\lambda = {penalty}$, what gain does XGBoost report?",
        right=gain,
        mistakes={
            "That adds the two new scores. Now take off the score of the old leaf.": two_leaves,
            "That is the drop in the parabola. XGBoost reports twice that.": gain / 2,
            "That leaves out λ. Add it to H in each of the three scores.": (
                score(G_yes, H_yes, 0) + score(G_no, H_no, 0) - score(G, H, 0)
            ),
            "That gives the old leaf two λs. It is one leaf, so it has one.": (
                two_leaves - score(G, H, 2 * penalty)
            ),
            "That loses a minus sign in the old leaf's G. Add the two values of G, signs and all, "
            "before you square.": two_leaves - score(G_yes - G_no, H),
        },
        hint="Find G and H for the old leaf by adding up the two sides. Then find three scores.",
        solution=f"yes side: {G_yes}² / ({H_yes} + {penalty}) = {num(score(G_yes, H_yes))}\n"
        f"no side: ({num(G_no, 0)})² / ({H_no} + {penalty}) = {num(score(G_no, H_no))}\n"
        f"old leaf: {G}² / ({H} + {penalty}) = {num(score(G, H))}\n"
        f"gain = {num(score(G_yes, H_yes))} + {num(score(G_no, H_no))} − {num(score(G, H))} "
        f"= {num(gain)}",
    )


@exercise("printed-leaf")
def printed_leaf() -> Number:
    printed, nu, F0 = 0.26, 0.1, CLUB_F0
    step = printed - F0
    return Number(
        question=f"**Exercise: by hand.** LightGBM prints {printed} for a leaf of its *first* "
        f"tree. $F_0$ is {F0} and $\\nu$ is {nu}. What is $\\gamma$?",
        right=step / nu,
        mistakes={
            "That would be right for XGBoost. LightGBM's first tree includes F₀.": printed / nu,
            "That is the step ν × γ. One more move gives γ.": step,
            "That multiplies by ν. To undo ν, divide by it.": step * nu,
            "Take F₀ off first, and divide afterwards.": printed / nu - F0,
        },
        hint="In its first tree, LightGBM prints F₀ + ν × γ. Solve that for γ.",
        solution=f"γ = ({printed} − {F0}) / {nu} = {factor(step)} / {nu} = {num(step / nu)}",
    )


@exercise("min-child-weight")
def min_child_weight(rounded: Rounder) -> Number:
    p, least = 0.1, 1
    weight = rounded(p * (1 - p))
    rows = least / weight
    return Number(
        question=f"**Exercise: by hand.** Every row has $p = {p}$. What is the fewest number of "
        f"rows that `min_child_weight={least}` allows in a leaf?",
        right=ceil(rows),
        mistakes={
            "That takes min_child_weight for a count of rows. It is a sum of p(1 − p).": least,
            "That adds up p. Add up p(1 − p).": least / p,
            f"That many fall just short of {least}. Round up.": floor(rows),
            "Nearly: rows come in whole numbers.": rows,
        },
        hint="Each row adds p(1 − p) to the leaf's weight. "
        f"How many does it take to reach {least}?",
        solution=f"each row weighs {p} × {1 - p} = {num(weight)}\n"
        f"{least} / {num(weight)} = {num(rows)}, so it takes {ceil(rows)} rows",
    )
