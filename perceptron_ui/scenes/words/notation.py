"""The symbols that sentences are written with, and the filling in of them.

A sentence has each symbol or term in square brackets: "[w] turns toward [x]", "[Row] 3". The
notation decides what [w], [b] and [η] become. The browser fills in the numbers in {braces}.
"""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, is_dataclass, replace
from functools import cache, lru_cache
from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

from perceptron_ui.model.text import escaped
from perceptron_ui.scenes.wire.payload import Lesson, Scene, Symbols
from perceptron_ui.scenes.wire.strings import Html, HtmlWithTerms, Text, Verbatim


@dataclass(frozen=True)
class Notation:
    """The symbols for the weights, the bias and the learning rate, as plain text."""

    w: str = "w"
    b: str = "b"
    eta: str = "η"


USUAL_NOTATION = Notation()

# Each field, and the term that it stands for. rule.py says what each term means.
TERM_OF = {
    **{name: name for name in ("w", "b", "η", "w*", "x", "y", "z", "ŷ", "γ", "R", "tie", "pocket")},
    **dict.fromkeys(("row", "rows", "Row", "Rows"), "row"),
    **dict.fromkeys(("epoch", "epochs", "Epoch", "Epochs"), "epoch"),
}
# [eta] and [Eta] are no terms. They say how the symbol for the learning rate is pronounced.
_FIELDS = (*TERM_OF, "eta", "Eta")
# Users' words between backticks are matched first, so that no field is found inside them.
_QUOTED_OR_FIELD = re.compile(rf"`[^`]*`|\[({'|'.join(map(re.escape, _FIELDS))})\]")

_Shown = TypeVar("_Shown", Scene, Lesson)
_Writer = Callable[[Any, Notation], Any]


def as_text(sentence: str, notation: Notation) -> str:
    """For a label or a button. Users' words between backticks are left as they are."""
    return _filled(sentence, notation, Text)


def as_html(sentence: str, notation: Notation) -> str:
    """For HTML in which terms do not explain themselves. Users' words must be `escaped`."""
    return _filled(sentence, notation, Html)


def in_notation(shown: _Shown, notation: Notation) -> _Shown:
    """A copy with every field filled in, in each string whose type is from wire/strings.py."""
    written: _Shown = _record_in_notation(shown, notation)
    return written


@lru_cache(maxsize=2048)
def _filled(sentence: str, notation: Notation, kind: object) -> str:
    symbols = {"w": notation.w, "b": notation.b, "η": notation.eta, "w*": f"{notation.w}*"}
    symbols |= {"eta": _spoken(notation.eta), "Eta": _spoken(notation.eta, is_capitalised=True)}

    def written(match: re.Match[str]) -> str:
        if not (name := match[1]):
            return match[0]
        symbol = symbols.get(name, name)
        if kind == Text:
            return symbol
        if kind == Html or name not in TERM_OF:
            return escaped(symbol)
        return f'<dfn data-term="{TERM_OF[name]}">{escaped(symbol)}</dfn>'

    return _QUOTED_OR_FIELD.sub(written, sentence)


def _spoken(symbol: str, *, is_capitalised: bool = False) -> str:
    """The name of a Greek letter, such as "alpha". Any other symbol is said as it is written."""
    name = unicodedata.name(symbol, "") if len(symbol) == 1 else ""
    if not name.startswith("GREEK SMALL LETTER"):
        return symbol
    letter = name.split()[-1].lower().replace("lamda", "lambda")
    return letter.capitalize() if is_capitalised else letter


def _record_in_notation(record: Any, notation: Notation) -> Any:
    record_type: type = type(record)
    if record is None or not (writers := _writers_of(record_type)):
        return record
    changes = {name: write(getattr(record, name), notation) for name, write in writers.items()}
    return replace(record, **changes)


@cache
def _writers_of(record_type: type) -> dict[str, _Writer]:
    """A function for each attribute of a payload's record that may hold fields."""
    hints = get_type_hints(record_type, include_extras=True)
    return {name: writer for name, hint in hints.items() if (writer := _writer_of(hint))}


def _writer_of(hint: Any) -> _Writer | None:
    """The function that fills the fields in a value of this type, or None if it can have none."""
    if hint in (Text, Html, HtmlWithTerms):
        return lambda text, notation: (
            text if "[" not in text or isinstance(text, Verbatim) else _filled(text, notation, hint)
        )
    if hint is Symbols:
        return lambda _, notation: Symbols(notation.w, notation.b, notation.eta)
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Sequence, dict) and (write := _writer_of(arguments[-1])):
        if origin is dict:
            return lambda items, notation: {key: write(items[key], notation) for key in items}
        return lambda items, notation: items and [write(item, notation) for item in items]
    options = arguments if origin in (Union, UnionType) else [hint]
    return _record_in_notation if any(map(is_dataclass, options)) else None
