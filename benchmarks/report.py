"""Timing two things side by side, and printing the row."""

from collections.abc import Callable
from statistics import median
from time import perf_counter


def race(*calls: Callable[[], object], seconds: float = 1.0) -> list[float]:
    """The median time of each call. They take turns, so that both meet the same machine."""
    times: list[list[float]] = [[] for _ in calls]
    while len(times[0]) < 3 or sum(map(sum, times)) < seconds:
        for call, own in zip(calls, times, strict=True):
            start = perf_counter()
            call()
            own.append(perf_counter() - start)
    return [median(own) for own in times]


def heading(title: str, baseline: str) -> None:
    print(f"\n{title}, beside {baseline}\n{'':46}{'ours, ms':>10}{'baseline':>10}", flush=True)


def row(
    what: str, ours: float, baseline: float, faster: float = 0, slower: float = 0, note: str = ""
) -> None:
    """One row. The target is at least `faster` times as fast, or at most `slower` times as slow."""
    if faster:
        ratio = f"{baseline / ours:5.1f}x as fast"
        target = f"target {faster:<3g} {'met' if baseline / ours >= faster else 'MISSED':6}"
    else:
        ratio = f"{ours / baseline:5.2f}x as slow"
        target = f"target {slower:<3g} {'met' if ours / baseline <= slower else 'MISSED':6}"
    if not (faster or slower):
        target = ""
    print(
        f"{what:46}{ours * 1e3:10.2f}{baseline * 1e3:10.2f}  {ratio}  {target} {note}", flush=True
    )
