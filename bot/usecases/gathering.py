"""Finding a game: `/play`, and challenges."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from bot.store import finding, habits
from bot.tables import gathering, lobby
from bot.tables.model import Denied, Person, Phase, Place, Table
from bot.tables.service import StaleTable
from bot.usecases import opening, usual_tables
from bot.usecases._access import act, known_table
from bot.usecases.house import Asker, House
from engine.games import FAMILIES, GAMES

_TRIES = 8
_FAMILY_BY_LANGUAGE = {"ro": "cruce"}
_TWO_PAIRS = 4


async def usual_game(house: House, asker: Asker, among: Sequence[str] = tuple(FAMILIES)) -> str:
    """A family, where that has a usual table or nothing has been played; otherwise a style."""
    chosen = [f for f in await usual_tables.of_server(house, asker.guild) if f in among]
    played = await house.database.read(habits.most_played, asker.guild)
    family = GAMES[played].family if played else ""
    if chosen:
        return family if family in chosen else chosen[0]
    if family in among:
        return await _as_usual(house, asker, played)
    local = _FAMILY_BY_LANGUAGE.get(asker.person.language, "")
    return local if local in among else among[0]


async def _as_usual(house: House, asker: Asker, game: str) -> str:
    """Its family if the usual table is of this style, so that the table's rules come too."""
    usual = await usual_tables.for_host(house, asker, GAMES[game].family)
    return GAMES[game].family if usual.game_key == game else game


async def _wanted(house: House, asker: Asker, game: str, among: Sequence[str]) -> str:
    if game and game not in GAMES:
        raise Denied("bad-choice")
    return await _as_usual(house, asker, game) if game else await usual_game(house, asker, among)


async def find_a_seat(
    house: House,
    asker: Asker,
    place: Place | Denied,
    game: str = "",
    sees: Callable[[int | None], bool] = lambda _channel: True,
) -> Table:
    """In the lobby that suits them best, or else in a new one that starts when it is full.

    `place` is where a new lobby would go, or else why none can be opened there.
    """
    wanted, read = await _wanted(house, asker, game, tuple(FAMILIES)), house.database.read
    favourite = await read(habits.last_played, asker.guild, asker.id)
    here = None if isinstance(place, Denied) else place.channel
    for _ in range(_TRIES):
        # Read first: the commit refuses a lobby whose opener can't have seen a newer one.
        number = await read(habits.next_number, asker.guild)
        lobbies = await house.tables.get_many(await read(finding.lobbies, asker.guild))
        fit = (t for t in lobbies if game in ("", t.game_key) and sees(t.place.channel))
        for table in gathering.suiting(
            fit, house.clocks.now(asker.guild), asker.id, favourite, here
        ):
            if seated := await _sit(house, asker, table.id):
                return seated
        if isinstance(place, Denied):
            raise place
        planned = await opening.plan_lobby(house, asker, place, wanted)
        with suppress(StaleTable):
            planned = planned._replace(starts_itself=True, number=number)
            return await opening.open_lobby(house, planned)
    raise Denied("busy")


async def _sit(house: House, asker: Asker, table_id: str) -> Table | None:
    """None if somebody was quicker."""

    def seated(table: Table, now: float) -> Table:
        room = table.phase is Phase.LOBBY and lobby.has_room_for(table, asker.id)
        return lobby.join(table, now, asker.person) if room else table

    table = await house.tables.change(table_id, seated)
    return table if table.live and table.seat_of(asker.id) is not None else None


async def play_now(house: House, asker: Asker, table_id: str, place: Place | Denied) -> Table:
    """With computers. Someone who may not start this lobby leaves it for a table of their own."""
    table = await known_table(house, asker, table_id)
    table.own_seat(asker.id)
    if table.phase is Phase.PLAYING:
        return table
    table.require(Phase.LOBBY)
    if not gathering.may_start(table, asker.id):
        if isinstance(place, Denied):
            raise place
        wanted = await _as_usual(house, asker, table.game_key)
        planned = await opening.plan_lobby(house, asker, place, wanted)
        await act(house, asker, table_id, lobby.leave)
        table = await opening.open_lobby(house, planned)
    return await act(house, asker, table.id, gathering.start_now)


async def challenge(
    house: House,
    asker: Asker,
    place: Place,
    rivals: Sequence[Person],
    partner: Person | None = None,
    game: str = "",
) -> Table:
    """At the smallest table that seats them. It starts once all of them have accepted."""
    if not rivals:
        raise Denied("challenge-whom")
    in_pairs = len(rivals) > 1 or partner is not None
    among = [f for f, styles in FAMILIES.items() if styles[0].in_teams_for(_TWO_PAIRS)]
    wanted = await _wanted(house, asker, game, among if in_pairs else tuple(FAMILIES))
    style = GAMES.get(wanted) or FAMILIES[wanted][0]
    if in_pairs and style.family not in among:
        raise Denied("challenge-no-pairs")
    seats = _TWO_PAIRS if in_pairs else min(style.seat_counts)
    planned = await opening.plan_lobby(house, asker, place, wanted, seats=seats)
    return await opening.open_lobby(house, gathering.challenging(planned, rivals, partner))


async def decline(house: House, asker: Asker, table_id: str) -> Table:
    return await act(house, asker, table_id, gathering.decline)
