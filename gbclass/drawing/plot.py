"""A picture with two axes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import atan2, ceil, cos, floor, log10, sin
from typing import Any

import numpy as np

from gbclass.drawing import labels
from gbclass.drawing.labels import Label
from gbclass.drawing.svg import BLUE, GREY, INK, RED, Box, Picture, stroke, text_width
from gbclass.drawing.words import num

HALO = ' class="halo" stroke="white" stroke-width="4" paint-order="stroke"'


@dataclass(frozen=True)
class Axis:
    """An axis is fixed before anything is drawn, so it holds still while a slider moves."""

    label: str
    low: float
    high: float
    ticks: Sequence[float]
    stretch: Callable[[Any], Any] = np.asarray

    def share(self, values: Any) -> Any:
        """How far along the axis each value lies, from 0 to 1."""
        low, high = self.stretch(self.low), self.stretch(self.high)
        return (self.stretch(values) - low) / (high - low)

    def sweep(self, points: int = 81) -> np.ndarray:
        return np.linspace(self.low, self.high, points)

    def tick_labels(self) -> list[tuple[float, str]]:
        shares = self.share(np.array(self.ticks)).tolist()
        texts = [num(tick, 3).rstrip("0").rstrip(".") for tick in self.ticks]
        return list(zip(shares, texts, strict=True))


def round_ticks(low: float, high: float) -> list[float]:
    """Three to six ticks between two values, at multiples of 1, 2 or 5 times a power of ten."""
    power = 10 ** floor(log10((high - low) / 5))
    step = next(each * power for each in (1, 2, 5, 10) if (high - low) / (each * power) <= 5.5)
    return [i * step for i in range(ceil(low / step), floor(high / step) + 1)]


class Plot(Picture):
    """Its methods take the axes' own units. Labels keep clear of the lines and of each other."""

    def __init__(self, title: str, x: Axis, y: Axis):
        super().__init__(title)
        self.x, self.y = x, y
        widest_tick = max((text_width(text, 12) for _, text in y.tick_labels()), default=0)
        self.area: Box = (32 + widest_tick, 28, self.width - 14, self.height - 42)
        self._lines: list[str] = []
        self._labels: list[Label] = []
        self._taken: list[Box] = [(0, 0, self.width, 22)]  # The title, then dots and labels.
        self._ink = [np.empty((2, 0))]  # Points along the lines.
        self._draw_axes()

    def _draw_axes(self) -> None:
        left, top, right, bottom = self.area
        d = f"M{left:.1f} {top}V{bottom}H{right}"
        for share, text in self.x.tick_labels():
            at = left + share * (right - left)
            d += f"M{at:.1f} {bottom}v4"
            self.text(at, bottom + 17, text, size=12, extra=' class="x-tick"')
        for share, text in self.y.tick_labels():
            at = bottom - share * (bottom - top)
            d += f"M{left:.1f} {at:.1f}h-4"
            self.text(left - 7, at + 4, text, anchor="end", size=12, extra=' class="y-tick"')
        self.path(d, GREY, 1)
        self.text((left + right) / 2, bottom + 35, self.x.label, size=13)
        self.text(-(top + bottom) / 2, 16, self.y.label, size=13, extra=' transform="rotate(-90)"')

    def pixels(self, x: Any, y: Any) -> tuple[Any, Any]:
        left, top, right, bottom = self.area
        return left + self.x.share(x) * (right - left), bottom - self.y.share(y) * (bottom - top)

    def line(
        self, xs: Any, ys: Any, color: str, width: float = 2.5, dash: str = "", faint: bool = False
    ) -> None:
        """A line through the points, cut off at the edge of the plot."""
        points = np.column_stack(self.pixels(np.asarray(xs), np.asarray(ys))).clip(-1e4, 1e4)
        self._ink.append(_points_along(points, every=20 if faint else 6))
        extra = ""
        if dash:
            extra += f' stroke-dasharray="{dash}"'
        if faint:
            extra += ' stroke-opacity="0.45"'
        d = "M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in points.tolist())
        self._lines.append(stroke(d, color, width, extra))

    def across(self, y: float, color: str, width: float = 1.5, dash: str = "6 4") -> None:
        self.line([self.x.low, self.x.high], [y, y], color, width, dash)

    def upright(self, x: float, color: str, width: float = 1.5, dash: str = "6 4") -> None:
        self.line([x, x], [self.y.low, self.y.high], color, width, dash)

    def band(self, start: float, end: float, color: str) -> None:
        """Shade a stretch of the x axis."""
        left, _ = self._inside(start, 0)
        right, _ = self._inside(end, 0)
        size = f'x="{left:.1f}" width="{right - left:.1f}" height="{self.height}"'
        self._lines.append(f'<rect {size} fill="{color}" fill-opacity="0.15"/>')

    def stems(self, xs: Any, lows: Any, highs: Any, color: str) -> None:
        """Many thin upright lines."""
        across, low = self.pixels(np.asarray(xs), np.asarray(lows))
        _, high = self.pixels(np.asarray(xs), np.asarray(highs))
        ends = zip(across.tolist(), low.tolist(), high.tolist(), strict=True)
        d = "".join(f"M{x:.1f} {a:.1f} {x:.1f} {b:.1f}" for x, a, b in ends)
        self._lines.append(stroke(d, color, 1.2, ' stroke-opacity="0.7"'))

    def arrow(self, start: Sequence[float], end: Sequence[float], color: str) -> None:
        self.line([start[0], end[0]], [start[1], end[1]], color)
        x0, y0 = self.pixels(*start)
        x1, y1 = self.pixels(*end)
        angle = atan2(y1 - y0, x1 - x0)
        for turn in -0.5, 0.5:
            barb = f"l{-8 * cos(angle + turn):.1f} {-8 * sin(angle + turn):.1f}"
            self.path(f"M{x1:.1f} {y1:.1f}{barb}", color, 2.5, ' stroke-linecap="round"')

    def dots(self, xs: Any, ys: Any, color: str, radius: float = 3) -> None:
        self.marks(*self.pixels(np.asarray(xs), np.asarray(ys)), color, radius)

    def dot(self, x: float, y: float, color: str, label: str = "", side: str = "n") -> None:
        """One marked point. A point beyond the axes is drawn at their edge."""
        px, py = self._inside(x, y)
        self.marks(px, py, color, 6 if color in (RED, BLUE) else 7)
        self._taken.append((px - 6, py - 6, px + 6, py + 6))
        if label:
            self.label(x, y, label, color, side)

    def label(self, x: float, y: float, text: str, color: str = INK, side: str = "n") -> None:
        """Name a point. `side` is the compass direction to try first."""
        self._labels.append(Label(*self._inside(x, y), text, color, side))

    def end_labels(self, x: float, ends: Sequence[tuple[float, str, str]]) -> None:
        """Name lines that all end at x. Each (y, text, color) is joined to its line's end."""
        ends = sorted(ends, key=lambda end: -end[0])
        across, _ = self._inside(x, 0)
        heights = [self._inside(x, y)[1] for y, _, _ in ends]
        spread = labels.spread_out(heights, top=self.area[1] + 4, bottom=self.area[3] - 10)
        for (_, text, color), height, at in zip(ends, heights, spread, strict=True):
            self.path(f"M{across + 8:.1f} {height:.1f}L{across + 20:.1f} {at:.1f}", color, 1)
            middle = across + 22 + text_width(text, labels.SIZE) / 2
            self.text(middle, at + 4, text, color, size=labels.SIZE, extra=HALO)

    def _inside(self, x: float, y: float) -> tuple[float, float]:
        left, top, right, bottom = self.area
        px, py = map(float, self.pixels(x, y))
        return min(max(px, left), right), min(max(py, top), bottom)

    def drawing(self) -> str:
        self._place_labels()  # Last, when every line and dot has claimed its place.
        left, top, right, bottom = map(round, self.area)
        wide, high = right - left, bottom - top
        window = f'x="{left}" y="{top}" width="{wide}" height="{high}"'  # It cuts the lines off.
        window += f' viewBox="{left} {top} {wide} {high}" stroke-linejoin="round"'
        return f"<svg {window}>{''.join(self._lines)}</svg>{super().drawing()}"

    def _place_labels(self) -> None:
        ink = np.concatenate(self._ink, axis=1)
        left, top, right, bottom = self.area
        within = (left + 3, top - 5, right + 12, bottom - 1)
        for label in self._labels:
            box = labels.best_box(label, within, self._taken, ink)
            self._taken.append(box)
            middle = (box[0] + box[2]) / 2
            self.text(middle, box[3] - 4, label.text, label.color, size=labels.SIZE, extra=HALO)
        self._labels = []


def _points_along(corners: np.ndarray, every: float) -> np.ndarray:
    """The x and the y of evenly spaced points on a line through the corners."""
    lengths = np.hypot(*np.diff(corners.clip(0, 400), axis=0).T)
    distance = np.append(0, lengths.cumsum())
    stops = np.arange(0, distance[-1], every)
    return np.array([np.interp(stops, distance, coordinate) for coordinate in corners.T])
