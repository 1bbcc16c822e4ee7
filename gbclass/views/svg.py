"""Pictures, written directly as SVG.

A slider needs a picture in about a millisecond, which no plotting library gives. SVG is also
sharp on any screen, and its ink, `currentColor`, follows the page's light or dark theme.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any

import numpy as np

from gbclass.views.words import num

# Each reads on white and on black. Blue is y = 1 and red is y = 0, in every picture.
BLUE, RED, AMBER, GREEN, GREY = "#2b7de0", "#e2473c", "#c27400", "#11917f", "#888888"
INK = "currentColor"
SIZE = 14  # Of ordinary text, in pixels.

Box = tuple[float, float, float, float]  # left, top, right, bottom


def color_of(y: Any) -> str:
    return BLUE if y else RED


def text_width(text: str, size: float = SIZE) -> float:
    """A generous estimate. East Asian letters are square."""
    return size * (0.58 * len(text) + 0.45 * sum(letter > "\u2e80" for letter in text))


class Picture:
    """A drawing, in pixels from its top left. Its title says what to see."""

    def __init__(self, title: str, width: float = 400, height: float = 260):
        self.title, self.width, self.height = title, width, height
        self.parts: list[str] = []
        self.text(width / 2, 17, title, bold=True, size=min(SIZE, 0.87 * self._fit(title)))

    def _fit(self, text: str) -> float:
        return self.width / max(text_width(text, 1), 1)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        color: str = INK,
        anchor: str = "middle",
        size: float = SIZE,
        bold: bool = False,
        extra: str = "",
    ) -> None:
        weight = ' font-weight="bold"' if bold else ""
        self.parts.append(
            f'<text x="{x:.1f}" y="{y:.1f}" fill="{color}" text-anchor="{anchor}" '
            f'font-size="{size:.3g}"{weight}{extra}>{escape(text, quote=False)}</text>'
        )

    def path(self, d: str, color: str, width: float = 1.5, extra: str = "") -> None:
        self.parts.append(
            f'<path d="{d}" fill="none" stroke="{color}" stroke-width="{width}"{extra}/>'
        )

    def box(self, box: Box, color: str, width: float = 1.5) -> None:
        left, top, right, bottom = box
        self.parts.append(
            f'<rect x="{left:.1f}" y="{top:.1f}" width="{right - left:.1f}" '
            f'height="{bottom - top:.1f}" rx="6" fill="{color}" fill-opacity="0.1" '
            f'stroke="{color}" stroke-width="{width}"/>'
        )

    def marks(self, xs: Any, ys: Any, color: str, radius: float = 6) -> None:
        """Red marks are squares and blue ones are round, so that shape tells them apart too."""
        r, points = radius, zip(np.ravel(xs).tolist(), np.ravel(ys).tolist(), strict=True)
        if color == RED:
            side = 1.8 * r
            left, shape = side / 2, f"m0 {-side / 2:g}h{side:g}v{side:g}h{-side:g}z"
        elif color == BLUE:
            left, shape = r, f"a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0"
        else:
            left, shape = r, f"l{r} {r}l{r} {-r}l{-r} {-r}z"
        d = "".join(f"M{x - left:.1f} {y:.1f}{shape}" for x, y in points)
        self.parts.append(f'<path d="{d}" fill="{color}"/>')

    def drawing(self) -> str:
        return "".join(self.parts)

    def svg(self, description: str = "") -> str:
        return (
            f'<svg viewBox="0 0 {self.width:.0f} {self.height:.0f}" role="img" '
            f'aria-label="{escape(f"{self.title}. {description}".strip())}">{self.drawing()}</svg>'
        )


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
    """A picture with two axes. Labels find a free place beside the point that they name."""

    def __init__(self, title: str, x: Axis, y: Axis):
        super().__init__(title)
        self.x, self.y = x, y
        y_ticks = y.tick_labels()
        margin = 32 + max((text_width(label, 12) for _, label in y_ticks), default=0)
        self.area = left, top, right, bottom = margin, 28, self.width - 14, self.height - 42
        self.taken: list[Box] = []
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
        extra = (f' stroke-dasharray="{dash}"' if dash else "") + faint * ' opacity="0.35"'
        left, top, right, bottom = self.area
        self.parts.append(
            f'<svg x="{left:.0f}" y="{top}" width="{right - left:.0f}" height="{bottom - top}" '
            f'viewBox="{left:.0f} {top} {right - left:.0f} {bottom - top}">'
        )
        d = "M" + "%.1f %.1f " * len(points) % tuple(points.ravel().tolist())
        self.path(d, color, width, extra + ' stroke-linejoin="round"')
        self.parts.append("</svg>")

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
        # Labels go last: they lie on top, and by now every dot has claimed its place.
        halo = ' class="halo" stroke="white" stroke-width="3" paint-order="stroke"'
        for x, y, text, color, side in self.labels:
            left, _, right, bottom = box = self._free_box(x, y, text_width(text, 13), side)
            self.taken.append(box)
            self.text((left + right) / 2, bottom - 4, text, color, size=13, extra=halo)
        self.labels = []
        return super().drawing()

    def _free_box(self, x: float, y: float, width: float, side: str) -> Box:
        left, top, right, bottom = self.area
        for lift in 0, 16, 32, 48, 64:
            for way in side, "n", "s", "e", "w", "ne", "se", "nw", "sw":
                east, south = ("e" in way) - ("w" in way), ("s" in way) - ("n" in way)
                x0 = min(max(x - width / 2 + east * (width / 2 + 7), left + 3), right + 12 - width)
                y0 = min(max(y - 8 + south * (15 + lift), top - 5), bottom - 17)
                box = x0, y0, x0 + width, y0 + 16
                if not any(_overlap(box, other) for other in self.taken):
                    return box
        return box


def _overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


PROBABILITY = Axis("probability p", -0.13, 1.13, (0, 0.5, 1))
