"""Numbers and users' words as safe, tidy text."""

import base64
import html
import math
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def formatted(value: float) -> str:
    """A number as the stage writes it. tests/cases/numbers.json holds web/format.js to the same.

    Six digits are written if the number has no more. Otherwise it is rounded to four digits, or
    to a whole number if it is in the thousands or millions.
    """
    if is_exact(value):
        shown = value if _is_whole(value) else _to_digits(value, 6)
    else:
        shown = math.floor(value + 0.5) if 1e3 <= abs(value) < 1e9 else _to_digits(value, 4)
    is_extreme = shown != 0 and not 1e-4 <= abs(shown) < 1e9
    text = np.format_float_scientific(shown, trim="-", exp_digits=1) if is_extreme else plain(shown)
    return text.replace("+", "").replace("-", "−")


def is_exact(value: float) -> bool:
    """Does `formatted` write all its digits, apart from a float's own rounding error?"""
    return _is_whole(value) or _to_digits(value, 6) == _to_digits(value, 13)


def equals_sign(*values: float) -> str:
    return "=" if all(map(is_exact, values)) else "≈"


def equals(value: float) -> str:
    """Such as "= 0.5" or "≈ 0.3333"."""
    return f"{equals_sign(value)} {formatted(value)}"


def _is_whole(value: float) -> bool:
    return abs(value) < 1e9 and value % 1 == 0


def _to_digits(value: float, digits: int) -> float:
    """Halves are rounded away from zero, as by JavaScript's toPrecision."""
    return float(Context(digits, ROUND_HALF_UP).create_decimal_from_float(float(value)))


def number(value: float, digits: int = 4) -> str:
    """With a chosen number of digits, for what is not on the stage: sheets, limits and ticks."""
    return f"{value + 0.0:,.{digits}g}".replace("-", "−")


def plain(value: float) -> str:
    """The shortest text that reads back as this very float."""
    return repr(float(value) + 0.0).removesuffix(".0").replace("+", "")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def packed(values: ArrayLike, dtype: str = "<f8") -> str:
    """An array as base64, which is far quicker to write and to read than a JSON list."""
    return base64.b64encode(np.ascontiguousarray(values, dtype=dtype).tobytes()).decode()


def indexed(letter: str, index: int) -> str:
    """x₁ for index 0."""
    return letter + str(index + 1).translate(SUBSCRIPTS)


def quoted(words: object) -> str:
    """Users' words inside a message: short, and in backticks, where Markdown leaves them alone."""
    line = " ".join(str(words).replace("`", "'").split()) or " "
    return f"`{line[:40]}…`" if len(line) > 40 else f"`{line}`"


def escaped(words: str) -> str:
    """Users' words inside the stage's HTML templates, where braces and brackets mark fields."""
    return html.escape(words).replace("{", "&#123;").replace("[", "&#91;")


def unpacked(text: str, dtype: str = "<f8") -> NDArray[Any]:
    return np.frombuffer(base64.b64decode(text), dtype)
