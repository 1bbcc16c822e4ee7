import numpy as np

import gbclass as gb
from gbclass.drawing.words import num
from prose.known import EXAMPLE, F0, P0, Y, fraction, short, word


def quotations():
    fans, others, crowd = Y.sum(), (~Y).sum(), len(gb.made_up_people()[0])
    assert gb.log_odds(0.2) + gb.log_odds(0.8) < 1e-12
    return [
        "a film from 1990",
        "who love the film, stand at 1, and the rest stand at 0",
        "and watch two things",
        f"{word(crowd).capitalize()} people show the idea",
        f"the course works on {word(len(Y))}.",
        f"The first {word(EXAMPLE.X.shape[1])} columns",
        f"likes popcorn, is {EXAMPLE.new_row['age']}, and",
        f"Add 0.5 to a probability of {num(P0)}",
        f"{word(fans).capitalize()} of our {word(len(Y))} people are fans",
        "there are three ways to say so",
        f"out of everyone: {fraction(P0)}, or {num(P0)}. It lies between 0 and 1",
        f"against non-fans: {fans} to {others}, or {short(fans / others)}.",
        f"of the odds: log {short(fans / others)}, or {num(F0)}.",
        f"That {num(P0)} and {num(F0)} look alike",
        "whose log-odds are 0. Then compare 0.20 with 0.80",
        f"$e$, about {num(np.e, 3)},",
        r"\text{multiply by } 1 - p",
        "into a probability between 0 and 1",
        "we will use stumps and $M = 2$. In practice trees have 8 to 32 leaves, and $M$ is 100 or",
        "Two decimals are always enough",
        "which is 1 for a fan and 0 for a non-fan",
        "Gradient Boost Part 4",
        'Machine" (2001)',
    ]
