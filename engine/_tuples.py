"""A quicker `_replace` for the games' states, which every move calls once or more."""

from typing import Any, TypeVar

T = TypeVar("T", bound=type[tuple[Any, ...]])


def quick_to_replace(named_tuple: T) -> T:
    """The usual method looks up every field by name, and a NamedTuple may not redefine it."""
    cls: Any = named_tuple
    places = {name: place for place, name in enumerate(cls._fields)}
    new = tuple.__new__

    def _replace(self: tuple[object, ...], /, **changes: object) -> object:
        fields = [*self]
        try:
            for name in changes:
                fields[places[name]] = changes[name]
        except KeyError as unknown:
            raise ValueError(f"Got an unexpected field name: {unknown}") from None
        return new(cls, fields)

    cls._replace = _replace
    return named_tuple
