"""Pictures, written directly as SVG.

A slider needs a picture in about a millisecond, which no plotting library gives. SVG is also
sharp on any screen, and its ink, `currentColor`, follows the page's light or dark theme.
"""

from html import escape
from typing import Any

import numpy as np

# Each reads on white and on black. Blue is y = 1 and red is y = 0, in every picture.
BLUE, RED, AMBER, GREEN, GREY = "#2b7de0", "#e2473c", "#c27400", "#11917f", "#888888"
INK = "currentColor"
SIZE = 14  # Of ordinary text, in pixels.
NOT_XML = dict.fromkeys(range(32), " ")  # One control character would break the whole picture.

Box = tuple[float, float, float, float]  # left, top, right, bottom


def color_of(y: Any) -> str:
    return BLUE if y else RED


def text_width(text: str, size: float = SIZE) -> float:
    """A generous estimate. East Asian letters are square."""
    return size * (0.58 * len(text) + 0.45 * sum(letter > "\u2e80" for letter in text))


def size_to_fit(text: str, width: float, largest: float = SIZE) -> float:
    """The size of letters at which the text takes no more than the width."""
    return min(largest, width / max(text_width(text, 1), 1))


def shortened(text: str, letters: int) -> str:
    return text if len(text) <= letters else text[: letters - 1] + "…"


def stroke(d: str, color: str, width: float, extra: str) -> str:
    return f'<path d="{d}" fill="none" stroke="{color}" stroke-width="{width}"{extra}/>'


class Picture:
    """A drawing, in pixels from its top left. Its title says what to see."""

    def __init__(self, title: str, width: float = 400, height: float = 260):
        self.title, self.width, self.height = title, width, height
        self.parts: list[str] = []
        self.text(width / 2, 17, title, bold=True, size=size_to_fit(title, 0.87 * width))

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
        content = escape(text, quote=False).translate(NOT_XML)
        weight = ' font-weight="bold"' if bold else ""
        self.parts.append(
            f'<text x="{x:.1f}" y="{y:.1f}" fill="{color}" text-anchor="{anchor}" '
            f'font-size="{size:.3g}"{weight}{extra}>{content}</text>'
        )

    def path(self, d: str, color: str, width: float = 1.5, extra: str = "") -> None:
        self.parts.append(stroke(d, color, width, extra))

    def box(self, box: Box, color: str, width: float = 1.5) -> None:
        left, top, right, bottom = box
        self.parts.append(
            f'<rect x="{left:.1f}" y="{top:.1f}" width="{right - left:.1f}" '
            f'height="{bottom - top:.1f}" rx="6" fill="{color}" fill-opacity="0.1" '
            f'stroke="{color}" stroke-width="{width}"/>'
        )

    def marks(self, xs: Any, ys: Any, color: str, radius: float = 6) -> None:
        """Red marks are squares and blue ones are round, so that shape tells them apart too."""
        r = radius
        if color == RED:
            half, side = 0.9 * r, 1.8 * r
            shape = f"m{-half:g} {-half:g}h{side:g}v{side:g}h{-side:g}z"
        elif color == BLUE:
            shape = f"m{-r} 0a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0"
        else:
            shape = f"m{-r} 0l{r} {r}l{r} {-r}l{-r} {-r}z"  # A diamond.
        centers = zip(np.ravel(xs).tolist(), np.ravel(ys).tolist(), strict=True)
        d = "".join(f"M{x:.1f} {y:.1f}{shape}" for x, y in centers)
        self.parts.append(f'<path d="{d}" fill="{color}"/>')

    def drawing(self) -> str:
        return "".join(self.parts)

    def svg(self, description: str = "") -> str:
        in_words = escape(f"{self.title}. {description}".strip())
        return (
            f'<svg viewBox="0 0 {self.width:.0f} {self.height:.0f}" role="img" '
            f'aria-label="{in_words}">{self.drawing()}</svg>'
        )
