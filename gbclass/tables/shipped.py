"""The tables that come with the course. `data/README.md` gives their origins."""

from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

DATA = Path(str(files("gbclass.data")))
NEW_PERSON: dict[str, Any] = {"likes_popcorn": "Yes", "age": 90, "favorite_color": "Green"}


def load_troll2() -> tuple[pd.DataFrame, pd.Series]:
    """Three people, numbered from 1, and whether each loves the film Troll 2."""
    X = pd.read_csv(DATA / "troll2.csv")
    X.index = pd.RangeIndex(1, len(X) + 1, name="person")
    return X, X.pop("loves_troll_2")


def load_penguins() -> tuple[pd.DataFrame, pd.Series]:
    """The 333 Palmer penguins whose sex is known: species, island, four measurements, and sex."""
    X = pd.read_csv(DATA / "penguins.csv").drop(columns="year").dropna(subset="sex")
    X = X.reset_index(drop=True)
    return X, X.pop("sex")


def made_up_people(count: int = 30, seed: int = 81) -> tuple[pd.DataFrame, pd.Series]:
    """Made-up people's ages, and whether each loves Troll 2, drawn by `chance_of_a_fan`."""
    random = np.random.RandomState(seed)  # Its numbers are the same in every version of NumPy.
    ages = random.uniform(10, 90, count).round(1)
    is_fan = random.uniform(size=count) < chance_of_a_fan(ages)
    return pd.DataFrame({"age": ages}), pd.Series(is_fan.astype(int), name="loves_troll_2")


def chance_of_a_fan(age: np.ndarray) -> np.ndarray:
    """The rule behind the made-up people: 0.1 in middle age, and near 0.9 for young and old."""
    return 0.9 - 0.8 * np.exp(-(((age - 50) / 21) ** 4))
