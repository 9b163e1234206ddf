"""A tournament run through its use cases alone. `settle` does what delivery would."""

from bot.tables.model import Pace, Person
from bot.tables.terms import Terms
from bot.tournaments import planning
from bot.usecases import leaving
from bot.usecases.house import Asker
from bot.usecases.tournaments import entering, organising, showing
from bot.usecases.tournaments.running import tend
from tests.bot.usecases.room import CHANNEL, GUILD, HOUR

BOSS = organising.Organiser(Asker(Person(6000, "Olga"), GUILD))


def asker(user):
    return Asker(Person(user, f"Player{user}"), GUILD)


class Cup:
    def __init__(self, room):
        self.room, self.id, self.said = room, None, []

    @property
    def house(self):
        return self.room.house

    async def create(self, people, game="paulista", seats=2, **settings):
        plan = planning.usual_plan(Terms.usual(game, seats))
        plan = plan._replace(starts_at=self.room.time + HOUR, pace=Pace.CASUAL)._replace(**settings)
        self.id = (await organising.create(self.house, BOSS, CHANNEL, plan)).id
        for user in range(7001, 7001 + people):
            await entering.enter(self.house, asker(user), self.id)

    async def begin(self, people, *game, **settings):
        await self.create(people, *game, **settings)
        return await self.act(organising.start_now)

    async def act(self, use_case, *arguments):
        await use_case(self.house, BOSS, self.id, *arguments)
        return await self.settle()

    async def settle(self):
        event = await tend(self.house, self.id)
        for bout in event.bouts:
            if bout.call is None and not event.paused:
                await showing.housed(self.house, self.id, bout.serial, 1000 + bout.serial)
                await showing.called(self.house, self.id, bout.serial, 2000 + bout.serial)
        if event.news:
            self.said += [news.key for news in event.news]
            await showing.said(self.house, self.id, [news.serial for news in event.news])
        return await tend(self.house, self.id)

    async def wait(self, seconds):
        self.room.time += seconds
        return await self.settle()

    async def gather(self, bout, but=()):
        """Returns the bout as it then stands."""
        event = await self.settle()
        for user in event.users_of(event.expected(bout)):
            if user not in but:
                await entering.appear(self.house, asker(user), self.id)
        return next((b for b in (await self.settle()).bouts if b.tie == bout.tie), None)

    async def win(self, bout, winner=None):
        """One match, which the others resign. The best seed wins unless another is named."""
        bout = bout if bout.table else await self.gather(bout)
        event = await self.house.events.get(self.id)
        sides = sorted(bout.playing, key=lambda side: (side == winner, -side))
        for user in event.users_of(tuple(sides[:-1])):
            if user in (await self.room.table(bout.table)).players:
                await leaving.resign(self.house, asker(user), bout.table)
        return await self.settle()

    async def run(self, until=lambda event: not event.live):
        event = await self.settle()
        while not until(event):
            event = await self.win(event.bouts[0])
        return event
