import re

import gbclass as gb
from gbclass import explorers
from gbclass.drawing.words import listed, num
from gbclass.explorers.lesson06_updates import STRANGERS
from prose.known import EXAMPLE, F0, LOSS0, MODEL, ONE, P0, ROUNDED_OUTPUT, TWO, short


def trees_to_match_round_2(nu):
    return next(each.number for each in EXAMPLE.model(nu).rounds_ if each.loss <= TWO.loss)


def quotations():
    p, gammas = gb.probability(ONE.log_odds), ONE.leaf_outputs
    videos = num(0.69 + 0.8 * round(ROUNDED_OUTPUT, 2))
    unseen = explorers.unseen()
    nu, M = (control.start for control in unseen.controls)
    best = re.search(r"after (\d+ trees)", unseen.first_frame().sentence)[1]
    return [
        f"add {short(gammas[0])} for person 1, and {short(gammas[1])} for persons 2 and 3",
        "a number between 0 and 1",
        f"We use {MODEL.learning_rate}, so that two rounds",
        f"In practice {gb.GradientBoost().learning_rate} is usual",
        f"The video has {videos} where we have {num(ONE.log_odds[1])}",
        f"output: {num(F0)} + 0.8 × ({num(ROUNDED_OUTPUT)}) = {videos}",
        f"Everyone stood at {num(P0)}. Person 1, a fan, rose to {num(p[0])}",
        f"Person 3, a non-fan, fell to {num(p[2])}",
        f"person 2, a fan, fell to {num(p[1])}",
        f"still fell, from {num(LOSS0)} to {num(ONE.loss)}",
        "both fans are above 0 and",
        f"person 1 paid for sharing a leaf, and went from {num(ONE.log_odds[0])} to "
        f"{num(TWO.log_odds[0])}",
        f"fell again, to {num(TWO.loss)}",
        rf"Set $\nu = 0.4$. How many trees bring the total loss down to {num(TWO.loss)} again? "
        r"And at $\nu = 0.2$?",
        f"You should find {trees_to_match_round_2(0.4)} and {trees_to_match_round_2(0.2)}.",
        "half the learning rate needs about twice the trees",
        f"make up {STRANGERS:,} more",
        rf"With $\nu = {nu:g}$ and {M} trees",
        f"it was best after just {best}",
        "Lower $M$ to 0,",
        r"Now set $\nu = 0.1$",
        f"After two rounds, ours are {listed(map(num, TWO.log_odds))}",
    ]
