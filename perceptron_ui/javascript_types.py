"""Write the JavaScript that follows from Python's types. Run it with `make types`."""

from collections.abc import Sequence
from dataclasses import fields, is_dataclass
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from perceptron_ui import assets
from perceptron_ui.model.own import Row
from perceptron_ui.scenes.wire.figures import Figure, Part, Vector
from perceptron_ui.scenes.wire.payload import camel_case
from perceptron_ui.session.messages import SiteReply
from perceptron_ui.session.requests import FROM_THE_TAB

_HEADING = "// Written by `make types`, from the Python types. Their fields are explained there.\n"
_SIMPLE = {
    int: "number",
    float: "number",
    str: "string",
    bool: "boolean",
    NoneType: "null",
    Any: "unknown",
}
_ALIASES: list[tuple[str, Any]] = [
    ("Vector", Vector),
    ("Row", Row),
    ("Part", Part),
    ("FigureData", Figure),
]


def files() -> dict[str, str]:
    """The text of each, by its path within web/."""
    return {"types.js": _types(), "figures/kinds.js": _figure_kinds()}


def _types() -> str:
    typedefs: dict[str, str] = {}
    _type_of(SiteReply, typedefs)
    requests = (_request(name, kind, typedefs) for name, kind in FROM_THE_TAB.items())
    alternatives = "\n *   | ".join(requests)
    union = f"/**\n * @typedef {{{alternatives}}} Request\n */\n"
    return "\n".join([_HEADING, *typedefs.values(), union, "export {};\n"])


def _request(name: str, kind: type, typedefs: dict[str, str]) -> str:
    """The tab does not send the page, which follows from the path that it sends."""
    hints = get_type_hints(kind)
    names = [field.name for field in fields(kind) if field.name != "page"]
    pairs = "".join(f", {name}: {_type_of(hints[name], typedefs)}" for name in names)
    return f'{{type: "{name}"{pairs}}}'


def _type_of(hint: Any, typedefs: dict[str, str]) -> str:
    """The JSDoc for a type. Each record and alias that it meets is added to `typedefs`."""
    for name, alias in _ALIASES:
        if hint == alias:
            typedefs[name] = f"/** @typedef {{{_spelt_out(hint, typedefs)}}} {name} */\n"
            return name
    if not (isinstance(hint, type) and is_dataclass(hint)):
        return _spelt_out(hint, typedefs)
    name = hint.__name__
    if name not in typedefs:
        typedefs[name] = ""  # it may contain itself
        lines = "".join(
            f" * @property {{{_type_of(kind, typedefs)}}} {camel_case(field)}\n"
            for field, kind in get_type_hints(hint).items()
        )
        typedefs[name] = f"/**\n * @typedef {{object}} {name}\n{lines} */\n"
    return name


def _spelt_out(hint: Any, typedefs: dict[str, str]) -> str:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(f'"{value}"' for value in arguments)
    if origin in (Union, UnionType):
        return " | ".join(_type_of(option, typedefs) for option in arguments)
    if origin in (Sequence, tuple):
        item = _type_of(arguments[0], typedefs)
        return f"({item})[]" if "|" in item else f"{item}[]"
    if origin is dict:
        return f"Record<{', '.join(_type_of(part, typedefs) for part in arguments)}>"
    return _SIMPLE[hint]


def _figure_kinds() -> str:
    classes = {data.kind: f"{data.kind.title()}Figure" for data in get_args(Figure)}
    imports = "".join(
        f'import {{ {name} }} from "./{kind}.js";\n' for kind, name in classes.items()
    )
    entries = "".join(f"  {kind}: {name},\n" for kind, name in classes.items())
    return f"{_HEADING}\n{imports}\nexport const FIGURES = {{\n{entries}}};\n"


if __name__ == "__main__":
    for path, text in files().items():
        (assets.WEB / path).write_text(text, encoding="utf-8", newline="\n")
