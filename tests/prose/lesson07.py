from math import ceil, floor

import gbclass as gb
from gbclass.drawing.words import num
from prose.known import EXAMPLE, F0, NEW, TWO


def quotations():
    p = gb.probability(TWO.log_odds)
    limit = TWO.tree.plain.questions[()].value
    popcorn, age, color = EXAMPLE.X.iloc[2]
    return [
        f"likes popcorn, is {EXAMPLE.new_row['age']}, and",
        "Then make three moves",
        "**threshold**, usually 0.5",
        f"The log-odds are {num(NEW.log_odds)} and the probability is {num(NEW.probability)}",
        f"Our two fans have reached probabilities of {num(p[0])} and {num(p[1])}",
        "Three rows cannot justify",
        f"we would get {num(gb.probability([F0, *NEW.steps]).sum())}, which is nonsense",
        f"the ages {floor(limit)} and {ceil(limit)}: the prediction jumps",
        f"From {ceil(limit)} up to 90",
        f"person 3 ({popcorn.lower()} popcorn, {age}, {color.lower()})",
        r"set $\nu = 0.1$ and $M = 1$",
        f"Everyone starts at {num(F0)}, and a threshold of 0.5 means log-odds of 0.",
        f"person 3 only to log-odds of {num(EXAMPLE.model(0.1).rounds_[0].log_odds[2])}",
        f"gets log-odds {num(NEW.log_odds)}, a probability of {num(NEW.probability)}",
    ]
