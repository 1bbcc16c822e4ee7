"""`gbclass present`: Voilà, serving the walkthrough to a projector."""

import pickle
import warnings
import webbrowser
from functools import partial
from html import escape
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Any

from voila.app import Voila

from gbclass.classroom import copies, servers

if TYPE_CHECKING:
    from gbclass.classroom.own_table import OwnTable

# Voilà's page asks another host for icons that we do not use. Offline, that could stall it.
POLICY = "style-src 'self' 'unsafe-inline'; frame-ancestors 'self'"
DEFAULTS = {
    "Voila.ip": servers.LOOPBACK,
    "Voila.auto_token": "True",  # It can start kernels, so like Jupyter it asks for a token.
    "Voila.tornado_settings": repr({"headers": {"Content-Security-Policy": POLICY}}),
    # For the kernel of a page that was closed before it could say so.
    "MappingKernelManager.cull_idle_timeout": "120",
    "MappingKernelManager.cull_interval": "60",
}


class Presenter(Voila):
    def launch_browser(self) -> None:
        """Open the address with its token, which Voilà itself leaves out.

        A private file leads there, since other users can read a browser's command line.
        """
        address = escape(f"{self.connection_url}?token={self.identity_provider.token}")
        page = Path(self.connection_dir) / "open.html"
        page.write_text(f'<meta http-equiv="refresh" content="0;url={address}">', encoding="utf-8")
        Thread(target=self._open, args=[page.as_uri()], daemon=True).start()

    def _open(self, address: str) -> None:
        try:
            webbrowser.get(self.browser or None).open(address, new=self.webbrowser_open_new)
        except webbrowser.Error:
            self.log.warning("No browser was found. Open the address above in one.")


def present(arguments: list[str], table: "OwnTable | None" = None) -> None:
    """The walkthrough on a table that is small enough for slides, or else on Troll 2."""
    # Voilà sets an option that traitlets has since dropped, and a teacher can do nothing about it.
    warnings.filterwarnings("ignore", category=DeprecationWarning)
    presenter = Presenter.instance()
    presenter.initialize([str(copies.WALKTHROUGH), *servers.with_defaults(DEFAULTS, arguments)])
    presenter.voila_configuration.prelaunch_hook = partial(_prepare, table)
    presenter.start()


def _prepare(table: "OwnTable | None", request: Any, notebook: Any, cwd: str) -> None:
    """Voilà calls this for each visit, before it runs the notebook."""
    # Reading this sets a cookie, without which a page that closes may not shut its kernel down.
    request.xsrf_token  # noqa: B018
    if table is not None:
        notebook.cells[0].source = (
            "import pickle\n"
            "from gbclass import explorers\n"
            f"explorers.walkthrough(pickle.loads({pickle.dumps(table)!r}).example())"
        )
