"""Which servers, channels and people there are."""

from benchmarks.wire.party import Plan
from benchmarks.wire.payloads import Channel, User
from engine.games import GAMES

_SERVERS = 100
_QUIET_TABLES_A_CHANNEL = 25
_FIRST_CHANNEL, _FIRST_USER = 6 * 10**17, 7 * 10**17
# The part of a server's id that picks its shard. The first is on shard 0 of any count up to 16.
_FIRST_GUILD = 720_720 * 10**5
_QUIET = 10**9
# None is part of another, so that each can be found in a message's text.
_NAMES = ("Bruna", "João", "Lucía", "Ștefan", "Amina", "Mateo")


def _plan(number: int, channel: int, *, computers: bool) -> Plan:
    game = list(GAMES.values())[number % len(GAMES)]
    seats = game.usual_seats + game.usual_seats % 2 * computers
    # Different names at each table, or the bot's caches would flatter it.
    people = [
        User(_FIRST_USER + number * len(_NAMES) + place, f"{name} {number % _QUIET}")
        for place, name in enumerate(_NAMES[: seats // 2 if computers else seats])
    ]
    where = Channel((_FIRST_GUILD + channel % _SERVERS) << 22, _FIRST_CHANNEL + channel)
    return Plan(game.key, where, people, seats)


def live_plans(count: int, *, computers: bool = False) -> list[Plan]:
    """The games in turn, and the shards in turn, each table in a channel of its own."""
    return [_plan(number, number, computers=computers) for number in range(count)]


def quiet_plans(count: int) -> list[Plan]:
    """For tables that are only in the database. They share channels, in the same servers."""
    channels = -(-count // _QUIET_TABLES_A_CHANNEL)
    return [_plan(_QUIET + n, _QUIET + n % channels, computers=False) for n in range(count)]
