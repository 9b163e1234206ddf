"""Runs the coach in one process of its own, which gives way to the computer players."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from heapq import nlargest
from operator import itemgetter
from typing import ParamSpec, TypeVar, cast

from bot.recent import Recent
from bot.thinking.thinker import Thinker, ThinkingFailed
from engine.coach import review
from engine.coach.review import Choice, Finding, Review
from engine.match import Match

P = ParamSpec("P")
T = TypeVar("T")

_PATIENCE = 60.0


class Coach:
    def __init__(self) -> None:
        self.worker = Thinker("bot.thinking._coach_worker", most_workers=1)
        self.worker.patience = _PATIENCE
        self.serving: set[int] = set()  # the users who wait for an answer
        self.reviews_waiting = 0
        self.reviews: Recent[Hashable, Review] = Recent(200)
        self.practice_opened: Recent[int, float] = Recent(5_000)  # by user
        self._one_review = asyncio.Lock()

    async def run(self, work: Callable[P, T], *args: P.args, **_: P.kwargs) -> T:
        """`work` is a function of the engine's that returns no string: one stands for a failure."""
        reply = await self.worker.ask(work, *args)
        if isinstance(reply, str):
            raise ThinkingFailed(reply)
        return cast(T, reply)

    def decisions(self, match: Match, seat: int, taps: int) -> Awaitable[list[Choice]]:
        return self.run(review.decisions, match.game.key, match.setup, match.log, seat, taps)

    async def review(self, match: Match, seat: int, taps: int) -> Review:
        """One at a time, and a decision at a time, so a hint waits for one piece at the most."""
        self.reviews_waiting += 1
        try:
            async with self._one_review:
                found = await self.decisions(match, seat, taps)
                game, choices = match.game.key, found[-review.MOST_DECISIONS :]
                mistakes = await self._findings(game, choices, praising=False)
                best = [] if mistakes else await self._findings(game, choices, praising=True)
        finally:
            self.reviews_waiting -= 1
        shown = tuple(mistakes[: review.SHOWN])
        return Review(len(choices), len(choices) == len(found), shown, next(iter(best), None))

    async def _findings(self, game: str, choices: list[Choice], *, praising: bool) -> list[Finding]:
        """The greatest first."""
        guesses = [await self.run(review.suspicion, game, each, praising) for each in choices]
        # A guess is rough enough to put a real mistake below zero.
        guessed = (pair for pair in zip(guesses, choices, strict=True) if pair[0])
        suspects = [choice for _, choice in nlargest(review.MOST_JUDGED, guessed, itemgetter(0))]
        found = [await self.run(review.judged, game, each, praising) for each in suspects]
        return sorted(filter(None, found), key=lambda finding: -finding.cost)

    def close(self) -> None:
        self.worker.close()
