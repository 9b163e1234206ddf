from datetime import UTC, datetime

import pytest

from bot.tables.model import Denied, Pace
from bot.tournaments import entering, organising, planning, running, starting
from bot.tournaments.brackets import Format
from bot.tournaments.model import Now, Status
from bot.tournaments.start_times import read_start
from tests.bot.tournaments.samples import BOSS, NOW, entered, member


def later(seconds, down=0):
    return Now(NOW.clock + seconds - down, NOW.wall + seconds)


def paired(event, first, second):
    event = entering.ask(event, NOW, 100 + first, 100 + second)
    return entering.accept(event, NOW, 100 + first, member(second))


def sides(event):
    return [sorted(user - 100 for user in entry.users) for entry in event.entries]


def refused(key):
    return pytest.raises(Denied, match=f"^{key}$")


def test_a_partner_is_in_only_once_they_accept():
    event = entering.ask(entered(2, seats=4), NOW, 100, 105)
    assert sides(event) == [[0], [1]]
    with refused("cup-not-asked"):
        entering.accept(event, NOW, 100, member(1))
    assert sides(entering.accept(event, NOW, 100, member(5))) == [[0, 5], [1]]
    with refused("cup-not-asked"):
        entering.accept(entering.decline(event, NOW, 100, 105), NOW, 100, member(5))


def test_nobody_is_on_two_sides_or_pestered():
    event = entering.ask(entered(3, seats=4), NOW, 102, 101)
    event = paired(event, 0, 1)
    assert sides(event) == [[0, 1], [2]]
    with refused("cup-has-partner"):
        entering.accept(event, NOW, 102, member(1))
    for stranger in range(200, 204):
        event = entering.ask(event, NOW, 102, stranger)
    with refused("cup-asked-already"):
        entering.ask(event, NOW, 102, 200)
    with refused("cup-asked-enough"):
        entering.ask(event, NOW, 102, 205)


def test_the_waiting_list_moves_up_and_a_partner_jumps_no_queue():
    event = entered(6, seats=4, places=2)
    assert entering.admitted(event) == {0, 1, 2, 3}
    with refused("cup-no-room-for-partner"):
        paired(event, 0, 5)
    assert entering.admitted(paired(event, 0, 3)) == {0, 1, 2}
    started = starting.start(entering.leave(event, NOW, 101), NOW, {})
    assert sorted(user for side in sides(started) for user in side) == [0, 2, 3, 4]


def test_the_limit_is_256_entrants():
    assert starting.start(entered(300), NOW, {}).bracket.size == 256
    with refused("cup-full"):
        entered(321)
    with refused("cup-bad-places"):
        entered(0, places=257)


def test_check_in_gives_places_to_those_who_came_and_waits_out_an_outage():
    event = entered(4, places=2, pace=Pace.LIVE)
    assert running.advance(event, later(44 * 60)) is event
    event = running.advance(event, later(45 * 60))
    assert event.news[0].mentions == (100, 101, 102, 103)
    for number in (3, 1):
        event = entering.enter(event, NOW, member(number))
    assert not starting.due_to_start(event, later(7200, down=3700))
    assert starting.due_to_start(event, later(3600))
    assert sorted(sides(starting.start(event, NOW, {}))) == [[1], [3]]


def test_seeds_come_from_ratings_and_teams_can_be_evened():
    ratings = {100 + number: 20.0 + number for number in range(8)}
    assert sides(starting.start(entered(4), NOW, ratings)) == [[3], [2], [1], [0]]
    teams = sides(starting.start(entered(8, seats=4, by_rating=True), NOW, ratings))
    assert sorted(teams) == [[0, 7], [1, 6], [2, 5], [3, 4]]


@pytest.mark.parametrize("seats", [4, 6])
@pytest.mark.parametrize("computers", [False, True])
def test_sides_are_whole_unless_computers_may_fill_them(seats, computers):
    size = seats // 2
    for people in range(2 * size, 14):
        event = paired(entered(people, seats=seats, computers=computers), 0, 1)
        event = starting.start(event, NOW, {})
        playing = sorted(user for side in sides(event) for user in side)
        assert playing == list(range(people if computers else people - people % size))
        assert event.entry_of(100) == event.entry_of(101)
        assert ("left-out" in [news.key for news in event.news]) == (len(playing) < people)
        assert not computers or event.bracket.size in (2, 4, 8)


def test_too_few_call_it_off_but_not_by_an_organisers_slip():
    assert starting.start(entered(1), NOW, {}).status is Status.CANCELLED
    with refused("cup-too-few"):
        starting.start_early(entered(1), NOW, BOSS, {})


def test_someone_taken_off_the_list_stays_off():
    with refused("cup-banned"):
        entering.enter(organising.disqualify(entered(2), NOW, BOSS, 100), NOW, member(0))


def test_games_without_teams_play_heats():
    assert entered(0, "cruce", 3, format=Format.SWISS).plan.format is Format.HEATS
    with refused("cup-no-heats"):
        entered(0, "cruce", 2, format=Format.HEATS)


def at(*moment):
    return datetime(*moment, tzinfo=UTC).timestamp()


def test_a_weekly_event_keeps_its_local_hour_and_gives_up_when_nobody_comes():
    event = entered(0, weekly=True, starts_at=at(2027, 3, 26, 18), zone="Europe/Bucharest")
    starts = []
    while event:
        starts.append(event.plan.starts_at)
        now = Now(0, event.plan.starts_at)
        event = organising.extend(event, now, BOSS, 30, 0)
        event = planning.next_week(starting.start(event, now, {}), now)
    assert starts == [at(2027, 3, 26, 18), at(2027, 4, 2, 17), at(2027, 4, 9, 17)]


NOON = at(2027, 3, 1, 12)


@pytest.mark.parametrize(
    ("typed", "start"),
    [
        ("45m", NOON + 2700),
        (" em 2 horas ", NOON + 7200),
        ("1d 3h", NOON + 27 * 3600),
        ("1h30", NOON + 5400),
        ("3 zile", NOON + 3 * 86400),
        ("20:30 São Paulo", at(2027, 3, 1, 23, 30)),
        ("20h30 Paris", at(2027, 3, 1, 19, 30)),
        ("20h Brasília", at(2027, 3, 1, 23)),
        ("8 pm utc−3", at(2027, 3, 1, 23)),
        ("11:00 UTC", at(2027, 3, 2, 11)),
        ("2027-03-05 20:30 GMT+5:30", at(2027, 3, 5, 15)),
        ("2027-03-30T20:00 Europe/Bucharest", at(2027, 3, 30, 17)),
        (f"<t:{NOON + 600:.0f}:F>", NOON + 600),
    ],
)
def test_a_start_is_read_as_people_type_it(typed, start):
    assert read_start(typed, NOON)[0] == start


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("20:30", "cup-no-zone"),
        ("20h30", "cup-no-zone"),
        ("20:30 Atlantis", "cup-no-zone"),
        ("25:00 UTC", "cup-bad-start"),
        ("20:30 UTC+30", "cup-bad-start"),
        ("2027-02-30 20:30 UTC", "cup-bad-start"),
        ("05/03 20:30 UTC", "cup-bad-start"),
        ("", "cup-bad-start"),
        ("1min" * 14 + "!", "cup-bad-start"),
        ("1m", "cup-start-range"),
        ("61d", "cup-start-range"),
        ("9999-12-31 23:59 UTC-12", "cup-start-range"),
    ],
)
def test_a_start_that_cannot_be_read_says_why(typed, why):
    with refused(why):
        read_start(typed, NOON)
