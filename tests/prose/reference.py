from proofs import F, y

from gbclass.drawing.words import num
from prose.known import ONE, ROUNDED_OUTPUT


def symbols(_i):
    """Friedman's own notation."""
    return {"s": 2 * y - 1, "f": F / 2}


def quotations():
    return [
        "stands here in three forms",
        "the last two are",
        f"it has {num(ROUNDED_OUTPUT)} where we have {num(ONE.leaf_outputs[1])}",
        "which is +1 or −1, and works with half the log-odds",
    ]
