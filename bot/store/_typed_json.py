"""Rebuilding named tuples, which JSON writes as lists, from their annotations."""

from collections.abc import Callable
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints


@cache
def reader_of(kind: Any) -> Callable[[Any], Any]:
    """Fields missing from the end of a list take their defaults, so new ones must go last."""
    parts = get_args(kind)
    if get_origin(kind) in (Union, UnionType):
        (present,) = (reader_of(part) for part in parts if part is not NoneType)
        return lambda value: None if value is None else present(value)
    if get_origin(kind) is tuple:
        if parts[-1] is not Ellipsis:
            return tuple
        each = reader_of(parts[0])
        return lambda values: tuple(map(each, values))
    if isinstance(kind, type) and issubclass(kind, tuple):
        fields = list(map(reader_of, get_type_hints(kind).values()))
        build: Callable[..., Any] = kind
        return lambda values: build(*(read(v) for read, v in zip(fields, values, strict=False)))
    return kind if isinstance(kind, type) and issubclass(kind, Enum) else lambda value: value
