"""Numbers and users' words as safe, tidy text."""

import base64
import html
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def number(value: float, digits: int = 4) -> str:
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
    """Users' words inside the stage's HTML templates, where braces mark fields."""
    return html.escape(words).replace("{", "&#123;")


def unpacked(text: str, dtype: str = "<f8") -> NDArray[Any]:
    return np.frombuffer(base64.b64decode(text), dtype)
