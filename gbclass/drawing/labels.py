"""Where a label goes, so that it keeps clear of a plot's lines and of the other labels."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gbclass.drawing.svg import Box, text_width

SIZE, HEIGHT = 13, 16  # Of a label's letters and of its box, in pixels.

# A label may stand in any compass direction from its point, at any of four distances.
DIRECTIONS = {
    "n": (0, -1),
    "s": (0, 1),
    "e": (1, 0),
    "w": (-1, 0),
    "ne": (1, -1),
    "se": (1, 1),
    "nw": (-1, -1),
    "sw": (-1, 1),
}
PLACES = [(side, further) for further in (0, 16, 32, 48) for side in DIRECTIONS]
# The same as arrays, so that all of the places can be judged at once.
SIDE = np.array([side for side, _ in PLACES])
FURTHER = np.array([further for _, further in PLACES])
EAST = np.array([DIRECTIONS[side][0] for side, _ in PLACES])
SOUTH = np.array([DIRECTIONS[side][1] for side, _ in PLACES])


@dataclass(frozen=True)
class Label:
    """A name for the point (x, y), in pixels. `side` is the compass direction to try first."""

    x: float
    y: float
    text: str
    color: str
    side: str


def best_box(label: Label, within: Box, taken: Sequence[Box], ink: np.ndarray) -> Box:
    """The place that covers the fewest `taken` boxes, then crosses least `ink` and strays least.

    `ink` holds the x and the y of points along the lines.
    """
    width = text_width(label.text, SIZE)
    left = (label.x - width / 2 + EAST * (width / 2 + 7)).clip(within[0], within[2] - width)
    top = (label.y - HEIGHT / 2 + SOUTH * (15 + FURTHER)).clip(within[1], within[3] - HEIGHT)
    boxes = np.array([left, top, left + width, top + HEIGHT])

    covered = _overlaps(boxes, np.array(taken).T)
    crossed = _overlaps(boxes, np.concatenate([ink, ink]))  # A point is a box with no size.
    strayed = FURTHER / 5 + np.where(label.side == SIDE, 0, 1.5)
    best = (1000 * covered + crossed + strayed).argmin()
    return left.item(best), top.item(best), left.item(best) + width, top.item(best) + HEIGHT


def _overlaps(boxes: np.ndarray, others: np.ndarray) -> np.ndarray:
    """For each of `boxes`, how many of `others` it overlaps."""
    left, top, right, bottom = boxes[:, :, None]
    other_left, other_top, other_right, other_bottom = others
    across = (left < other_right) & (other_left < right)
    down = (top < other_bottom) & (other_top < bottom)
    return (across & down).sum(axis=1)


def spread_out(heights: Sequence[float], top: float, bottom: float) -> list[float]:
    """Rising pixel heights, moved just enough for labels at them not to touch."""
    spread: list[float] = []
    for height in heights:
        free_from = spread[-1] + HEIGHT if spread else top
        spread.append(max(height, free_from))
    for i in reversed(range(len(spread))):  # Push them back up, if they ran off the bottom.
        spread[i] = min(spread[i], bottom)
        bottom = spread[i] - HEIGHT
    return spread
