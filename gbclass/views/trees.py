"""Trees, drawn: a stump from the top down, and a larger tree as an outline."""

from collections.abc import Sequence

import numpy as np

from gbclass.drawing.svg import AMBER, GREY, INK, SIZE, Picture, text_width
from gbclass.drawing.words import count, num, persons, sub
from gbclass.model.records import Fork, NamedRound, NamedTree
from gbclass.views.arithmetic import ratio

MISSING_RULE = "A missing value answers no."


def stump(
    title: str, question: str, leaves: Sequence[Sequence[str]], chosen: int | None = None
) -> Picture:
    """One question above its two leaves, each a few lines of text. `chosen` stands out."""
    picture = Picture(title, height=212)
    if question:
        size = min(SIZE + 1, 370 / text_width(question, 1))
        half = text_width(question, size) / 2 + 12
        picture.box((200 - half, 30, 200 + half, 60), GREY)
        picture.text(200, 50, question, size=size)
    for j, lines in enumerate(leaves):
        x = (102, 298)[j] if question else 200
        color, width = (AMBER, 3) if j == chosen else (GREY, 1.5)
        if question:
            picture.path(f"M{(185, 215)[j]} 60L{x} 100", color, width)
            picture.text((122, 278)[j], 80, ("yes", "no")[j])
        picture.box((x - 94, 100, x + 94, 188), color, width)
        for k, line in enumerate(lines):
            y = 149 + 20 * (k - (len(lines) - 1) / 2)
            size = min(SIZE, 176 / max(text_width(line, 1), 1))
            picture.text(x, y, line, size=size, bold=k == len(lines) - 1)
    if question:
        picture.text(200, 206, MISSING_RULE, GREY, size=12)
    return picture


def outline(
    title: str, tree: NamedTree, leaves: Sequence[str], chosen: int | None = None
) -> Picture:
    """A tree of any size, one node a line, each indented under its question."""
    lines: list[tuple[int, int, str, Fork | int]] = []  # depth, parent's line, answer, node
    waiting = [(0, -1, "", tree.root)]
    while waiting:
        depth, _, _, node = line = waiting.pop()
        if isinstance(node, Fork):
            waiting += [(depth + 1, len(lines), "no", node.no)]
            waiting += [(depth + 1, len(lines), "yes", node.yes)]
        lines.append(line)
    texts = [node.question if isinstance(node, Fork) else leaves[node] for *_, node in lines]
    ends = [24 + 50 * line[0] + text_width(text) for line, text in zip(lines, texts, strict=True)]
    picture = Picture(title, max(640, max(ends) + 8), 48 + 23 * len(lines))
    for i, (depth, parent, answer, node) in enumerate(lines):
        x, y = 8 + 50 * depth, 38 + 23 * i
        if answer:
            picture.path(f"M{x - 42} {48 + 23 * parent}V{y}h10", GREY)
            picture.text(x - 17, y + 4, answer, size=12)
        if isinstance(node, Fork):
            picture.box((x, y - 10, ends[i], y + 10), GREY, 1)
        color = AMBER if node == chosen else INK
        picture.text(x + 8, y + 5, texts[i], color, "start")
        if node == chosen:
            picture.box((x, y - 10, ends[i], y + 10), AMBER, 2)
    picture.text(8, picture.height - 6, MISSING_RULE, GREY, "start", size=12)
    return picture


def members(tree: NamedTree, j: int) -> str:
    rows = np.flatnonzero(tree.leaves == j)
    return persons(rows) if len(tree.leaves) <= 8 else count(len(rows), "row")


def residual_tree(tree: NamedTree, title: str = "A tree fitted to the residuals") -> Picture:
    """A tree with the rows and the mean residual of each leaf."""
    means = [f"mean residual {num(mean)}" for mean in tree.means]
    return _draw(title, tree, [(members(tree, j), mean) for j, mean in enumerate(means)])


def round_tree(this: NamedRound, chosen: int | None = None, solved: bool = True) -> Picture:
    """A round's tree with each leaf's output γ, or with a question mark in its place."""
    leaves = [
        (
            f"R{sub(j + 1, this.number)}: {members(this.tree, j)}",
            *[ratio(this, j)] * (solved and this.tree.n_leaves <= 2),
            f"γ = {num(gamma) if solved else '?'}",
        )
        for j, gamma in enumerate(this.leaf_outputs)
    ]
    return _draw(f"Tree {this.number}", this.tree, leaves, chosen)


def round_outline(this: NamedRound, chosen: int | None = None) -> Picture:
    """A round's tree as an outline, whatever its size."""
    leaves = [
        f"γ = {num(gamma)}, from {members(this.tree, j)}"
        for j, gamma in enumerate(this.leaf_outputs)
    ]
    return outline(f"Tree {this.number}", this.tree, leaves, chosen)


def _draw(
    title: str, tree: NamedTree, leaves: Sequence[Sequence[str]], chosen: int | None = None
) -> Picture:
    if tree.n_leaves > 2:
        return outline(title, tree, [", ".join(lines) for lines in leaves], chosen)
    return stump(title, "".join(tree.questions), leaves, chosen)
