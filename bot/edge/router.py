"""The way in: every interaction is acknowledged, handled once, and answered even when it fails."""

import asyncio
import logging
from collections import Counter
from contextlib import AsyncExitStack, suppress

import discord

from bot.edge.delivery.outbox import Priority
from bot.edge.handlers import ROUTES
from bot.edge.pacing import CLICKS_A_SECOND, ClickLimit
from bot.edge.request import Request
from bot.edge.rest import Code, Failed
from bot.edge.routes import Ack, Route
from bot.errors import StoreError, Unconfirmed
from bot.recent import Recent
from bot.screens.ids import read_id
from bot.tables.model import Denied

log = logging.getLogger(__name__)

MOST_AT_ONCE = 150
# A move is of no use until the next player has been shown it. This many take two seconds or so:
# with fewer, a rush spends its time on refusals, each of which brings another tap.
MOST_NEXT_PANELS = 400
_SETTINGS_WAIT = 0.5
_LEFT_TO_A_SUCCESSOR = 1.2


class Router:
    def __init__(self) -> None:
        self.outcomes: Counter[str] = Counter()
        self.handling = 0
        self.closing = False
        self._clicks = ClickLimit()
        self._seen: Recent[int, bool] = Recent(20_000)

    async def handle(self, request: Request) -> None:
        if self._seen.get(request.interaction.id):
            return
        self._seen.put(request.interaction.id, True)
        with request.core.deadlines.tap(request.user, lambda: request.acknowledged):
            outcome, apology = await self._try(request)
        self.outcomes[outcome] += 1
        if apology:
            with suppress(Failed):
                await request.tell(apology)
        deadlines, guild = request.core.deadlines, request.interaction.guild_id
        if outcome == "busy":
            deadlines.turned_away()
        if outcome in ("unanswered", "busy"):
            with suppress(StoreError):
                await deadlines.tap_failed(request.user, guild, request.token.issued_at)
        elif request.acknowledged:
            deadlines.tap_worked(guild)

    async def _try(self, request: Request) -> tuple[str, str]:
        """How it went, and what the sender has yet to be told."""
        self.handling += 1
        try:
            await _require_the_database(request)
            await self._run(request, *self._admit(request))
        except Denied as denied:
            outcome = "busy" if denied.key == "busy" else "refused"
            return outcome, request.words(denied.key, **denied.details)
        except StoreError as error:
            log.error("The database failed for %s: %s", _label(request), error)
            key = "not-confirmed" if isinstance(error, Unconfirmed) else "not-saved"
            return "not-saved", request.words(key)
        except Failed as failure:
            log.warning("Discord failed the answer to %s: %s", _label(request), failure)
            if not request.acknowledged:
                return "unanswered", ""
            refused = failure.code == Code.UPLOADS_LIMITED
            return "failed", request.words("upload-refused" if refused else "went-wrong")
        except Exception:
            log.exception("Handling %s failed", _label(request))
            return "failed", request.words("went-wrong")
        finally:
            self.handling -= 1
        return "done", ""

    def _admit(self, request: Request) -> tuple[Route, list[str]]:
        if not self._clicks.allows(request.user):
            raise Denied("limit-clicks", limit=CLICKS_A_SECOND)
        queued = request.core.outbox.queued
        in_hand = self.handling + queued(Priority.MOVER)
        if self.closing or in_hand > MOST_AT_ONCE or queued(Priority.NEXT) > MOST_NEXT_PANELS:
            raise Denied("busy")
        name, arguments = _address(request)
        route = ROUTES.get(name)
        if route is None or len(arguments) not in route.arguments:
            raise Denied("unknown-button")
        if route.managers_only and not request.interaction.permissions.manage_guild:
            raise Denied("managers-only")
        return route, arguments

    async def _run(self, request: Request, route: Route, arguments: list[str]) -> None:
        if route.ack is Ack.OWN:
            with suppress(TimeoutError, StoreError):
                await asyncio.wait_for(request.load_preferences(), _SETTINGS_WAIT)
            await route.handler(request, *arguments)
            return
        async with AsyncExitStack() as stack:
            if route.ack is Ack.PANEL and request.can_be_held:
                await stack.enter_async_context(request.held())
            elif route.ack is not Ack.REPLY and request.message:
                await request.acknowledge()
            else:
                await request.promise()
            await request.load_preferences()
            await request.note_name()
            await route.handler(request, *arguments)


async def _require_the_database(request: Request) -> None:
    """A standby may have taken over and heard the same click. Its answer must come first."""
    if request.house.neighbours.in_doubt or not request.core.follower.in_touch:
        await asyncio.sleep(_LEFT_TO_A_SUCCESSOR)
    if not request.core.follower.in_touch:
        raise StoreError("it is out of reach")


def _address(request: Request) -> tuple[str, list[str]]:
    if request.interaction.type is discord.InteractionType.application_command:
        return f"/{request.data.get('name')}", []
    name, arguments = read_id(str(request.data.get("custom_id"))) or ("", [])
    return "" if name.startswith("/") else name, arguments


def _label(request: Request) -> str:
    """The action and its table. The rest of an id may name a card."""
    name, arguments = _address(request)
    return " ".join((name, *(word for word in arguments[:1] if word.isalnum())))
