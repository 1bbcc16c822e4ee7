import gbclass as gb
from gbclass.drawing.words import listed, num
from prose.known import F0, ONE, P0


def quotations():
    r = ONE.residuals
    assert round(r[2] / r[0]) == -2
    return [
        f"has log-odds {num(F0)}, a probability of {num(P0)}",
        "has four parts, A to D",
        "Push the log-odds to 3 and",
        f"gets close to {num(gb.residuals(0, 3), 0)} without",
        f"pull the log-odds up, by {num(r[0])}. Person 3 pulls them down twice as hard, with "
        f"{num(r[2])}. The three pulls cancel",
        "Slide back to 0 moves",
        f"In round 1 the residuals are {listed(map(num, r))}.",
    ]
