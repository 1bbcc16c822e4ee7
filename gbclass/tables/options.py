"""The keywords that settle how a file is read. All but `all_rows` are named as in pandas."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from pandas.api.types import is_list_like

# These tune pandas' own parser, or ask for what is always done here.
NEEDLESS = {"engine", "low_memory", "memory_map", "skipinitialspace", "skip_blank_lines"}


@dataclass(frozen=True)
class Options:
    # From a file to a grid.
    sheet_name: str | int | None = None
    encoding: str | None = None
    encoding_errors: str = "strict"
    sep: str | None = None
    quotechar: str | None = None
    quoting: int | None = None
    escapechar: str | None = None
    doublequote: bool = True
    comment: str | None = None
    # From a grid to a table.
    skiprows: int | Collection[int] | Callable[[int], bool] = 0
    skipfooter: int = 0
    nrows: int | None = None
    on_bad_lines: str = "error"
    header: int | str | None = "infer"
    names: Sequence[object] | None = None
    index_col: Any = None
    usecols: Any = None
    all_rows: bool = False
    # From cells to values.
    decimal: str | None = None
    dtype: Any = None
    na_values: Any = ()
    keep_default_na: bool = True
    true_values: Collection[str] = ()
    false_values: Collection[str] = ()
    parse_dates: Any = False
    date_format: str | None = None
    dayfirst: bool = False
    converters: Mapping[str, Callable[[str], object]] = field(default_factory=dict)

    @classmethod
    def of(cls, keywords: Mapping[str, Any]) -> "Options":
        """Check a caller's keywords. Each is obeyed, or refused by name."""
        given = {name: value for name, value in keywords.items() if name not in NEEDLESS}
        if "delimiter" in given:
            given["sep"] = given.pop("delimiter")
        if not given.pop("na_filter", True):
            given["keep_default_na"] = False
        thousands = given.pop("thousands", None)
        if thousands in (".", ","):
            given.setdefault("decimal", "," if thousands == "." else ".")

        known = [each.name for each in fields(cls)]
        for name in given:
            if name not in known:
                raise ValueError(f"gbclass does not take {name}=. It takes {', '.join(known)}.")
        # None asks for the default, except that header=None says that there is no header.
        given = {k: v for k, v in given.items() if v is not None or k == "header"}
        options = cls(**given)

        if thousands is not None and (thousands not in ".,' " or thousands == options.decimal):
            raise ValueError("thousands= takes '.' or ',', whichever is not the decimal mark.")
        if options.decimal not in (None, ".", ",") or len(options.sep or ",") > 1:
            raise ValueError("decimal= takes '.' or ',', and sep= takes one character.")
        if options.on_bad_lines not in ("error", "skip", "warn"):
            raise ValueError("on_bad_lines= takes 'error', 'skip' or 'warn'.")
        if options.header not in ("infer", None) and not isinstance(options.header, int):
            raise ValueError("header= takes one row: the one with the names, counted from 0.")
        return options


def listed(value: Any) -> list[Any]:
    """The items of a keyword that takes one item or several. None, True and False list nothing."""
    if value is None or isinstance(value, bool):
        return []
    return list(value) if is_list_like(value) else [value]


def for_column(value: Any, name: str) -> Any:
    """One column's share of a keyword that is either a dict by column, or the same for all."""
    return value.get(name) if isinstance(value, Mapping) else value
