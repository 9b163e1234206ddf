"""People who share a channel and play match after match, tapping only what they are shown."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from benchmarks.wire.interactions import ACKNOWLEDGE_WITHIN, Interaction
from benchmarks.wire.messages import LOADING, Message
from benchmarks.wire.payloads import Channel, User
from benchmarks.wire.sitting import Display, Sitting, read_display
from benchmarks.wire.standin import StandIn
from benchmarks.wire.story import WORDS, Tap
from bot.screens.ids import make_id
from bot.tables.model import Pace
from engine.games import GAMES

# Tapping evenly would fold or raise every hand, and bid every auction to the top.
# Dropping out takes two taps, and here each tap counts as a move.
_WEIGHTS = {"play": 20, "pass": 10, "stay": 10, "accept": 5, "drop": 0}
_LOBBY_WITHIN = 30
_HARD = WORDS("lobby-level", level=WORDS("level-hard"))


class Plan(NamedTuple):
    """The first of `people` hosts. Hard computers take the seats that are left."""

    game: str
    channel: Channel
    people: Sequence[User]
    seats: int
    pace: Pace = Pace.LIVE


class _Step(NamedTuple):
    """A click, or with no message, the command that opens a lobby."""

    user: User
    message: Message | None = None
    control: str = ""
    values: tuple[str, ...] = ()


def _awaits_panel(step: _Step, asked: Interaction) -> bool:
    """A panel that was already on its way may come first, but the one asked for replaces it."""
    answered = any(not reply.flags & LOADING for reply in asked.replies)
    return ":hand:" in step.control and not answered


class Party:
    """Anything that brings no answer in `patience` seconds is tried again."""

    def __init__(self, discord: StandIn, plan: Plan, random: Random, patience: float) -> None:
        self.plan = plan
        self.sittings: dict[str, Sitting] = {}
        self._interactions = discord.interactions
        self._random = random
        self._patience = patience
        self._changed = asyncio.Event()
        self._watchers = discord.messages.watchers
        self.watch(plan.channel)

    def watch(self, channel: Channel) -> None:
        self._watchers[channel.id] = self._see

    def _see(self, message: Message) -> None:
        if display := read_display(message):
            if display.table_id not in self.sittings:
                self.sittings[display.table_id] = Sitting(display.table_id)
            self.sittings[display.table_id].see(display)
        self._changed.set()

    @property
    def sitting(self) -> Sitting | None:
        """The oldest table that isn't over."""
        return next((sitting for sitting in self.sittings.values() if not sitting.result), None)

    async def until(self, condition: Callable[[], object]) -> bool:
        """Watches the channel for as long as patience lasts."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self._patience):
                while not condition():
                    self._changed.clear()
                    await self._changed.wait()
        return bool(condition())

    async def play(self, interval: float) -> None:
        """Tries a move about every `interval`, whether or not the last was answered."""
        due = time.monotonic() + self._random.uniform(0, interval)
        while True:
            await asyncio.sleep(due - time.monotonic())
            await self.try_move()
            gap = interval * self._random.uniform(0.75, 1.25)
            due = max(due + gap, time.monotonic() + interval / 2)

    async def make_move(self) -> None:
        """Keeps trying until the mover is shown that a move was made."""
        while True:
            tap = await self.try_move()
            if tap and await self._taken(tap):
                return
            await asyncio.sleep(self._patience / 10)

    async def _taken(self, tap: Tap) -> bool:
        asked = tap.interaction
        assert asked.original
        panel, before = asked.original, asked.original.components
        await self.until(lambda: asked.refusal or panel.components != before)
        return bool(asked.acknowledged_at and not asked.refusal and panel.components != before)

    async def try_move(self) -> Tap | None:
        """First does whatever stands before a move: a rematch, a deal, a panel to refresh."""
        sitting = await self.sit_down()

        def ready() -> object:
            return sitting.turn() or sitting.result

        # Nobody taps Refresh at a table that is visibly playing its last cards by itself.
        seen = None
        while seen != sitting.sights:
            seen = sitting.sights
            if await self.until(ready):
                break
        else:
            self._refresh(sitting, sitting.awaited() or self.plan.people)
            await self.until(sitting.turn)
        panel = sitting.turn()
        if panel and "next" in panel.actions:
            (control,) = panel.actions["next"]
            deals = int(control.rpartition(":")[2])
            sitting.story.taps.append(Tap(self._click(panel, control), deals, ""))
            await self.until(lambda: (turn := sitting.turn()) and "next" not in turn.actions)
            panel = sitting.turn()
        if sitting.result or panel is None or panel.version is None:
            return None
        control, values, move = self._choose(panel)
        sitting.story.taps.append(Tap(self._click(panel, control, values), panel.version, move))
        return sitting.story.taps[-1]

    def _click(self, panel: Display, control: str, values: Sequence[str] = ()) -> Interaction:
        assert panel.message.viewer
        return self._interactions.click(panel.message.viewer, panel.message, control, values)

    def refresh_panels(self, but: User | None = None) -> None:
        """A bot that has restarted holds no token for a panel until it is clicked."""
        if sitting := self.sitting:
            self._refresh(sitting, [user for user in sitting.panels if user != but])

    def _refresh(self, sitting: Sitting, users: Sequence[User]) -> None:
        for user in users:
            panel = sitting.panels[user]
            for control in panel.actions.get("refresh", ()):
                self._click(panel, control)

    def _choose(self, panel: Display) -> tuple[str, tuple[str, ...], str]:
        controls = panel.actions.get("move", []) + panel.actions.get("pick", [])
        moves = [control.rpartition(":")[2] for control in controls]
        weights = [_WEIGHTS.get(move.partition(" ")[0], 1) for move in moves]
        ((control, move),) = self._random.choices(list(zip(controls, moves, strict=True)), weights)
        options = panel.message.layout.controls[control].get("options")
        values = (self._random.choice(options)["value"],) if options else ()
        return control, values, " ".join((move, *values))

    async def sit_down(self) -> Sitting:
        """Returns once a match is under way and everybody has a panel."""
        while step := self._next_step():
            await self._take(step)
        assert self.sitting
        return self.sitting

    async def _take(self, step: _Step) -> None:
        if step.message:
            asked = self._interactions.click(step.user, step.message, step.control, step.values)
            await self.until(lambda: self._next_step() != step and not _awaits_panel(step, asked))
            return
        game = self.plan.game
        truco = GAMES[game].family == "truco"
        name, options = ("truco", {"style": game}) if truco else (game, {})
        options["pace"] = self.plan.pace
        asked = self._interactions.command(step.user, self.plan.channel, name, **options)
        # A click can be repeated harmlessly, but a second command would open a second lobby.
        while not await self.until(lambda: self._next_step() != step or asked.refusal):
            waited = time.monotonic() - asked.sent_at
            if waited > (_LOBBY_WITHIN if asked.acknowledged_at else ACKNOWLEDGE_WITHIN):
                return
        if asked.refusal:
            await asyncio.sleep(self._patience)

    def _next_step(self) -> _Step | None:
        host, sitting = self.plan.people[0], self.sitting
        if sitting is None or sitting.public is None or sitting.public.message.deleted:
            return self._step_to_a_table(host, sitting)
        public = sitting.public
        if "start" in public.actions:
            return self._step_in_lobby(host, sitting, public.message)
        for user in self.plan.people:
            if user not in sitting.panels or sitting.panels[user].message.deleted:
                return _Step(user, public.message, public.actions["hand"][0])
        return None

    def _step_to_a_table(self, host: User, sitting: Sitting | None) -> _Step | None:
        if sitting and len(sitting.panels) == len(self.plan.people):
            return None
        last = next(reversed(self.sittings.values()), None)
        for display in (last.public, last.panels.get(host)) if last else ():
            if display and "rematch" in display.actions and not display.message.deleted:
                return _Step(host, display.message, display.actions["rematch"][0])
        return _Step(host)

    def _step_in_lobby(self, host: User, sitting: Sitting, lobby: Message) -> _Step:
        table_id, text = sitting.story.table_id, lobby.text
        seats, wanted = make_id("set", table_id, "seats"), str(self.plan.seats)
        counts = lobby.layout.controls.get(seats, {}).get("options", ())
        if any(count.get("default") and count["value"] != wanted for count in counts):
            return _Step(host, lobby, seats, (wanted,))
        for user in self.plan.people:
            if user.name not in text or WORDS("seat-held", name=user.name) in text:
                return _Step(user, lobby, make_id("join", table_id))
        if len(self.plan.people) == self.plan.seats or _HARD in text:
            opener, step = "start", _Step(host, None, make_id("begin", table_id, "all"))
        else:
            opener, step = (
                "options",
                _Step(host, None, make_id("set", table_id, "level"), ("hard",)),
            )
        # The host's private menu may since have turned into something else.
        if (menu := sitting.options) and step.control in menu.message.layout.controls:
            return step._replace(message=menu.message)
        return _Step(host, lobby, make_id(opener, table_id))
