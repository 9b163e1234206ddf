"""A club night: driving a tournament through the real client."""

from bot.store import events
from tests.bot.club import NAMES
from tests.bot.club.seen import Seen
from tests.databases import connected


class Night:
    def __init__(self, club):
        self.club, self.boss, self.id = club, club.member("Olga", manager=True), None

    def people(self, count):
        names = [*NAMES, *(f"Guest {number}" for number in range(count))]
        known = [player for player in self.club.everyone.values() if player is not self.boss]
        return [*known, *map(self.club.member, names[len(known) : count])][:count]

    async def form(self, table="paulista 2", by=None):
        by = by or self.boss
        return await by.select((await by.slash("tournament")).message, "cup-new", table)

    async def submit(self, form, by=None, **answers):
        by, usual = by or self.boss, {}
        for field in form.form["components"]:
            box = field["component"]
            usual[box["custom_id"]] = [o["value"] for o in box.get("options", ()) if o["default"]]
        answers = usual | {"start": "1h"} | answers
        return await by._do(by.actor.submit_modal(form.result, answers))

    async def create(self, table="paulista 2", **answers):
        """Returns the organiser's settings."""
        hub = (await self.boss.slash("tournament")).message
        await self.submit(await self.boss.select(hub, "cup-new", table), **answers)
        self.id = hub.find("cup-name").split(":")[2]
        return hub

    @property
    def event(self):
        with connected(self.club.path) as db:
            return events.load(db, self.id)

    def message(self, channel, message):
        return Seen(self.club.env, self.club.env.backend.messages[channel][message])

    @property
    def board(self):
        return self.message(self.event.channel, self.event.message)

    @property
    def said(self):
        return "\n".join(m.text for m in self.club.messages() if m.stored.visible_to(0))

    async def enter(self, players):
        for player in players:
            await player.click(self.board, "cup-enter")

    async def menu(self):
        return (await self.boss.click(self.board, "cup-organise")).message

    async def act(self, label, *picks):
        """Returns the question that was confirmed."""
        menu = await self.menu()
        await self.boss.click(menu, label)
        for pick in picks:
            select = menu.controls("cup-act")[0]["custom_id"]
            value = menu.choices("cup-act")[pick] if isinstance(pick, str) else pick
            await self.boss.select(menu, select, value)
        question = menu.text
        answer = await self.boss.click(menu, "cup-do")
        assert "Done." in menu.text, answer.text
        return question

    async def begin(self, count, table="paulista 2", **answers):
        await self.create(table, **answers)
        await self.enter(players := self.people(count))
        await self.act("Start now")
        return players

    def sides(self, bout):
        event = self.event
        users = (event.entries[side].users for side in event.expected(bout))
        return [[self.club.everyone[user] for user in side] for side in users]

    async def gather(self, bout, but=()):
        """Returns the bout as it then stands."""
        for player in (player for side in self.sides(bout) for player in side):
            if player not in but:
                await player.click(self.message(bout.channel, bout.call), "cup-here")
        return next((b for b in self.event.bouts if b.tie == bout.tie), None)

    async def concede(self, bout):
        """Everybody resigns to the best seed."""
        for side in sorted(self.sides(bout), key=lambda s: -self.event.entry_of(s[0].id))[:-1]:
            for player in side:
                await self.club.resign(player, bout.table)

    async def run(self, until=lambda event: not event.live):
        while not until(event := self.event):
            bout = event.bouts[0]
            await (self.concede(bout) if bout.table else self.gather(bout))
            assert self.event.revision > event.revision
        return event
