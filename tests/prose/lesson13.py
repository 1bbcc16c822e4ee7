import numpy as np
import proofs
import sympy
from scipy.special import softmax

import gbclass as gb
from gbclass.drawing.words import num
from prose.known import word


def symbols(i):
    """The residual is the ordinary one, and the probabilities go as e to their scores."""
    y, F = proofs.y_and_F(i)
    F_1, F_2, F_3 = sympy.symbols("F_1 F_2 F_3", positive=True)
    return {"r": y - F, "p_1": 1 / (1 + sympy.exp(F_2 - F_1) + sympy.exp(F_3 - F_1))}


def quotations():
    species = np.unique(gb.load_penguins()[0]["species"])
    K = word(len(species))
    scores = np.array([2, 1, 0])
    powers, p = np.exp(scores), softmax(scores)
    total = num(powers.sum(), 3)
    rows, residuals = [], []
    for k, name in enumerate(species):
        power, y = f"{powers[k]:.4g}", int(name == "Chinstrap")
        rows.append(f"| {name} | {scores[k]} | {power} | {power} / {total} = {num(p[k], 3)} |")
        residuals.append(f"{y} − {num(p[k], 3)} = {num(y - p[k], 3)} for {name}")
    return [
        f"of which there are {K}",
        "the same three steps",
        r"half the squared miss as the loss, $\frac{1}{2} (y - F)^2$. The half is only there to "
        "cancel a 2",
        "each row's curvature is 1",
        "starting from 0",
        f"## {K.capitalize()} classes",
        f"With {K} species, a bird needs {K} **scores**",
        f"into {K} probabilities that are positive and add up to 1",
        "whose scores are {}, {} and {}".format(*scores),
        *rows,
        f"| total | | {total} | {p.sum():.0f} |",
        "the other two have",
        "Adding 10 to every score",
        f"becomes {K} switches: $y_1$ is 1 for an Adelie and 0 for",
        "the residual is $y_1 - p_1$ and the curvature is $p_1 (1 - p_1)$",  # A test proves these.
        *residuals,
        "the other two lowered",
        f"{K.capitalize()} sets of residuals need {K} trees",
        "## Why (K − 1) / K?",
        "The factor $(K - 1) / K$",
        r"move by $2 \gamma$, which is twice too far. The factor is then one half",
    ]
