"""The exercises of lessons 00 to 03."""

import numpy as np
from numpy import log, log10

import gbclass as gb
from gbclass.drawing.words import num
from gbclass.exercises.kinds import Choice, Function, Number, Rounder, exercise
from gbclass.formulas import initial_log_odds, log_odds, loss, probability, residuals
from gbclass.tables.shipped import load_troll2

CLUB = np.array([1, 1, 0, 1, 0])  # The film club: five members, for working by hand.
BASE_10 = "That uses base-10 logarithms. Here log is the natural one: ln on a calculator."


def _three_people() -> np.ndarray:
    return (load_troll2()[1] == "Yes").to_numpy()


@exercise("log-odds")
def _(r: Rounder) -> Number:
    p = 0.75
    odds = r(p / (1 - p))
    return Number(
        log(odds),
        {
            "That is the probability itself. Turn it into odds first.": p,
            "Those are the odds. One step remains.": odds,
            BASE_10: log10(odds),
            "That is the log of the probability. Take the log of the odds.": log(p),
            "The sign is turned. The odds are p / (1 − p), with p on top.": -log(odds),
        },
        hint="First the odds, p / (1 − p). Then their natural logarithm.",
        steps=f"odds = {p} / {num(1 - p)} = {odds:g}\nlog-odds = log({odds:g}) = {num(log(odds))}",
    )


@exercise("odds-to-probability")
def _() -> Function:
    def odds_to_probability(odds: float) -> float:
        return odds / (1 + odds)

    return Function(
        odds_to_probability,
        [(3.0,), (1.0,), (0.25,), (9.0,)],
        {
            "That is the probability of the other outcome.": lambda odds: 1 / (1 + odds),
            "That treats the odds as if they were log-odds.": probability,
            "That formula goes the other way, from p to odds.": lambda odds: np.divide(
                odds, 1 - odds
            ),
        },
        hint="Odds of 3 mean 3 who do for every 1 who does not. How many people is that in all?",
    )


@exercise("odds-slider")
def _() -> Choice:
    first, second = (log_odds(b) - log_odds(a) for a, b in ((0.5, 0.6), (0.85, 0.95)))
    return Choice(
        "first" if first > second else "second",
        {
            "first": "Near an even chance the S curve is steepest, so p moves with little effort.",
            "second": f"The log-odds move by {num(second)} against {num(first)}: "
            "near certainty, a little more probability takes a lot more log-odds.",
            "same": "That would need a straight line, and the S curve bends.",
        },
        hint="Work out the odds at each of the four probabilities.",
    )


@exercise("total-loss")
def _(r: Rounder) -> Number:
    p, fans, others = 0.8, CLUB.sum(), np.sum(1 - CLUB)
    fan, other = r(-log(p)), r(-log(1 - p))
    total = fans * fan + others * other
    return Number(
        total,
        {
            "That is the log likelihood. The loss has the opposite sign.": -total,
            BASE_10: -fans * r(log10(p)) - others * r(log10(1 - p)),
            "That treats everyone as a fan. A non-fan loses −log(1 − p).": len(CLUB) * fan,
            "That is the mean loss. Add the five losses, and stop there.": total / len(CLUB),
            "The classes are swapped. A fan loses −log(p).": fans * other + others * fan,
            "That counts one fan and one non-fan. Count every member.": fan + other,
        },
        hint="A fan loses −log(p), and a non-fan −log(1 − p). Count each kind.",
        steps=f"each fan: −log({p}) = {num(fan, 3)}\n"
        f"each non-fan: −log(1 − {p}) = {num(other, 3)}\n"
        f"total: {fans} × {num(fan, 3)} + {others} × {num(other, 3)} = {num(total)}",
    )


@exercise("total-loss-function")
def _() -> Function:
    def total_loss(y: np.ndarray, p: float) -> float:
        return -np.sum(y * np.log(p) + (1 - y) * np.log(1 - p))

    return Function(
        total_loss,
        [(CLUB, 0.7), (np.array([1, 1, 0]), 0.5), (np.array([0, 0]), 0.1)],
        {
            "That is the log likelihood: negate it.": lambda y, p: -total_loss(y, p),
            "That is the mean, not the total.": lambda y, p: total_loss(y, p) / len(y),
            "Those are the separate losses: add them up.": lambda y, p: loss(y, log_odds(p)),
            "That takes p for log-odds.": lambda y, p: loss(y, p).sum(),
            BASE_10: lambda y, p: total_loss(y, p) / log(10),
        },
        hint="Start from the log likelihood, y·log(p) + (1 − y)·log(1 − p), and use np.sum.",
    )


@exercise("loss-slider")
def _() -> Choice:
    before, after = (loss(_three_people(), log_odds(p)).sum() for p in (0.7, 0.9))
    return Choice(
        "rises" if after > before else "falls",
        {
            "rises": f"It goes from {num(before)} to {num(after)}. The two fans gain a little, "
            "but a confident mistake about person 3 costs more.",
            "falls": "The two fans do lose less. Now look at what happens to person 3.",
        },
        hint="Two losses fall and one rises. Which changes faster: −log(p), or −log(1 − p)?",
    )


@exercise("initial-log-odds")
def _(r: Rounder) -> Number:
    fans, others = CLUB.sum(), np.sum(1 - CLUB)
    F = initial_log_odds(CLUB)
    return Number(
        F,
        {
            "That is the probability. F₀ is its log-odds.": CLUB.mean(),
            "Those are the odds. Take their logarithm.": fans / others,
            BASE_10: log10(fans / others),
            "That divides the fans by everyone. Divide by the non-fans.": log(r(CLUB.mean())),
            "The sign is turned. The fans go on top.": -F,
        },
        hint="Count the fans and the non-fans. Their ratio is the odds.",
        steps=f"odds = {fans} / {others}\nF₀ = log({fans / others:g}) = {num(F)}",
    )


@exercise("total-slope")
def _() -> Function:
    def total_slope(y: np.ndarray, gamma: float) -> float:
        p = np.exp(gamma) / (1 + np.exp(gamma))
        return np.sum(p - y)

    return Function(
        total_slope,
        [(CLUB, 2.0), (np.array([1, 1, 0]), 0.0), (np.array([0, 1]), -1.0)],
        {
            "The sign is turned: each slope is p − y.": lambda y, g: -total_slope(y, g),
            "γ is log-odds: turn it into a probability first.": lambda y, g: np.sum(g - y),
            "That counts p once, but each person has one.": lambda y, g: probability(g) - y.sum(),
            "Those are the separate slopes: add them up.": lambda y, g: -residuals(y, g),
        },
        hint="Turn γ into p. Each person's slope is p − y, and the total's slope is their sum.",
    )


@exercise("tangent-slider")
def _() -> Choice:
    slope = -residuals(_three_people(), 0.0).sum()
    return Choice(
        ("negative", "zero", "positive")[int(np.sign(slope)) + 1],
        {
            "negative": f"The slope is {num(slope)}: raising γ lowers the loss.",
            "zero": "γ = 0 means an even chance. That would be best if half of them were fans.",
            "positive": "That would mean that a lower guess is better. But most of them are fans.",
        },
        hint="At γ = 0, p is one half. Put that into 3p − 2.",
    )


@exercise("residual")
def _(r: Rounder) -> Number:
    F = r(initial_log_odds(CLUB))
    p = r(probability(F))
    return Number(
        -p,
        {
            "The sign is turned. It is observed minus predicted, y − p.": p,
            "That subtracts the log-odds. Turn them into a probability first.": -F,
            "That is a fan's residual. This member has y = 0.": 1 - p,
        },
        hint="Turn the log-odds into p. What is y for someone who does not love the film?",
        steps=f"p = exp({num(F)}) / (1 + exp({num(F)})) = {num(p)}\nr = 0 − {num(p)} = {num(-p)}",
    )


@exercise("measured-slope")
def _() -> Function:
    def measured_slope(y: int, F: float, step: float) -> float:
        return float(gb.loss(y, F + step) - gb.loss(y, F)) / step

    return Function(
        measured_slope,
        [(1, 0.5, 0.0001), (0, 0.5, 0.0001), (0, 3.0, 0.001), (1, -2.0, 1.0)],
        {
            "That is the residual, which is minus the slope.": lambda y, F, _: residuals(y, F),
            "That is p − y, from calculus. Measure it instead.": lambda y, F, _: -residuals(y, F),
            "That is the rise alone. Divide it by the step.": lambda y, F, step: (
                -step * residuals(y, F)
            ),
        },
        hint="Slope is rise over run: the loss at F + step, minus the loss at F, divided by step.",
    )


@exercise("residual-slider")
def _() -> Choice:
    before, after = residuals(1, [0.0, 3.0])
    return Choice(
        "turns negative" if after < 0 else "shrinks" if after < before else "grows",
        {
            "grows": "The probability grows. The residual is what is still missing.",
            "shrinks": f"It goes from {num(before)} to {num(after)}. Little is left to correct.",
            "turns negative": "That would need p above 1, and no log-odds give that.",
        },
        hint="A fan's residual is 1 − p. What does p do as the log-odds rise?",
    )
