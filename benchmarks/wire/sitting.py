"""One table, as the people at it see it on their screens."""

import time
from typing import NamedTuple

from benchmarks.wire.messages import Message
from benchmarks.wire.payloads import User
from benchmarks.wire.story import PUBLIC, WORDS, Sight, Story, fingerprint

_YOUR_TURN = WORDS("status-your-turn"), WORDS("status-your-answer")
_WAITING_FOR = WORDS("status-turn", names="|").partition("|")[0]


class Display(NamedTuple):
    """A message of a table, with the ids of its enabled controls by action."""

    message: Message
    table_id: str
    actions: dict[str, list[str]]
    version: int | None

    @property
    def my_turn(self) -> bool:
        return any(asked in self.message.layout.texts[-1] for asked in _YOUR_TURN)


def read_display(message: Message) -> Display | None:
    table_id, version = "", None
    actions: dict[str, list[str]] = {}
    for control_id, control in message.layout.controls.items():
        _, action, *arguments = control_id.split(":")
        if action in ("move", "pick"):
            version = int(arguments[1])
        elif action in ("start", "begin", "set", "hand", "refresh", "rematch"):
            table_id = arguments[0]
        if not control.get("disabled"):
            actions.setdefault(action, []).append(control_id)
    return Display(message, table_id, actions, version) if table_id else None


class Sitting:
    """`public` is the lobby, then the table, then the result. `options` is the host's menu."""

    def __init__(self, table_id: str) -> None:
        self.story = Story(table_id)
        self.public: Display | None = None
        self.options: Display | None = None
        self.result: Display | None = None
        self.panels: dict[User, Display] = {}
        self.version = 0
        self._status = ""
        self._deal_ends: dict[str, int] = {}

    def see(self, display: Display) -> None:
        message, actions = display.message, display.actions
        viewer = message.viewer
        if message.deleted:
            return
        if actions.keys() & {"set", "begin"} and viewer:
            self.options = display
        elif viewer:
            self.panels[viewer] = display
        elif not message.content:  # which only an alert has
            self.public = display
        if "rematch" in actions:
            self.result = display
        if actions.keys() & {"more", "rules", "rematch"} and "start" not in actions:
            self._record(display)

    def _record(self, display: Display) -> None:
        viewer, texts = display.message.viewer, display.message.layout.texts
        sight = Sight(
            time.monotonic(), display.version, fingerprint(texts, display.message.layout.alts)
        )
        self.story.sights[viewer.id if viewer else PUBLIC].append(sight)
        if display.version is not None and display.version > self.version:
            self.version = display.version
        if display.version in (None, self.version):
            self._status = texts[-1]
        for control_id in display.actions.get("next", ()):
            # The end of a deal names no version, but comes after all those seen before it.
            self._deal_ends.setdefault(control_id, self.version)

    @property
    def sights(self) -> int:
        return sum(map(len, self.story.sights.values()))

    def turn(self) -> Display | None:
        """A panel that asks for a tap, and isn't known to be out of date."""
        for panel in self.panels.values():
            if any(self._deal_ends[tap] >= self.version for tap in panel.actions.get("next", ())):
                return panel
        panels = self.panels.values()
        return next((p for p in panels if p.version == self.version and p.my_turn), None)

    def awaited(self) -> list[User]:
        """Whom the latest screen names as keeping the table waiting."""
        line = self._status.partition(_WAITING_FOR)[2].partition("\n")[0]
        return [user for user in self.panels if user.name in line]
