"""Finding a game: `/play`, challenges, calls, and a computer's seat."""

import asyncio

import pytest

from bot.bulletins import Kind
from bot.tables.gathering import CALLS_A_DAY
from bot.tables.model import Denied, Ending, Mode, Pace, Person, Phase, Place
from bot.tables.schedule import Chore, next_due
from bot.tables.terms import Terms
from bot.usecases import (
    calling,
    gathering,
    leaving,
    lobbies,
    newcomers,
    outreach,
    privacy,
    settings,
    usual_tables,
)
from bot.usecases.house import Asker
from tests.bot.usecases.room import (
    ANA,
    BRUNO,
    CARLA,
    CHANNEL,
    DAY,
    DINU,
    GUILD,
    HOUR,
    PEOPLE,
    forget,
    under_way,
)

HERE = Place(CHANNEL)
EVA = Asker(Person(7005, "Eva"), GUILD)


def refused(key):
    return pytest.raises(Denied, match=f"^{key}$")


async def play(room, asker, game="", **more):
    return await gathering.find_a_seat(room.house, asker, HERE, game, **more)


async def test_people_who_ask_at_once_share_a_lobby_and_the_fifth_opens_another(room):
    houses = [room.house, await room.open()]
    found = await asyncio.gather(
        *(gathering.find_a_seat(houses[n % 2], who, HERE) for n, who in enumerate([*PEOPLE, EVA]))
    )
    seated = room.sql("SELECT count(*) FROM sitters GROUP BY table_id ORDER BY 1")
    assert (len({table.id for table in found}), seated) == (2, [(1,), (4,)])


async def test_its_lobby_starts_when_full_even_across_a_restart_and_no_other_does(room):
    for asker in (ANA, *PEOPLE):
        table = await play(room, asker)
        assert (next_due(table).chore is Chore.START) == (asker is DINU)
    await room.restart()
    assert (await room.next_chore(table.id)).phase is Phase.PLAYING
    assert next_due(await room.table(await room.lobby(seats=2))).chore is Chore.EXPIRE


async def test_a_full_lobby_waits_for_its_guests_to_agree_to_a_change(room):
    table = await play(room, ANA)
    await play(room, BRUNO)
    table = await lobbies.choose(room.house, ANA, table.id, "seats", ["2"])
    assert next_due(table).chore is Chore.EXPIRE
    with refused("guests-must-agree"):
        await gathering.play_now(room.house, ANA, table.id, HERE)


async def test_it_picks_a_held_seat_then_their_game_then_the_fullest(room):
    await room.win([EVA], [DINU], "touti")
    await room.lobby([ANA], "cruce")
    fuller = await room.lobby([ANA, BRUNO])
    touti = await room.lobby([ANA], "touti")
    held = await room.lobby([ANA], "toruro")
    await lobbies.invite(room.house, ANA, held, [DINU.person])
    assert [(await play(room, who)).id for who in (DINU, EVA, CARLA)] == [held, touti, fuller]


@pytest.mark.parametrize("why", ["hidden", "stale", "other game", "challenge"])
async def test_a_lobby_that_doesnt_suit_is_passed_over(room, why):
    if why == "challenge":
        other = (await gathering.challenge(room.house, ANA, HERE, [CARLA.person])).id
    else:
        other = await room.lobby([ANA], pace=Pace.LIVE)
    room.time += HOUR * (why == "stale")
    game = "cruce" * (why == "other game")
    assert (await play(room, BRUNO, game, sees=lambda _: why != "hidden")).id != other


async def test_it_opens_the_usual_table_or_else_the_most_played_game(room):
    romanian = Asker(Person(7009, "Ion", "ro"), GUILD)
    assert await gathering.usual_game(room.house, romanian) == "cruce"
    await room.win([ANA], [BRUNO], "mineiro")
    assert await gathering.usual_game(room.house, romanian) == "mineiro"
    await usual_tables.set_for_server(room.house, GUILD, "toruro", Terms.usual("toruro", 7))
    assert Terms.of(await play(room, romanian)) == Terms.usual("toruro", 7)


async def test_computers_at_once_start_only_a_lobby_that_would_start_by_itself(room):
    hosted = await room.lobby([ANA])
    await play(room, BRUNO)
    own = await gathering.play_now(room.house, BRUNO, hosted, HERE)
    assert (own.phase, own.players) == (Phase.PLAYING, {BRUNO.id})
    assert (await room.table(hosted)).players == {ANA.id}
    shared = await play(room, CARLA, "cruce")
    await play(room, DINU, "cruce")
    started = await gathering.play_now(room.house, DINU, shared.id, HERE)
    assert (started.phase, started.players) == (Phase.PLAYING, {CARLA.id, DINU.id})


@pytest.mark.parametrize(
    ("game", "rivals", "partner", "seated"),
    [
        ("", [BRUNO], None, [ANA, BRUNO]),
        ("touti", [BRUNO], None, [ANA, BRUNO, None, None]),
        ("toruro", [BRUNO], None, [ANA, BRUNO, None]),
        ("cruce", [BRUNO, DINU], None, [ANA, BRUNO, None, DINU]),
        ("", [BRUNO, DINU], CARLA, PEOPLE),
    ],
)
async def test_a_challenge_starts_once_all_have_accepted(room, game, rivals, partner, seated):
    named = [rival.person for rival in rivals]
    table = await gathering.challenge(
        room.house, ANA, HERE, named, partner and partner.person, game
    )
    with refused("table-full"):
        await lobbies.join(room.house, EVA, table.id)
    for guest in filter(None, seated[1:]):
        assert next_due(table).chore is Chore.EXPIRE
        table = await lobbies.join(room.house, guest, table.id)
    table = await room.next_chore(table.id)
    assert table.phase is Phase.PLAYING
    assert [seat.user for seat in table.seats] == [who and who.id for who in seated]


async def test_a_challenge_is_declined_only_by_those_named_and_is_limited(room):
    for _ in range(3):
        table = await gathering.challenge(room.house, ANA, HERE, [BRUNO.person])
        with refused("challenge-not-yours"):
            await gathering.decline(room.house, CARLA, table.id)
        assert (await gathering.decline(room.house, BRUNO, table.id)).ending is Ending.DECLINED
    for why, *asked in (
        ("limit-invitations-between", [BRUNO.person]),
        ("challenge-twice", [ANA.person]),
        ("challenge-twice", [CARLA.person], CARLA.person),
        ("challenge-whom", [], CARLA.person),
        ("challenge-no-pairs", [CARLA.person, DINU.person], None, "toruro"),
    ):
        with refused(why):
            await gathering.challenge(room.house, ANA, HERE, *asked)
    assert room.sql("SELECT count(*) FROM tables") == [(3,)]


async def called(room, game="paulista", people=(ANA,)):
    table_id = await room.lobby(people, game)
    await calling.call(room.house, ANA, table_id)
    return await calling.called_to(room.house, await room.table(table_id))


async def test_a_call_reaches_only_those_who_want_it_now(room):
    for asker in (BRUNO, CARLA, DINU, EVA):
        await calling.call_me(room.house, asker, ["truco"], always=asker is not CARLA)
    await settings.prefer(room.house, DINU.id, "en", alerts="off")
    assert await called(room, people=(ANA, EVA)) == ([BRUNO.id, CARLA.id], 0)
    with refused("nobody-to-call"):
        await called(room, "cruce")
    room.time += 3 * HOUR
    await calling.stop(room.house, BRUNO)
    assert await called(room) == ([EVA.id], 0)


@pytest.mark.parametrize("role", [0, 99])
async def test_nobody_is_called_more_than_a_few_times_a_day(room, role):
    await outreach.set_call_role(room.house, GUILD, role)
    await calling.call_me(room.house, BRUNO, ["truco"], always=True)
    wanted = ([], role) if role else ([BRUNO.id], 0)
    for _ in range(CALLS_A_DAY):
        assert await called(room) == wanted
    await calling.stop(room.house, BRUNO)
    await calling.call_me(room.house, BRUNO, ["truco"], always=True)
    await room.restart()
    with refused("limit-role-calls" if role else "nobody-to-call"):
        await called(room)
    room.time += DAY
    assert await called(room) == wanted


async def test_a_lobby_is_called_once_by_its_host_and_a_call_to_nobody_doesnt_count(room):
    table_id = await room.lobby()
    for asker, why in ((BRUNO, "host-only"), (ANA, "nobody-to-call")):
        with refused(why):
            await calling.call(room.house, asker, table_id)
    await calling.call_me(room.house, CARLA, ["truco"], always=True)
    houses = (room.house, await room.open())
    calls = (calling.call(house, ANA, table_id) for house in houses)
    results = await asyncio.gather(*calls, return_exceptions=True)
    assert sorted(map(str, results)) == ["None", "called-already"]
    [bulletin] = await outreach.waiting(room.house)
    assert sorted(await asyncio.gather(*(outreach.take(h, bulletin) for h in houses))) == [0, 1]


async def test_a_newcomer_needs_every_yes_and_is_not_rated(room):
    table_id = await room.start()
    await room.play_until(table_id, under_way)
    await newcomers.ask(room.house, CARLA, table_id, 2)
    with refused("seat-asked-already"):
        await newcomers.ask(room.house, CARLA, table_id, 3)
    with refused("seat-not-your-say"):
        await newcomers.answer(room.house, CARLA, table_id, CARLA.id, yes=True)
    for voter, seat in ((ANA, None), (ANA, None), (BRUNO, 2)):
        await room.restart()
        table, *_ = await newcomers.answer(room.house, voter, table_id, CARLA.id, yes=True)
        assert table.seat_of(CARLA.id) == seat
    ended = await leaving.resign(room.house, BRUNO, table_id)
    assert ended.won(2)
    assert [change.seat for change in ended.ratings] == [0, 1]


async def test_a_newcomer_who_resigns_hands_nobody_the_computers_match(room):
    table_id = await room.start([ANA], seats=2)
    await newcomers.ask(room.house, BRUNO, table_id, 1)
    await newcomers.answer(room.house, ANA, table_id, BRUNO.id, yes=True)
    assert (await leaving.resign(room.house, BRUNO, table_id)).phase is Phase.PLAYING
    with refused("nothing-to-claim"):
        await leaving.claim_win(room.house, ANA, table_id)
    ended = await room.finish(table_id)
    own, other = ended.game.standing(ended.match.state)
    assert (ended.won(0), ended.won(1)) == (own > other, False)


async def test_one_no_is_final_and_a_request_lapses(room):
    table_id = await room.start(pace=Pace.LIVE)
    for newcomer in (CARLA, DINU):
        await newcomers.ask(room.house, newcomer, table_id, 2)
    await newcomers.answer(room.house, ANA, table_id, CARLA.id, yes=False)
    for newcomer in (CARLA, DINU):
        for voter in (ANA, BRUNO):
            table, *_ = await newcomers.answer(room.house, voter, table_id, newcomer.id, yes=True)
        room.time += HOUR
    assert table.players == {ANA.id, BRUNO.id}
    with refused("seat-was-refused"):
        await newcomers.ask(room.house, CARLA, table_id, 2)
    for _ in range(2):
        await newcomers.ask(room.house, DINU, table_id, 2)
        room.time += HOUR
    with refused("limit-seat-requests"):
        await newcomers.ask(room.house, DINU, table_id, 2)


async def test_two_who_ask_for_one_seat_dont_both_get_it(room):
    table_id = await room.start([ANA], seats=2)
    for newcomer in (BRUNO, CARLA):
        await newcomers.ask(room.house, newcomer, table_id, 1)
    yeses = (newcomers.answer(room.house, ANA, table_id, n.id, yes=True) for n in (BRUNO, CARLA))
    await asyncio.gather(*yeses)
    assert len((await room.table(table_id)).players) == 2
    assert [b.kind for b in await outreach.waiting(room.house)].count(Kind.SEAT_GIVEN) == 1


async def test_no_seat_is_offered_in_practice_or_to_someone_who_resigned(room):
    practice = await room.lobby([ANA])
    await lobbies.start(room.house, ANA, practice, Mode.PRACTICE)
    match = await room.start(PEOPLE[:3])
    await leaving.resign(room.house, CARLA, match)
    for table_id, why in ((practice, "table-full"), (match, "already-seated")):
        with refused(why):
            await newcomers.ask(room.house, CARLA, table_id, 3)


async def test_a_person_and_a_removed_server_are_erased_from_all_of_it(room):
    kept = ("callees", "calls", "seat_requests", "bulletins", "outreach")

    def dump():
        return [room.sql(f"SELECT * FROM {table}") for table in kept]

    await outreach.set_summary(room.house, GUILD, CHANNEL, "en")
    table_id = await room.start([ANA])
    for asker in (BRUNO, CARLA):
        await calling.call_me(room.house, asker, ["truco"], always=True)
        await newcomers.ask(room.house, asker, table_id, 1)
    await called(room)
    assert all(str(BRUNO.id) in str(rows) for rows in dump()[:-1])
    await forget(room.house, BRUNO.id)
    assert all(dump())
    assert str(BRUNO.id) not in str(dump())
    assert "Bruno" not in str(dump())
    await privacy.server_removed(room.house, GUILD)
    room.time += 31 * DAY
    await privacy.erase_removed_servers(room.house)
    assert not any(dump())
