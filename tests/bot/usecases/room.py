"""Use cases on a real database and a clock that the test winds, with no Discord."""

from pathlib import Path
from random import Random

from bot.store.neighbours import Neighbours
from bot.tables.clock import Alarms, Clock
from bot.tables.model import Person, Place
from bot.tables.schedule import Chore, next_due
from bot.tables.turns import awaited, player_view
from bot.usecases import chores, leaving, lobbies, opening, playing, privacy
from bot.usecases.house import Asker, House
from engine.players import decide
from tests.databases import sql

GUILD, CHANNEL = 1, 10
NOON = 1_800_014_400.0
MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60
ANA, BRUNO, CARLA, DINU = PEOPLE = [
    Asker(Person(7001 + number, name), GUILD)
    for number, name in enumerate(("Ana", "Bruno", "Carla", "Dinu"))
]


class QuickThinker:
    """The real medium player, in this process."""

    async def decide(self, game, _level, view, seed, **_):
        return decide(game, "medium", view, seed)

    def close(self):
        pass


class Room:
    def __init__(self, path):
        self.path, self.time, self.houses, self.random = path, NOON, [], Random(0)

    async def open(self, shards=None):
        """Another set of objects on the same database, as a second process would have."""
        clock = Clock(lambda: self.time)
        house = House(self.path, clock, Alarms(clock, None, lambda: None), shards)
        house.thinker = QuickThinker()
        if self.houses and not shards:
            # One bot at a time may serve a server. These tests are about what holds without that.
            house.neighbours = Neighbours()
            if isinstance(self.path, Path):
                self.houses[-1].database._lock.release()
        await house.open()
        for each in house.clocks.served.values():
            each.resume()
        self.houses.append(house)
        return house

    @property
    def house(self):
        return self.houses[0]

    async def restart(self):
        await self.house.save_clock()
        await self.close()
        await self.open()

    async def close(self):
        while self.houses:
            await self.houses.pop().close()

    def sql(self, query, *values):
        return sql(self.path, query, *values)

    async def table(self, table_id):
        return await self.house.tables.get(table_id)

    async def lobby(self, people=(ANA, BRUNO), game="paulista", channel=CHANNEL, **asked):
        host, *guests = people
        planned = await opening.plan_lobby(self.house, host, Place(channel), game, **asked)
        table = await opening.open_lobby(self.house, planned)
        for guest in guests:
            await lobbies.join(self.house, guest, table.id)
        return table.id

    async def start(self, people=(ANA, BRUNO), game="paulista", **asked):
        table_id = await self.lobby(people, game, **asked)
        await lobbies.start(self.house, people[0], table_id)
        return table_id

    async def next_chore(self, table_id):
        """Winds the clock on to whatever is due at this table, and has it done."""
        house = self.house
        self.time += max(next_due(await self.table(table_id)).at - house.clock.now(), 0) + 0.001
        return await chores.do_what_is_due(house.tables, house.thinker, table_id)

    async def awaited(self, table_id):
        """Lets the computers play until a person is needed. None once nobody will be."""
        while (table := await self.table(table_id)).live and not table.paused:
            for seat in awaited(table):
                return Asker(Person(*table.seats[seat][:2]), table.guild)
            if next_due(table).chore is Chore.ABANDON:  # a daily waits to be dealt
                host = Asker(Person(table.host, ""), table.guild)
                await playing.next_deal(self.house, host, table_id, table.match.deals)
            else:
                await self.next_chore(table_id)
        return None

    async def move(self, table_id):
        """The awaited person plays as medium does."""
        asker = await self.awaited(table_id)
        if asker is None:
            return False
        table = await self.table(table_id)
        view = player_view(table, table.own_seat(asker.id))
        if view.seat in view.waiting:
            chosen = decide(table.game_key, "medium", view, self.random.getrandbits(32)).move
        else:
            chosen = view.legal[0]
        await playing.move(self.house, asker, table_id, table.match.version, chosen)
        return True

    async def play_until(self, table_id, done):
        while not done(await self.table(table_id)) and await self.move(table_id):
            pass
        return await self.table(table_id)

    async def finish(self, table_id):
        return await self.play_until(table_id, lambda table: not table.live)

    async def win(self, winners, losers, game="paulista", **asked):
        """A hand is played, and the losers resign."""
        seated = [person for pair in zip(winners, losers, strict=True) for person in pair]
        table_id = await self.start(seated, game, **asked)
        await self.play_until(table_id, under_way)
        for loser in losers:
            await leaving.resign(self.house, loser, table_id)
        return table_id


async def forget(house, user):
    await privacy.ask_to_be_forgotten(house, user)
    return await privacy.see_forgotten(house, user)


def under_way(table):
    return all(table.seats[seat].moves >= 2 for seat in table.people)
