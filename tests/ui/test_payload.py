"""The payload is typed once, in Python. web/types.js must say the same."""

import re
from collections.abc import Sequence
from dataclasses import fields, is_dataclass
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

from perceptron_ui import assets
from perceptron_ui.model.frame import Frame
from perceptron_ui.scenes.payload import camel_case
from perceptron_ui.session.messages import SiteReply
from perceptron_ui.session.requests import FROM_THE_TAB

SIMPLE = {int: "number", float: "number", str: "string", bool: "boolean", NoneType: "null"}


def in_javascript(hint, typedefs):
    """The JSDoc for a type. Each record that it meets is added to `typedefs`."""
    origin, arguments = get_origin(hint), get_args(hint)
    if is_dataclass(hint):
        name = "FrameData" if hint is Frame else hint.__name__
        if name in typedefs:
            return name
        typedefs[name] = ""  # it may contain itself
        lines = [
            f" * @property {{{in_javascript(kind, typedefs)}}} {camel_case(field)}\n"
            for field, kind in get_type_hints(hint).items()
        ]
        typedefs[name] = f"/**\n * @typedef {{object}} {name}\n{''.join(lines)} */\n"
        return name
    if origin is Literal:
        return " | ".join(f'"{value}"' for value in arguments)
    if origin in (Union, UnionType):
        return " | ".join(in_javascript(part, typedefs) for part in arguments)
    if origin in (Sequence, tuple):
        item = in_javascript(arguments[0], typedefs)
        return f"({item})[]" if "|" in item else f"{item}[]"
    if origin is dict:
        return f"Record<{', '.join(in_javascript(part, typedefs) for part in arguments)}>"
    return SIMPLE[hint]


def test_the_browser_has_pythons_types():
    typedefs, source = {}, assets.text("types.js")
    in_javascript(SiteReply, typedefs)
    assert {"Scene", "RunData", "Keepsake"} <= typedefs.keys()
    stale = [text for text in typedefs.values() if text not in source]
    assert not stale, "types.js should have:\n" + "\n".join(stale)


def test_python_has_the_browsers_events():
    sent = {}
    for names, rest in re.findall(r'\{type: ("[\w" |]+")([^}]*)\}', assets.text("types.js")):
        sent |= {name: set(re.findall(r"(\w+):", rest)) for name in re.findall(r"\w+", names)}
    assert sent == {
        name: {field.name for field in fields(kind)} - {"page"}
        for name, kind in FROM_THE_TAB.items()
    }
