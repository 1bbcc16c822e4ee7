"""Trees, drawn: a stump from the top down, and a larger tree as an outline."""

from collections.abc import Sequence

import numpy as np

from gbclass.drawing.svg import AMBER, GREY, INK, SIZE, Picture, size_to_fit, text_width
from gbclass.drawing.words import count, decimals_for, num, numbered, sub
from gbclass.model.named_tree import NamedTree
from gbclass.model.records import NamedRound
from gbclass.model.training_rows import MOST_TO_NAME
from gbclass.views.arithmetic import ratios

MISSING_RULE = "A missing value answers no."
INDENT, LINE = 50, 23  # Of an outline, in pixels.


def stump(
    title: str, question: str, leaves: Sequence[Sequence[str]], chosen: int | None = None
) -> Picture:
    """One question above its two leaves, each a few lines of text. `chosen` stands out.

    With no question, there is one leaf.
    """
    picture = Picture(title, height=176)
    if not question:
        _leaf_box(picture, 200, leaves[0], is_chosen=chosen == 0)
        return picture
    size = size_to_fit(question, 370, largest=SIZE + 1)
    half = text_width(question, size) / 2 + 12
    picture.box((200 - half, 28, 200 + half, 56), GREY)
    picture.text(200, 47, question, size=size)
    for j, (answer, direction) in enumerate([("yes", -1), ("no", 1)]):
        x = 200 + 98 * direction
        picture.path(f"M{200 + 15 * direction} 56L{x} 94", *_pen(chosen == j))
        picture.text(200 + 82 * direction, 75, answer)
        _leaf_box(picture, x, leaves[j], is_chosen=chosen == j)
    return picture


def _pen(is_chosen: bool) -> tuple[str, float]:
    return (AMBER, 3) if is_chosen else (GREY, 1.5)


def _leaf_box(picture: Picture, x: float, lines: Sequence[str], is_chosen: bool) -> None:
    picture.box((x - 94, 94, x + 94, 172), *_pen(is_chosen))
    first_y = 138 - 10 * (len(lines) - 1)
    for k, line in enumerate(lines):
        is_result = k == len(lines) - 1
        picture.text(x, first_y + 20 * k, line, size=size_to_fit(line, 176), bold=is_result)


def outline(
    title: str, tree: NamedTree, leaves: Sequence[str], chosen: int | None = None
) -> Picture:
    """A tree of any size, one place a line, each indented under its question."""
    texts = {way: tree.in_words(question) for way, question in tree.plain.questions.items()}
    texts |= {way: leaves[j] for j, way in enumerate(tree.plain.leaf_ways)}
    ways = sorted(texts, key=lambda way: [answer == "no" for answer in way])
    heights = {way: 38 + LINE * line for line, way in enumerate(ways)}
    ends = {way: 24 + INDENT * len(way) + text_width(texts[way]) for way in ways}
    picture = Picture(title, max(640, max(ends.values()) + 8), 32 + LINE * len(ways))
    for way in ways:
        x, y = 8 + INDENT * len(way), heights[way]
        box = (x, y - 10, ends[way], y + 10)
        if way:
            picture.path(f"M{x - 42} {heights[way[:-1]] + 10}V{y}h10", GREY)
            picture.text(x - 17, y + 4, way[-1], size=12)
        color = INK
        if way in tree.plain.questions:
            picture.box(box, GREY, 1)
        elif chosen is not None and way == tree.plain.leaf_ways[chosen]:
            color = AMBER
            picture.box(box, AMBER, 2)
        picture.text(x + 8, y + 5, texts[way], color, "start")
    return picture


def members(tree: NamedTree) -> list[str]:
    """Who is in each leaf. A tree from a pickle no longer knows."""
    if not tree.has_rows:
        return [f"leaf {j + 1}" for j in range(tree.n_leaves)]
    leaves = tree.leaves
    if len(leaves) > MOST_TO_NAME:
        return [count(size, "row") for size in np.bincount(leaves).tolist()]
    return [numbered(tree.rows.word, np.flatnonzero(leaves == j)) for j in range(tree.n_leaves)]


def residual_tree(tree: NamedTree, title: str = "A tree fitted to the residuals") -> Picture:
    """A tree with the rows and the mean residual of each leaf."""
    leaves = [[who] for who in members(tree)]
    if tree.has_rows:
        digits = decimals_for(tree.residuals)
        for lines, mean in zip(leaves, tree.means, strict=True):
            lines.append(f"mean residual {num(mean, digits)}")
    return _draw(title, tree, leaves)


def round_tree(this: NamedRound, chosen: int | None = None, solved: bool = True) -> Picture:
    """A round's tree with each leaf's output γ, or with a question mark in its place."""
    tree = this.tree
    leaves = [[f"R{sub(j + 1, this.number)}: {who}"] for j, who in enumerate(members(tree))]
    if solved and tree.has_rows and tree.n_leaves <= 2:
        for lines, ratio in zip(leaves, ratios(this), strict=True):
            lines.append(ratio)
    for lines, gamma in zip(leaves, this.leaf_outputs, strict=True):
        lines.append(f"γ = {num(gamma)}" if solved else "γ = ?")
    return _draw(f"Tree {this.number}", tree, leaves, chosen)


def round_outline(this: NamedRound, chosen: int | None = None) -> Picture:
    """A round's tree as an outline, whatever its size."""
    each = zip(this.leaf_outputs, members(this.tree), strict=True)
    leaves = [f"γ = {num(gamma)}, from {who}" for gamma, who in each]
    picture = outline(f"Tree {this.number}", this.tree, leaves, chosen)
    return _with_missing_rule(picture, this.tree)


def _draw(
    title: str, tree: NamedTree, leaves: Sequence[Sequence[str]], chosen: int | None = None
) -> Picture:
    if tree.n_leaves > 2:
        picture = outline(title, tree, [", ".join(lines) for lines in leaves], chosen)
    else:
        picture = stump(title, "".join(tree.questions), leaves, chosen)
    return _with_missing_rule(picture, tree)


def _with_missing_rule(picture: Picture, tree: NamedTree) -> Picture:
    if tree.has_rows and np.isnan(tree.rows.table.X).any():
        picture.height += 18
        picture.text(8, picture.height - 5, MISSING_RULE, GREY, "start", size=12)
    return picture
