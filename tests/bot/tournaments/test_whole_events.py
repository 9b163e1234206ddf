"""An event of each format, from its creation to its podium, through the real client."""

import pytest

from bot.tournaments import brackets
from bot.tournaments.brackets import How, Stage
from bot.tournaments.model import Status
from tests.bot.club import MINUTE
from tests.bot.tournaments.night import Night


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "kind", "people"),
    [
        ("paulista 4", "single", 16),
        ("mineiro 2", "double", 8),
        ("argentino 2", "robin", 8),
        ("cruce 2", "swiss", 9),
        ("toruro 4", "heats", 12),
    ],
)
async def test_with_a_restart_a_no_show_and_a_disqualification(club, table, kind, people):
    night = Night(club)
    await night.create(table, format=[kind])
    players = night.people(people + 1)
    await night.enter(players)
    await club.wait(46 * MINUTE)
    (check_in,) = club.mentions()
    assert len(check_in.pings) == people + 1
    for player in players[:-1]:
        await player.click(check_in, "Check in")
    await club.wait(15 * MINUTE)
    event = night.event
    assert event.entry_of(players[-1].id) is None
    assert len({bout.channel for bout in event.bouts} - {event.channel}) == len(event.bouts)
    called = [user for message in club.mentions()[1:] for user in message.pings]
    assert len(called) == len(set(called)) >= people - 1

    first, second, *others = event.bouts
    absent, cheat = night.sides(first)[-1][0], night.sides(second)[-1][0]
    await night.gather(first, but=[absent])
    second = await night.gather(second)
    await club.moves(second.table, 2)
    for bout in others:
        await night.concede(await night.gather(bout))
    posted = club.mentions()
    await club.restart(down_for=30 * MINUTE)
    assert night.event.bracket.ties[first.tie].result is None
    assert all(message.exists for message in posted)
    assert {message.id for message in club.mentions()} <= {message.id for message in posted}

    assert cheat.name in await night.act("Disqualify", cheat.name)
    assert f"Olga disqualified {night.event.entries[event.entry_of(cheat.id)].members[0].name}" in (
        night.said
    )
    await club.wait(4 * MINUTE)
    for bout in night.event.bouts:
        if bout.tie != first.tie and not bout.table:
            await night.gather(bout)
    await club.wait(MINUTE + 1)
    assert "forfeited by" in night.said
    for bout in night.event.bouts:
        table_now = bout.table and await club.table(bout.table)
        for seat in table_now.seats if table_now else ():
            if seat.person and seat.away and seat.away != "resigned":
                player = club.everyone[seat.user]
                await player.click(await player.hand(bout.table), "back")

    def last_tie(event):
        left = [t for t in event.bracket.ties if not t.result and t.stage is not Stage.DECIDER]
        return len(left) == 1

    (bout,) = (await night.run(until=last_tie)).bouts
    bout = bout if bout.table else await night.gather(bout)
    played = await club.finish(bout.table)
    assert played.ending == "played"
    event = await night.run()

    assert event.status is Status.FINISHED
    assert event.entry_of(absent.id) not in event.bracket.ties[first.tie].result.order
    assert kind == "heats" or event.bracket.ties[first.tie].result.how is How.FORFEIT
    places = brackets.placings(event.bracket)
    assert places[-1].entrant == event.entry_of(cheat.id)
    champion = club.everyone[event.entries[places[0].entrant].users[0]]
    podium = next(m for m in club.messages() if "The champions of" in m.text)
    assert podium.files[0].startswith(b"\x89PNG")
    assert champion.name in podium.alt.split("2.")[0]
    assert "Titles: 1" in (await champion.slash("stats")).text
    assert champion.name in (await absent.click(podium, "Hall of champions")).text
    assert club.sql("SELECT count(*) FROM tables WHERE live") == [(0,)]
    assert club.sql("SELECT pending FROM events") == [(0,)]
