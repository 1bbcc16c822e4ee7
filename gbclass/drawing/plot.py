"""A picture with two axes, whose labels keep clear of its lines and of each other."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from gbclass.drawing.svg import BLUE, GREY, INK, RED, Box, Picture, stroke, text_width
from gbclass.drawing.words import num

# The places that a label may take: each compass direction from its point, at four distances.
SIDES = np.tile(["n", "s", "e", "w", "ne", "se", "nw", "sw"], 4)
EAST = np.array([[("e" in side) - ("w" in side)] for side in SIDES])
SOUTH = np.array([[("s" in side) - ("n" in side)] for side in SIDES])
LIFT = np.repeat([0, 16, 32, 48], 8)[:, None]


@dataclass(frozen=True)
class Axis:
    """An axis is fixed before anything is drawn, so it holds still while a slider moves."""

    label: str
    low: float
    high: float
    ticks: Sequence[float]
    stretch: Callable[[Any], Any] = np.asarray

    def share(self, values: Any) -> Any:
        low, high = self.stretch(self.low), self.stretch(self.high)
        return (self.stretch(values) - low) / (high - low)

    def sweep(self, steps: int = 81) -> np.ndarray:
        return np.linspace(self.low, self.high, steps)

    def tick_labels(self) -> list[tuple[float, str]]:
        shares = self.share(np.array(self.ticks)).tolist()
        labels = [num(tick, 3).rstrip("0").rstrip(".") for tick in self.ticks]
        return list(zip(shares, labels, strict=True))


class Plot(Picture):
    def __init__(self, title: str, x: Axis, y: Axis):
        super().__init__(title)
        self.x, self.y = x, y
        y_ticks = y.tick_labels()
        margin = 32 + max((text_width(label, 12) for _, label in y_ticks), default=0)
        self.area = left, top, right, bottom = margin, 28, self.width - 14, self.height - 42
        self.taken: list[Box] = [(0, 0, self.width, top - 6)]  # Boxes, from the title on.
        self.lines: list[str] = []
        self.ink = [np.empty((2, 0))]  # Points along the lines.
        self.labels: list[tuple[float, float, str, str, str]] = []
        lines = f"M{left:.1f} {top}V{bottom}H{right}"
        for share, label in x.tick_labels():
            lines += f"M{left + share * (right - left):.1f} {bottom}v4"
            self.text(left + share * (right - left), bottom + 17, label, size=12)
        for share, label in y_ticks:
            lines += f"M{left:.1f} {bottom - share * (bottom - top):.1f}h-4"
            self.text(left - 7, bottom - share * (bottom - top) + 4, label, anchor="end", size=12)
        self.path(lines, GREY, 1)
        self.text((left + right) / 2, bottom + 35, x.label, size=13)
        self.text(-(top + bottom) / 2, 16, y.label, size=13, extra=' transform="rotate(-90)"')

    def pixels(self, x: Any, y: Any) -> tuple[Any, Any]:
        left, top, right, bottom = self.area
        return left + self.x.share(x) * (right - left), bottom - self.y.share(y) * (bottom - top)

    def line(
        self, xs: Any, ys: Any, color: str, width: float = 2.5, dash: str = "", faint: bool = False
    ) -> None:
        """A line through the points, cut off at the edge of the plot."""
        points = np.column_stack(self.pixels(np.asarray(xs), np.asarray(ys))).clip(-1e4, 1e4)
        along = np.append(0, np.hypot(*np.diff(points.clip(0, 400), axis=0).T).cumsum())
        marks = np.arange(0, along[-1], 20 if faint else 6)
        self.ink.append(np.array([np.interp(marks, along, each) for each in points.T]))
        extra = (f' stroke-dasharray="{dash}"' if dash else "") + faint * ' stroke-opacity="0.35"'
        d = "M" + "%.1f %.1f " * len(points) % tuple(points.ravel().tolist())
        self.lines.append(stroke(d, color, width, extra))

    def across(self, y: float, color: str, width: float = 1.5, dash: str = "6 4") -> None:
        self.line([self.x.low, self.x.high], [y, y], color, width, dash)

    def upright(self, x: float, color: str, width: float = 1.5, dash: str = "6 4") -> None:
        self.line([x, x], [self.y.low, self.y.high], color, width, dash)

    def dots(self, xs: Any, ys: Any, color: str, radius: float = 3) -> None:
        self.marks(*self.pixels(np.asarray(xs), np.asarray(ys)), color, radius)

    def dot(self, x: float, y: float, color: str, label: str = "", side: str = "n") -> None:
        """One marked point. A point beyond the axes is drawn at their edge."""
        px, py = self._inside(x, y)
        self.marks(px, py, color, 6 if color in (RED, BLUE) else 7)
        self.taken.append((px - 6, py - 6, px + 6, py + 6))
        if label:
            self.label(x, y, label, color, side)

    def label(self, x: float, y: float, text: str, color: str = INK, side: str = "n") -> None:
        """Name a point. `side` is the compass direction to try first."""
        self.labels.append((*self._inside(x, y), text, color, side))

    def _inside(self, x: float, y: float) -> tuple[float, float]:
        left, top, right, bottom = self.area
        px, py = map(float, self.pixels(x, y))
        return min(max(px, left), right), min(max(py, top), bottom)

    def drawing(self) -> str:
        # Labels go last: they lie on top, and by now every line and dot has claimed its place.
        halo = ' class="halo" stroke="white" stroke-width="4" paint-order="stroke"'
        ink = np.concatenate(self.ink, axis=1)
        for x, y, text, color, side in self.labels:
            left, _, right, bottom = box = self._best_box(x, y, text_width(text, 13), side, ink)
            self.taken.append(box)
            self.text((left + right) / 2, bottom - 4, text, color, size=13, extra=halo)
        self.labels = []
        left, top, right, bottom = map(round, self.area)
        wide, high = right - left, bottom - top
        window = f'x="{left}" y="{top}" width="{wide}" height="{high}"'  # It cuts the lines off.
        window += f' viewBox="{left} {top} {wide} {high}" stroke-linejoin="round"'
        return f"<svg {window}>{''.join(self.lines)}</svg>{super().drawing()}"

    def _best_box(self, x: float, y: float, width: float, side: str, ink: np.ndarray) -> Box:
        """Of the places round a point, the one that covers least and strays least."""
        left, top, right, bottom = self.area
        x0 = (x - width / 2 + EAST * (width / 2 + 7)).clip(left + 3, right + 12 - width)
        y0 = (y - 8 + SOUTH * (15 + LIFT)).clip(top - 5, bottom - 17)
        x1, y1 = x0 + width, y0 + 16
        a, b, c, d = np.array(self.taken).T
        covered = ((x0 < c) & (a < x1) & (y0 < d) & (b < y1)).sum(axis=1)
        crossed = ((x0 < ink[0]) & (ink[0] < x1) & (y0 < ink[1]) & (ink[1] < y1)).sum(axis=1)
        strayed = LIFT[:, 0] / 5 + 1.5 * (side != SIDES)
        best = (1000 * covered + crossed + strayed).argmin()
        return x0.item(best), y0.item(best), x1.item(best), y1.item(best)


PROBABILITY = Axis("probability p", -0.15, 1.15, (0, 0.5, 1))
