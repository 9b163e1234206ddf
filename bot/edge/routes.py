"""How handlers declare the commands and ids that they answer."""

import inspect
from collections.abc import Awaitable, Callable
from enum import Enum, auto
from typing import NamedTuple, TypeAlias, TypeVar

Handler: TypeAlias = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)


class Ack(Enum):
    UPDATE = auto()  # the clicked message may be edited
    REPLY = auto()  # a new private message is promised
    OWN = auto()  # the handler acknowledges: with a form, or in public
    PANEL = auto()  # as UPDATE, but a panel that is ready in time is itself the answer


class Route(NamedTuple):
    """The handler takes the request, then the arguments in the id."""

    handler: Handler
    ack: Ack
    arguments: range
    managers_only: bool


class Routes:
    def __init__(self, *, managers_only: bool = False) -> None:
        self.table: dict[str, Route] = {}
        self._managers_only = managers_only

    def on(self, *names: str, ack: Ack = Ack.UPDATE) -> Callable[[H], H]:
        """A name is an id's action, or a slash command with its slash."""

        def register(handler: H) -> H:
            _, *parameters = inspect.signature(handler).parameters.values()
            needed = sum(parameter.default is parameter.empty for parameter in parameters)
            arguments = range(needed, len(parameters) + 1)
            for name in names:
                self.table[name] = Route(handler, ack, arguments, self._managers_only)
            return handler

        return register
