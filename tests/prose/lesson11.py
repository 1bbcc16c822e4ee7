from io import BytesIO

import numpy as np
import pandas as pd
from course import NOTEBOOKS, sources

import gbclass as gb
from gbclass.explorers.lesson11_trial import hold_out
from gbclass.tables.grid import MAX_BYTES


def quotations():
    model = gb.GradientBoost()
    held = hold_out(pd.Series(["a", "b"] * 200)).mean()
    code = "\n".join(sources(NOTEBOOKS["11-your-own-data"], "code"))
    new = gb.read_rows(BytesIO(code.split('"""')[1].lstrip("\\").encode()))
    X, _ = gb.load_penguins()
    lacks_a_mass = np.flatnonzero(new["body_mass_g"].isna()).tolist()
    return [
        "counts as $y = 1$",
        f"up to {MAX_BYTES / 1e6:.0f} MB",
        f"holds out {({0.25: 'a quarter'})[held]} of the rows",
        f"fits {model.n_estimators} trees of {model.max_leaf_nodes} leaves",
        rf"$\nu = {model.learning_rate}$",
        "drops almost to 0",
        "Is 1,234 above a thousand, or below two?",
        f"{['one', 'two', 'three', 'four'][len(new) - 1]} made-up penguins",
        f"Nobody weighed the {'last' if lacks_a_mass == [len(new) - 1] else '?'} penguin",
        f"{X['body_mass_g'].isna().sum() or 'No'} training row lacked a mass",
    ]
