"""Reads a picture's SVG as a student reads the picture: by its ticks, colors, shapes and words."""

import re
from dataclasses import dataclass
from xml.etree import ElementTree

import numpy as np

NUMBER = r"-?[\d.]+"


def number(text):
    return float(text.replace("−", "-"))


def hue(color):
    """A color's name, judged from its red, green and blue."""
    if color == "currentColor":
        return "ink"
    red, green, blue = bytes.fromhex(color[1:])
    if red == green == blue:
        return "grey"
    if red > green:
        return "amber" if green > blue + 60 else "red"
    return "blue" if blue > green else "green"


@dataclass
class Line:
    x: np.ndarray
    y: np.ndarray
    color: str
    dash: str
    is_faint: bool

    def at(self, x):
        return np.interp(x, self.x, self.y)

    @property
    def slope(self):
        return (self.y[-1] - self.y[0]) / (self.x[-1] - self.x[0])


class Drawn:
    def __init__(self, picture):
        self.svg = ElementTree.fromstring(picture.svg())
        self.texts = [each.text or "" for each in self.svg.iter("text")]

    def place_of(self, text):
        """Where some words stand, in pixels."""
        [found] = [each for each in self.svg.iter("text") if each.text == text]
        return float(found.get("x")), float(found.get("y"))

    def x_of(self, pixels):
        ticks = [(float(t.get("x")), number(t.text)) for t in self._texts("x-tick")]
        is_stretched = any("stretched" in text for text in self.texts)
        return self._value(pixels, ticks, grows=+1, is_stretched=is_stretched)

    def y_of(self, pixels):
        ticks = [(float(t.get("y")) - 4, number(t.text)) for t in self._texts("y-tick")]
        return self._value(pixels, ticks, grows=-1)

    def _value(self, pixels, ticks, grows, is_stretched=False):
        if not ticks:
            return grows * np.asarray(pixels)
        places, values = np.array(ticks).T
        slope, offset = np.polyfit(places, np.log1p(values) if is_stretched else values, 1)
        assert np.sign(slope) == grows, "an axis must grow to the right, or upward"
        value = slope * np.asarray(pixels) + offset
        return np.expm1(value) if is_stretched else value

    def _texts(self, kind):
        return self.svg.findall(f"text[@class='{kind}']")

    def lines(self, color=None, dashed=None, faint=False):
        found = []
        for path in self.svg.findall("svg/path"):
            for part in path.get("d").split("M")[1:]:
                x, y = np.array(re.findall(NUMBER, part), float).reshape(-1, 2).T
                dash, is_faint = path.get("stroke-dasharray", ""), path.get("stroke-opacity")
                is_faint = float(is_faint or 1) < 0.5
                found.append(
                    Line(self.x_of(x), self.y_of(y), hue(path.get("stroke")), dash, is_faint)
                )
        return [
            line
            for line in found
            if color in (None, line.color)
            and dashed in (None, bool(line.dash))
            and faint == line.is_faint
        ]

    def bands(self):
        """Where each shaded stretch begins and ends."""
        edges = [(float(r.get("x")), float(r.get("width"))) for r in self.svg.findall("svg/rect")]
        return [self.x_of([left, left + width]) for left, width in edges]

    def marks(self, color):
        """The (x, y) of each mark. Blue ones must be round, and red ones square."""
        points = []
        for path in self.svg.findall("path"):
            if path.get("fill") != "none" and hue(path.get("fill")) == color:
                for x, y, shape in re.findall(rf"M({NUMBER}) ({NUMBER})([^M]*)", path.get("d")):
                    assert ("a" in shape, "h" in shape) == (color == "blue", color == "red")
                    points.append((self.x_of(float(x)), self.y_of(float(y))))
        return np.array(points)

    def labels(self):
        """Each label's words, color and place on the axes."""
        return {
            each.text: (hue(each.get("fill")), *self._on_axes(each)) for each in self._texts("halo")
        }

    def _on_axes(self, text):
        return self.x_of(float(text.get("x"))), self.y_of(float(text.get("y")) - 4)
