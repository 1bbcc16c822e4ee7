"""LaTeX for places that have no MathJax: the walkthrough, the worksheets and the site."""

import re
from functools import cache
from xml.etree.ElementTree import tostring


@cache
def typeset(latex: str, size: float, inline: bool = False) -> str:
    """A formula as SVG in the page's own ink. It needs no network, no font and no script."""
    import ziamath

    ziamath.config.svg2 = False  # Plain outlines: shared symbols would clash between formulas.
    ziamath.config.precision = 2
    svg = ziamath.Latex(latex, size=size, color="currentColor", inline=inline).svgxml()
    _, top, _, height = map(float, svg.attrib["viewBox"].split())
    svg.attrib |= {"class": "gb-math", "role": "img", "aria-label": latex.strip()}
    svg.attrib["style"] = f"vertical-align: {-(top + height):.1f}px"  # The baseline is at y = 0.
    return tostring(svg, encoding="unicode")


def aligned_lines(latex: str) -> list[tuple[str, str, str]]:
    """A derivation's lines, each as (left side, right side with its = sign, reason)."""
    found = re.fullmatch(r"\s*\\begin\{aligned\}(.*)\\end\{aligned\}\s*", latex, re.DOTALL)
    lines = []
    for line in found[1].split("\\\\") if found else ():
        equation, _, reason = line.partition("&&")
        left, right = equation.split("&")
        lines.append((left.strip(), right.strip(), reason.strip()))
    return lines
