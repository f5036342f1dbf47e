"""The route that takes a tab's changes without a rerun."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from starlette.requests import Request
from streamlit import config, net_util

from perceptron_ui.server import shortcut
from perceptron_ui.session.session import Session

EDIT = {"type": "Edited", "row": 0, "was": None, "now": [1, 2, 1], "gesture": 1}
EDIT |= {"number": 1, "path": "points"}


@pytest.fixture
def session(monkeypatch):
    # Streamlit would go to the network for these.
    monkeypatch.setattr(net_util, "get_internal_ip", lambda: None)
    monkeypatch.setattr(net_util, "get_external_ip", lambda: None)
    ready = Session()
    ready.receive(message(ready, serial=1, events=[]))
    return ready


def message(session, **changes):
    blank = {"kept": None, "holds": [], "positions": {}, "asks": {}}
    return {"to": session.token, "serial": 2, "events": [EDIT], **blank, **changes}


def post(body, **headers):
    async def receive():
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        return {"type": "http.request", "body": content}

    pairs = [(k.encode(), v.encode()) for k, v in {"host": "app.test", **headers}.items()]
    request = Request({"type": "http", "headers": pairs}, receive)
    with ThreadPoolExecutor() as pool:  # Playwright may be running a loop in this thread
        return pool.submit(asyncio.run, shortcut.shortcut(request)).result().status_code


def count(session):
    return len(session.state.work.own.points)


@pytest.mark.parametrize(
    "body", [b"", b"{", b"\xff\xfe\xfd", b"null", b"[]", b"{}", b"[" * 50_000, b"9" * 9_000]
)
def test_what_is_no_message_is_a_bad_request(body):
    assert post(body) == 400


@pytest.mark.parametrize(
    "changes",
    [
        {"events": []},
        {"events": None},
        {"events": ["Edited"]},
        {"events": [EDIT | {"type": "Unheard"}]},
        {"events": [EDIT | {"type": ["Edited"]}]},
        {"events": [EDIT | {"number": "1"}]},
        {"events": [EDIT | {"path": None}]},
        {"events": [EDIT | {"now": "1,2,1"}]},
        {"events": [EDIT | {"now": [1, float("nan"), 1]}]},
        {"events": [EDIT | {"now": [1, 10**400, 1]}]},
        {"events": [{"type": "Edited", "number": 1, "path": "points"}]},
        {"to": ["x"]},
        {"serial": "2"},
        {"holds": 3},
        {"kept": 3},
        {"positions": {"iris": {"cue": 0, "position": {"step": "one"}}}},
        {"asks": {"first": None}},  # fails only after the edit was made
        {"asks": {"1": {}}},
    ],
)
def test_a_malformed_message_is_a_bad_request_and_changes_nothing(session, changes):
    before = session.state
    assert post(message(session, **changes)) == 400
    assert session.state is before
    assert (post(message(session)), count(session)) == (200, 1)


def test_an_unknown_session_or_a_long_message_is_left_to_streamlit(session):
    assert post(message(session, to="gone")) == 204
    assert post(message(new := Session())) == 204
    assert post(message(session, holds=["x" * shortcut.MOST_BYTES])) == 204
    assert (count(session), new.is_ready) == (0, False)


def test_an_origin_is_judged_as_streamlit_judges_it(session, monkeypatch):
    assert (post(message(session), origin="https://course.test"), count(session)) == (403, 0)
    assert post(message(session), origin="null") == 403
    assert post(message(session), origin="http://app.test") == 200
    usual, allowed = config.get_option, {"server.corsAllowedOrigins": ["https://course.test"]}
    monkeypatch.setattr(config, "get_option", lambda name: allowed.get(name) or usual(name))
    assert post(message(session), origin="https://course.test") == 200


def test_the_work_is_done_within_a_turn(session, monkeypatch):
    counts = []

    @contextmanager
    def take():
        counts.append(count(session))
        yield
        counts.append(count(session))

    monkeypatch.setattr(shortcut.QUEUE, "take", take)
    assert (post(message(session)), counts) == (200, [0, 1])
