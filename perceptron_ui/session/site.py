"""The static site's host. It runs in the browser, in web/site/worker.js, and once at build time."""

import json
import traceback
from collections.abc import Mapping
from typing import Any

from perceptron_ui.model.events import Refused
from perceptron_ui.model.state import State
from perceptron_ui.scenes.view import View, view
from perceptron_ui.scenes.wire.payload import to_json
from perceptron_ui.session.items import as_data
from perceptron_ui.session.messages import SiteReply
from perceptron_ui.session.session import Session, page_at


class Site(Session):
    _last: tuple[State, View] | None = None

    def answer(self, text: str) -> str:
        """The reply to a tab's message, which also names the tab's page. Both are JSON."""
        message = json.loads(text)
        self.receive(message)
        if not self.is_ready:
            return to_json(SiteReply(self.reply(None)))
        shown = self._view(page_at(message["path"]))
        return to_json(SiteReply(self.reply(shown), as_data(shown.below, shown.notation)))

    def carry_out(self, event: Mapping[str, Any]) -> None:
        """Refuse an event that raises. Otherwise it would stop Python again after each reload."""
        before, page = self.state, event["page"]
        try:
            super().carry_out(event)
            self._view(page)
        except Exception:
            traceback.print_exc()  # to the browser's console
            self.state = before
            self.apply(Refused(page, "it met a fault in this program"))

    def _view(self, page: str) -> View:
        if not (
            self._last and self._last[0] is self.state and self._last[1].setup.page.name == page
        ):
            self._last = self.state, view(self.state, page)
        return self._last[1]


def default(path: str) -> str:
    """The reply that a new tab gets for this page. The site shows it while Python loads."""
    site = Site()
    blank: dict[str, Any] = {"kept": None, "holds": [], "positions": {}, "events": [], "asks": {}}
    return site.answer(json.dumps({"to": site.token, "serial": 1, "path": path, **blank}))
