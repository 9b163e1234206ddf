"""One person, and what they can do in Discord."""

import simcord
from simcord.actors import _component_interaction

from tests.bot.club.seen import Answer


class Player:
    def __init__(self, club, actor, channel):
        self.club, self.actor, self.channel = club, actor, channel
        self.id, self.name = actor.id, actor.name

    async def _do(self, interaction):
        before = self.club.newest_id()
        return Answer(self.club, await interaction, before)

    async def slash(self, name, channel=None, **options):
        options = {key: getattr(value, "actor", value) for key, value in options.items()}
        return await self._do(self.actor.slash(channel or self.channel, name, **options))

    async def use_menu(self, name, member):
        return await self._do(self.actor.context_menu(self.channel, name, member.actor))

    def _handle(self, message):
        return simcord.results.ResponseMessage(self.club.env, message.stored)

    async def click(self, message, wanted):
        custom_id = wanted if wanted.startswith("tb1:") else message.find(wanted)
        return await self._do(self.actor.click(self._handle(message), custom_id=custom_id))

    async def select(self, message, wanted, *values):
        custom_id = wanted if wanted.startswith("tb1:") else message.find(wanted)
        values = [getattr(value, "actor", value) for value in values]
        return await self._do(self.actor.select(self._handle(message), values, custom_id=custom_id))

    async def forge(self, message, custom_id, values=None):
        """A click that the message doesn't offer, or no longer does."""
        data = {"custom_id": custom_id, "component_type": 2 if values is None else 3}
        data |= {} if values is None else {"values": values}
        return await self._do(_component_interaction(self.actor, message.stored, data))

    async def fill(self, answer, *typed):
        fields = {str(number): text for number, text in enumerate(typed)}
        return await self._do(self.actor.submit_modal(answer.result, fields))

    async def chat(self, channel=None):
        await self.actor.send(channel or self.channel, "hello")

    async def prefer(self, setting, *values):
        await self.select((await self.slash("settings")).message, setting, *values)

    def sees(self):
        return [m for m in self.club.messages() if m.stored.visible_to(self.id)]

    def panels(self, table_id):
        refresh = f"tb1:refresh:{table_id}"
        return [message for message in self.sees() if refresh in message.ids]

    async def options(self, table_id):
        return (await self.click(self.club.public(table_id), "options")).message

    async def begin(self, table_id, button="start"):
        """Starts the match at the size that the lobby has."""
        place = self.club.public(table_id) if button == "start" else await self.options(table_id)
        for message in (await self.click(place, button)).messages:
            if message.controls("begin"):
                await self.click(message, f"tb1:begin:{table_id}:all")

    async def more(self, table_id):
        return (await self.click(await self.hand(table_id), "more")).message

    async def hand(self, table_id):
        """A fresh panel, from the public table if there is one."""
        try:
            return (await self.click(self.club.public(table_id), "hand")).message
        except KeyError:
            menu = (await self.slash("help")).message
            return (await self.forge(menu, f"tb1:hand:{table_id}")).message
