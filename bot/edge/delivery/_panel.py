"""One player's private panel, and deleting those that it replaces."""

from dataclasses import dataclass, field

from bot.edge.core import TOKEN_LASTS, Core
from bot.edge.rest import Failed, Token
from bot.recent import Recent
from engine.coach import Hint
from engine.moves import Move


@dataclass(slots=True)
class Panel:
    """`reply` is the message as `token` names it, or None until there is one."""

    token: Token
    reply: int | str | None
    message: int | None
    channel: int | None
    language: str
    recap_since: float | None = None  # the move after which the player missed things
    armed: tuple[int, Move] | None = None  # the version, and the move tapped once
    copy: int = 0  # panels with the same number are edited one after another
    begun: bool = False
    shown: bool = False
    replaces: list["Panel"] = field(default_factory=list)  # deleted once this one is shown
    spare: tuple[Token, int | str] | None = None  # the token and reply before this tap
    hint: tuple[int, Hint] | None = None  # with the version that it is for


class Sweeper:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._deleted: Recent[int, bool] = Recent(10_000)

    def has_deleted(self, message: int) -> bool:
        return bool(self._deleted.get(message))

    def sweep(self, panel: Panel) -> None:
        """One whose own id has yet to come back may be the very message that was tapped."""
        unknown = [old for old in panel.replaces if old.begun and old.message is None]
        for old in reversed(panel.replaces):
            if old.message != panel.message and not any(old is each for each in unknown):
                self._remove(old)
        panel.replaces = [old for old in unknown if self._core.age_of(old.token) < TOKEN_LASTS]

    def _remove(self, panel: Panel) -> None:
        if not panel.reply or self._core.age_of(panel.token) >= TOKEN_LASTS:
            return
        if not self._deleted.get(panel.message or 0):
            if panel.message:
                self._deleted.put(panel.message, True)
            self._core.background.spawn(self._delete(panel, panel.reply))

    async def _delete(self, panel: Panel, reply: int | str) -> None:
        try:
            await self._core.rest.delete_reply(panel.token, reply)
        except Failed:
            self._deleted.pop(panel.message or 0)
