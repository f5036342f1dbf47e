"""Whether parsed JSON has the type that an annotation describes."""

import sys
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

_annotations = cache(get_type_hints)


def has_type(value: Any, kind: Any) -> bool:
    """An object stands for a dataclass, and may have more keys. A list stands for any sequence."""
    origin, arguments = get_origin(kind), get_args(kind)
    if kind is Any:
        return True
    if kind is float:  # the comparison is false for NaN too
        return type(value) in (int, float) and abs(value) <= sys.float_info.max
    if kind in (int, bool, str, NoneType):
        return type(value) is kind
    if origin is Literal:
        return value in arguments
    if origin in (Union, UnionType):
        return any(has_type(value, option) for option in arguments)
    if is_dataclass(kind):
        return isinstance(value, dict) and _has_fields(value, kind)
    if origin in (dict, Mapping):
        return isinstance(value, dict) and all(has_type(v, arguments[1]) for v in value.values())
    return isinstance(value, list) and all(has_type(item, arguments[0]) for item in value)


def _has_fields(value: dict[str, Any], kind: Any) -> bool:
    return all(
        has_type(value[field.name], _annotations(kind)[field.name])
        if field.name in value
        else field.default is not MISSING or field.default_factory is not MISSING
        for field in fields(kind)
    )
