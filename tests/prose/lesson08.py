import numpy as np

import gbclass as gb
from gbclass.drawing.words import num
from gbclass.explorers.lesson08_real_data import rare, run
from prose.known import word


def mean_loss(y, p):
    return gb.loss(y, gb.log_odds(p)).mean()


def quotations():
    birds, sex = gb.load_penguins()
    y, once = rare(1)
    copies = round(np.sum(~y) / np.sum(y))
    _, often = rare(copies)
    found = np.sum(once[y] > 0.1)
    assert found == np.sum(often[y] > 0.5)
    return [
        "Horst, Hill and Gorman 2020",
        f"{len(sex)} birds whose sex is known, and {np.sum(sex == 'male')} are male",
        "**train** on two thirds",
        "just two measurements",
        f"It falls to {num(run(0.1, 8).held_out.min())}, and then",
        "Choose 2 leaves",
        "there are two ways to be wrong",
        "counts all four outcomes",
        "a miss costs 4, and a false alarm costs 1",
        "call it female, we pay 4 with probability $p$",
        "call it male, we pay 1 with probability $1 - p$",
        f"So above {1 / (1 + 4)}, calling it male",
        f"gives the usual {1 / (1 + 1)}",
        "The class with $y = 1$",
        f"thin the males to {y.mean():.0%} of",
        f"which takes {copies} copies",
        f"the probabilities average {once.mean():.0%}, close to the true {y.mean():.0%}",
        f"With {copies} copies they average {often.mean():.0%}",
        f"goes from {num(mean_loss(y, once))} to {num(mean_loss(y, often))}",
        "half of all penguins",
        "Male counts as $y = 1$",
        "The birds form two clouds",
        f"one of the {word(birds['species'].nunique())} species",
        f"At 0.10 the model finds {found} of the {y.sum()} males, as it did with the copies",
        f"rises by log({copies}) = {num(np.log(copies))}",
    ]
