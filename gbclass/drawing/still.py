"""Pictures as one still image, for GitHub and for a notebook that has not been run."""

from base64 import b64encode
from collections.abc import Sequence
from functools import lru_cache
from importlib.metadata import distribution
from pathlib import Path
from textwrap import wrap
from typing import Any

from gbclass.drawing.svg import AMBER, Picture, text_width

# An SVG image learns only whether its page is light or dark, so it brings paper to match.
THEMED = """
svg { color: #222 } .paper { fill: white }
@media (prefers-color-scheme: dark) {
  svg { color: #ddd } .paper { fill: #111 } .halo { stroke: #111 }
}
"""
# A PNG learns nothing. So it has no paper, and a grey ink that reads on white and on black.
NEUTRAL = "svg { color: #767676 } .paper { fill: none } .halo { stroke: none }"


class Poster(Picture):
    def document(self, style: str = THEMED) -> str:
        """An SVG file that stands by itself."""
        size = f'width="{self.width:.0f}" height="{self.height:.0f}"'
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} '
            f'viewBox="0 0 {self.width:.0f} {self.height:.0f}" '
            'font-family="system-ui, DejaVu Sans, sans-serif">'
            f'<style>{style}</style><rect class="paper" {size}/>{self.drawing()}</svg>'
        )


def table_picture(lines: Sequence[Sequence[Any]]) -> Picture:
    """A short table, drawn, so that it can stand in a still."""
    picture, x = Picture("", height=30 + 22 * len(lines)), 10.0
    for column in zip(*lines, strict=True):
        for i, cell in enumerate(column):
            picture.text(x, 40 + 22 * i, str(cell), anchor="start")
        x += max(text_width(str(cell)) for cell in column) + 16
    picture.width = x
    return picture


def poster(pictures: Sequence[Picture], sentence: str, caption: str = "") -> Poster:
    """The pictures, two in a row, above the sentence and the caption."""
    whole = Poster("", width=max([800.0, *(each.width for each in pictures)]))
    x = y = bottom = 0.0
    for each in pictures:
        if x + each.width > whole.width:
            x, y = 0, bottom
        size = f'data-size="{each.width:.0f} {each.height:.0f}"'  # The site takes them apart by it.
        whole.parts.append(f'<g transform="translate({x:.0f} {y:.0f})" {size}>{each.drawing()}</g>')
        x, bottom = x + each.width, max(bottom, y + each.height)
    for line in wrap(sentence, int(whole.width / text_width("x"))):
        bottom += 20
        whole.text(10, bottom, line, anchor="start")
    if caption:
        bottom += 24
        whole.text(10, bottom, caption, AMBER, anchor="start", bold=True)
    whole.height = bottom + 12
    return whole


def png(drawing: Poster) -> tuple[dict[str, Any], dict[str, Any]]:
    """The data and metadata of a PNG output, drawn larger than it is shown."""
    zoom = min(1.5, 4000 / max(drawing.width, drawing.height))
    image = _rasterize(drawing.document(NEUTRAL), zoom)
    return {"image/png": image}, {"image/png": {"width": round(drawing.width)}}


@lru_cache(maxsize=8)  # IPython's history keeps every output, so let re-runs share one image.
def _rasterize(svg: str, zoom: float) -> str:
    import resvg_py

    # matplotlib ships a font with Greek letters, so that a still is the same on every machine.
    # The machine's own fonts supply the letters that it lacks, such as Chinese ones.
    fonts = Path(str(distribution("matplotlib").locate_file("matplotlib/mpl-data/fonts/ttf")))
    image = resvg_py.svg_to_bytes(
        svg,
        zoom=zoom,
        dpi=96,
        font_files=[str(fonts / "DejaVuSans.ttf"), str(fonts / "DejaVuSans-Bold.ttf")],
    )
    return b64encode(image).decode()
