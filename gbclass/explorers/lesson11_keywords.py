"""The keywords of `read_table` as a line of text, which lesson 11's panel lets a learner edit."""

import ast
import re
from collections.abc import Mapping
from typing import Any

TYPES = {"str": str, "int": int, "float": float}


def written(keywords: Mapping[str, Any]) -> str:
    line = ", ".join(f"{name}={value!r}" for name, value in keywords.items())
    return re.sub(r"<class '(\w+)'>", r"\1", line)


def parsed(line: str) -> dict[str, Any]:
    """Read `decimal=",", dtype={"zip": str}`. Only plain values are taken, and nothing is run."""
    try:
        call = ast.parse(f"keywords({line})", mode="eval").body
        if not isinstance(call, ast.Call) or call.args:
            raise ValueError("a value has no name")
        return {str(each.arg): _value(each.value) for each in call.keywords}
    except (SyntaxError, ValueError, TypeError) as error:
        raise ValueError(
            f"The keywords {line} cannot be read. Write them as the message does, with commas "
            "between them: decimal=',', skiprows=2"
        ) from error


def _value(node: Any) -> Any:
    if isinstance(node, ast.Name) and node.id in TYPES:
        return TYPES[node.id]
    if isinstance(node, ast.Dict):
        return {_value(k): _value(v) for k, v in zip(node.keys, node.values, strict=True)}
    return ast.literal_eval(node)
