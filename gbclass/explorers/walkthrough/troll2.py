"""What only the Troll 2 walkthrough has: an opening slide, and more colors for the editor."""

from dataclasses import replace
from functools import cache

from gbclass.drawing.frame import Frame
from gbclass.explorers.lesson00_start import MOST_STUMPS, stumps

OPENING_TITLE = "The idea: add small trees, each fitted to the gaps"
MORE_CHOICES = {"favorite_color": ["Red", "Yellow"]}


@cache
def opening(M: int) -> Frame:
    """Lesson 00's picture, after M stumps."""
    frame = stumps().draw(min(M, MOST_STUMPS))
    question = "Who loves Troll 2, among these made-up people?"
    return replace(frame, sentence=f"{question} {frame.sentence}")
