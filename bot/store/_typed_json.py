"""Named tuples as JSON objects, and rebuilding them from their annotations."""

from collections.abc import Callable
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints


def written(value: Any) -> Any:
    if not isinstance(value, tuple):
        return value
    parts = [written(part) if isinstance(part, tuple) else part for part in value]
    names = getattr(value, "_fields", None)
    return dict(zip(names, parts, strict=True)) if names else parts


@cache
def reader_of(kind: Any) -> Callable[[Any], Any]:
    """Fields that a stored value lacks take their defaults."""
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
        fields = {name: reader_of(part) for name, part in get_type_hints(kind).items()}
        build: Callable[..., Any] = kind
        return lambda values: build(**{name: fields[name](v) for name, v in values.items()})
    return kind if isinstance(kind, type) and issubclass(kind, Enum) else lambda value: value
