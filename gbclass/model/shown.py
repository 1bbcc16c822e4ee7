"""How a result shows itself, in a notebook and as text."""

from typing import Any


class Shown:
    view: str  # The function in views/display.py that shows it. That file is loaded only then.

    def _frame(self) -> Any:
        from gbclass.views import display

        return getattr(display, self.view)(self)

    def _repr_mimebundle_(self, **_: Any) -> Any:
        return self._frame()._repr_mimebundle_()

    def __repr__(self) -> str:
        return repr(self._frame())
