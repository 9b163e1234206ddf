"""The coach: hints, a player's review of a match, and practice in private."""

import asyncio
import logging
import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from bot.tables import endings, play, practice
from bot.tables.model import Denied, Ending, Mode, Table
from bot.tables.turns import awaited, player_view
from bot.thinking.thinker import ThinkingFailed
from bot.usecases import finding
from bot.usecases.house import Asker, House
from engine import coach
from engine.coach.redealing import redealt
from engine.coach.review import Review
from engine.games import GAMES

log = logging.getLogger(__name__)

MOST_REVIEWS_WAITING = 10
PRACTICE_EVERY = 10  # seconds


@contextmanager
def _served(house: House, asker: Asker) -> Iterator[None]:
    """One request at a time from each person, however often they tap."""
    if asker.id in house.coach.serving:
        raise Denied("coach-working")
    house.coach.serving.add(asker.id)
    try:
        yield
    except ThinkingFailed as failure:
        log.error("The coach failed (%s)", failure)
        raise Denied("coach-failed") from None
    finally:
        house.coach.serving.discard(asker.id)


async def hint(house: House, asker: Asker, table_id: str) -> tuple[int, coach.Hint]:
    """With the version of the match that it is for."""
    table = await finding.table(house, asker, table_id)
    seat = play.present_seat(table, asker.id)
    if table.mode is not Mode.PRACTICE or seat not in awaited(table):
        raise Denied("practice-only")
    with _served(house, asker):
        found = await house.coach.run(coach.hint, table.game_key, player_view(table, seat))
    return table.match.version, found


async def review(house: House, asker: Asker, table_id: str) -> tuple[Table, Review]:
    """Of the asker's own seat. It is always the same, so it is worked out again and not stored."""
    table = await finding.finished_match(house, asker, table_id)
    seat = table.own_seat(asker.id)
    found = house.coach.reviews.get((table.id, seat))
    if found is None:
        with _served(house, asker):
            if house.coach.reviews_waiting >= MOST_REVIEWS_WAITING:
                raise Denied("review-crowded")
            found = await house.coach.review(table.match, seat, table.seats[seat].moves)
        house.coach.reviews.put((table.id, seat), found)
    return table, found


async def try_again(house: House, asker: Asker, table_id: str, place: int) -> Table:
    """Practice from the decision at this place in the log, which the review must have shown."""
    guild = asker.guild
    old, found = await review(house, asker, table_id)
    if place not in (each.choice.place for each in (*found.mistakes, found.best) if each):
        raise Denied("bad-choice")
    with _served(house, asker):
        _require_a_pause(house, asker)
        so_far, seat, seed = old.match.log[:place], old.own_seat(asker.id), secrets.randbits(64)
        fresh = await house.coach.run(redealt, old.game_key, old.setup, so_far, seat, seed)
        if fresh is None:
            raise ThinkingFailed("no deal fits")
        now = house.clocks.now(asker.guild)
        table = await asyncio.to_thread(practice.resumed, old, asker.person, guild, fresh, now)
        return await _opened(house, asker, table)


async def first_practice(house: House, asker: Asker, game: str) -> Table:
    if game not in GAMES:
        raise Denied("bad-choice")
    with _served(house, asker):
        _require_a_pause(house, asker)
        table = practice.open_practice(
            game, asker.person, asker.guild, house.clocks.now(asker.guild)
        )
        return await _opened(house, asker, table)


def _require_a_pause(house: House, asker: Asker) -> None:
    if house.clock.wall() - (house.coach.practice_opened.get(asker.id) or 0) < PRACTICE_EVERY:
        raise Denied("practice-too-soon")


async def _opened(house: House, asker: Asker, table: Table) -> Table:
    """It takes the place of the person's last private practice."""
    earlier = await finding.own_tables(house, asker)
    table = await house.tables.create(table)
    house.coach.practice_opened.put(asker.id, house.clock.wall())
    for each in earlier:
        if each.private and each.mode is Mode.PRACTICE:
            await house.tables.change(each.id, endings.close, Ending.REPLACED)
    return table
