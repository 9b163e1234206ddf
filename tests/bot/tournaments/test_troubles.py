"""Events under a random run of everything that can happen to them."""

from contextlib import suppress
from random import Random

import pytest

from bot.languages import words_in
from bot.screens.message import Reader
from bot.screens.tournaments import board, entrant, news
from bot.tables.model import Denied, Pace
from bot.tournaments import organising as acts
from bot.tournaments.brackets import Format
from bot.tournaments.model import Member
from bot.usecases import managing
from bot.usecases.tournaments import entering, finding, organising
from bot.usecases.tournaments.running import take_in_voids
from tests.bot.tournaments.cup import BOSS, asker
from tests.bot.usecases.room import GUILD, forget

READER = Reader(words_in("en"))


async def trouble(cup, random, event):
    house, bout = cup.house, random.choice(event.bouts)
    user = random.choice([user for entry in event.entries for user in entry.users if user] or [1])
    match random.randrange(11):
        case 0:
            await organising.disqualify(house, BOSS, cup.id, user)
        case 1:
            await entering.withdraw(house, asker(user), cup.id, sure=True)
        case 2:
            await forget(house, user)
        case 3:
            await organising.replace(house, BOSS, cup.id, user, Member(9000 + event.serial, "New"))
        case 4 | 5:
            index = random.choice(acts.correctable(event))
            tie = event.bracket.ties[index]
            winners = tuple(random.sample(tie.entrants, tie.places))
            undoing = len(acts.undone_by(event, index, winners))
            await organising.correct(house, BOSS, cup.id, index, winners, undoing)
        case 6 | 7 if event.played:
            await managing.void(house, GUILD, random.choice(event.played).table)
            await take_in_voids(house, event)
        case 8:
            await managing.close(house, GUILD, bout.table)
        case 9:
            cup.room.time += random.choice((event.plan.wait, event.plan.span))
        case _:
            await cup.gather(bout, but=[user])


async def check(cup):
    waiting = await cup.house.events.get(cup.id)
    for item in waiting.news:
        assert item.key in ("begun", "podium") or news.news_line(waiting, item, READER)
    event = await cup.settle()
    live = [table for (table,) in cup.room.sql("SELECT id FROM tables WHERE live")]
    assert sorted(live) == sorted(bout.table for bout in event.bouts if bout.table)
    assert not cup.room.sql("SELECT 1 FROM sitters WHERE playing GROUP BY user HAVING count(*) > 1")
    now, tables = cup.house.events.now(event.guild), await finding.open_tables(cup.house, event)
    assert board.board_screen(event, now, READER)
    for user in filter(None, event.users_of(tuple(range(event.bracket.size)))):
        assert entrant.match_screen(event, user, tables, now, READER)
    return event


@pytest.mark.parametrize("kind", Format)
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 6))]
)
async def test_it_ends_and_its_tables_are_always_those_of_its_bracket(cup, kind, seed):
    random = Random(f"{kind} {seed}")
    tables = (
        [("cruce", 3), ("toruro", 4)] if kind is Format.HEATS else [("mineiro", 2), ("touti", 4)]
    )
    settings = {"best_of": random.choice((1, 3)), "pace": random.choice(list(Pace))}
    people, computers = random.randint(5, 9), random.random() < 0.3
    await cup.begin(people, *random.choice(tables), format=kind, computers=computers, **settings)
    for step in range(400):
        event = await check(cup)
        if not event.live:
            break
        bout = random.choice(event.bouts)
        if step < 40 and random.random() < 0.4:
            with suppress(Denied):
                await trouble(cup, random, event)
        elif bout.table:
            await cup.win(bout, random.choice(bout.playing))
        else:
            await cup.gather(bout)
    assert not event.live
    assert cup.said[-1] in ("podium", "unplayed")
