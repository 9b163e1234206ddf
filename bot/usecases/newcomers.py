"""Coming late to a match, and taking a computer's seat if its people agree."""

from bot.bulletins import Bulletin, Kind
from bot.store import bulletins, invitations, seat_requests
from bot.store.database import Transaction
from bot.tables import newcomers
from bot.tables.model import Denied, Table
from bot.tables.newcomers import SeatRequest
from bot.usecases import settings
from bot.usecases._access import known_table
from bot.usecases._invitations import count_mention
from bot.usecases.house import Asker, House


async def seats_offered(house: House, asker: Asker, table_id: str) -> tuple[Table, tuple[int, ...]]:
    table = await known_table(house, asker, table_id)
    return table, newcomers.offered(table, asker.id)


async def ask(house: House, asker: Asker, table_id: str, seat: int) -> None:
    """It mentions the people at the table, so it counts as an invitation to each."""
    table = await known_table(house, asker, table_id)
    now = house.clocks.now(table.guild)
    request = newcomers.ask(table, now, asker.person, seat)
    await house.database.write_in(table.guild, _ask, table, request, now, house.clock.wall())
    house.feed.on_bulletin()


def _users(table: Table) -> list[int]:
    return [table.seats[seat].user or 0 for seat in newcomers.voters(table)]


def _ask(db: Transaction, table: Table, request: SeatRequest, now: float, wall: float) -> None:
    bulletins.drop_ended(db, table.guild)
    earlier = seat_requests.find(db, table.id, request.user)
    if earlier and (earlier.refused or newcomers.stands(earlier, table, now)):
        raise Denied("seat-was-refused" if earlier.refused else "seat-asked-already")
    for user in _users(table):
        if count_mention(db, table.guild, request.user, user, wall):
            raise Denied("limit-seat-requests")
    seat_requests.save(db, request)
    question = Bulletin(table.guild, Kind.SEAT_ASKED, table.id, request.user)
    bulletins.remove(db, question)
    bulletins.add(db, question)


async def answer(
    house: House, asker: Asker, table_id: str, newcomer: int, *, yes: bool
) -> tuple[Table, SeatRequest, bool]:
    """The last yes seats them. If a crash comes between the two, the next tap does.

    Also returns whether the request still waits for an answer.
    """
    table = await known_table(house, asker, table_id)
    now = house.clocks.now(table.guild)
    request = await house.database.write_in(
        table.guild, _answer, table, now, newcomer, asker.id, yes
    )
    chosen = await settings.of_person(house, newcomer)
    person = settings.person_with(chosen, newcomer, request.name, request.language)
    table = await house.tables.change(table_id, newcomers.admit, request, person)
    if table.seat_of(newcomer) is not None:
        await house.database.write_in(table.guild, _seated, table, newcomer)
        house.feed.on_bulletin()
    return table, request, newcomers.stands(request, table, house.clocks.now(table.guild))


def _answer(
    db: Transaction, table: Table, now: float, newcomer: int, user: int, yes: bool
) -> SeatRequest:
    request = seat_requests.find(db, table.id, newcomer)
    if request is None:
        raise Denied("seat-request-over")
    request = newcomers.answered(request, table, now, user, yes)
    seat_requests.save(db, request)
    return request


def _seated(db: Transaction, table: Table, newcomer: int) -> None:
    for user in _users(table):
        invitations.taken_up(db, table.guild, newcomer, user)
    bulletins.add(db, Bulletin(table.guild, Kind.SEAT_GIVEN, table.id, newcomer))


async def standing_request(house: House, table: Table, user: int) -> SeatRequest | None:
    request = await house.database.read(seat_requests.find, table.id, user)
    now = house.clocks.now(table.guild)
    return request if request and newcomers.stands(request, table, now) else None
