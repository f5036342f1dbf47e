"""Run a real page from a link, without a browser."""

import json
from pathlib import Path
from urllib.parse import parse_qsl

from streamlit.testing.v1 import AppTest

ROOT = Path(__file__).parents[2]


def open_link(link):
    """The page after one run, and the scene that it sent to the stage."""
    path, _, query = link.partition("?")
    page = AppTest.from_file(
        ROOT / "pages" / f"{path.strip('/') or 'learn'}.py", default_timeout=60
    )
    page.query_params.update(parse_qsl(query, keep_blank_values=True))
    assert not page.run().exception
    stages = page.get("bidi_component")
    return page, json.loads(stages[0].proto.bytes) if stages else None
