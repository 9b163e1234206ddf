"""One click or command: who sent it, what it says, and how to answer it."""

import asyncio
from collections.abc import AsyncIterator, Collection, Iterator
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

import discord

from bot.edge._held import HELD_IF_YOUNGER
from bot.edge.core import Core
from bot.edge.delivery.courier import Compose
from bot.edge.delivery.panels import Panels
from bot.edge.delivery.public import PublicTables
from bot.edge.payloads import Json, Payload, form_payload, payload_of
from bot.edge.rest import ORIGINAL, Callback, Failed, Token
from bot.errors import StoreError
from bot.languages import Words, language_of
from bot.screens.ids import read_id
from bot.screens.message import Form, Reader
from bot.tables.model import Denied, Person, Table
from bot.usecases import finding, names, settings
from bot.usecases.house import Asker
from engine.records.notation import read_number

T = TypeVar("T")


def one_of(value: object, choices: Collection[T]) -> T:
    for choice in choices:
        if choice == value:
            return choice
    raise Denied("bad-choice")


def whole_number(text: object) -> int:
    number = read_number(str(text))
    if number is None or not 0 <= number < 1 << 63:
        raise Denied("bad-choice")
    return number


class Request:
    def __init__(
        self, interaction: discord.Interaction, core: Core, panels: Panels, public: PublicTables
    ) -> None:
        self.interaction = interaction
        self.core = core
        self.house = core.house
        self.panels = panels
        self.public = public
        self.data: Json = dict(interaction.data or {})
        self.user = interaction.user.id
        self.channel = interaction.channel_id
        self.token = Token(interaction.token, core.clock.wall())
        self.language = language_of(interaction.locale.value)
        self.preferences = settings.last_known(self.house, self.user)
        self.acknowledged = False
        self.owes_reply = False  # a new message has been promised
        self.reply_id: int | None = None
        self._held = False

    @property
    def guild(self) -> int:
        return self.asker.guild

    @property
    def reader(self) -> Reader:
        return self.core.reader(self.preferences, self.language)

    @property
    def words(self) -> Words:
        return self.reader.words

    @property
    def person(self) -> Person:
        name = self.interaction.user.display_name
        return settings.person_with(self.preferences, self.user, name, self.language)

    @property
    def asker(self) -> Asker:
        return Asker(self.person, self.interaction.guild_id)

    @property
    def message(self) -> int | None:
        return self.interaction.message.id if self.interaction.message else None

    @property
    def from_private(self) -> bool:
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    @property
    def values(self) -> list[str]:
        return [str(value) for value in self.data.get("values", ())]

    @property
    def value(self) -> str:
        if len(self.values) != 1:
            raise Denied("bad-choice")
        return self.values[0]

    @property
    def ticked(self) -> list[str] | None:
        """What the select that was used showed as chosen, if its message has it."""
        message = self.interaction.message
        for select in _selects(message.components if message else ()):
            if select.custom_id == self.data.get("custom_id"):
                options = [option.value for option in select.options if option.default]
                return options + [str(value.id) for value in select.default_values]
        return None

    def changed_from(self, present: Collection[str]) -> list[str]:
        """`present`, with only what this person ticked or unticked: the message may be old."""
        shown = present if self.ticked is None else self.ticked
        kept = [value for value in present if value in self.values or value not in shown]
        return kept + [value for value in self.values if value not in (*shown, *kept)]

    @property
    def options(self) -> dict[str, Any]:
        return {option["name"]: option.get("value") for option in self.data.get("options", ())}

    @property
    def fields(self) -> list[str]:
        """What was typed in a form, in order."""
        return list(_typed(self.data.get("components", ())))

    def named(self, user: object, *, even_a_bot: bool = False) -> Person:
        """Someone picked in a select or an option."""
        resolved, key = self.data.get("resolved", {}), str(user)
        account = resolved.get("users", {}).get(key)
        if account is None:
            raise Denied("bad-choice")
        if account.get("bot") and not even_a_bot:
            raise Denied("no-bots")
        nick = resolved.get("members", {}).get(key, {}).get("nick")
        return Person(whole_number(key), nick or account.get("global_name") or account["username"])

    def existing(self, channels: Collection[int]) -> tuple[int, ...]:
        """Without those that have been deleted, as far as the bot can tell."""
        guild = self.interaction.client.get_guild(self.guild)
        if guild is None or guild.unavailable:
            return tuple(channels)
        return tuple(channel for channel in channels if guild.get_channel(channel))

    def sees(self, channel_id: int | None) -> bool:
        member = self.interaction.user
        if channel_id is None or not isinstance(member, discord.Member):
            return False
        channel = member.guild.get_channel_or_thread(channel_id)
        if channel_id == self.channel or channel is None:
            return channel_id == self.channel
        hidden = isinstance(channel, discord.Thread) and (
            channel.is_private() or not channel.parent
        )
        return not hidden and channel.permissions_for(member).view_channel

    async def table(self, table_id: str) -> Table:
        return await finding.table(self.house, self.asker, table_id)

    async def has_left(self, user: int) -> bool:
        """Whether someone is known to have left this server."""
        return await self.core.rest.has_left(self.guild, user)

    async def bot_sees(self, channel: int) -> bool:
        """True when Discord can't say."""
        try:
            await self.core.rest.look_at(channel)
        except Failed as failure:
            return not failure.shut_out
        return True

    def upload_afresh(self) -> None:
        """The next edit of the clicked message sends its picture, even if that is the same."""
        self.core.courier.upload_afresh(self.message)

    async def load_preferences(self) -> None:
        self.preferences = await settings.of_person(self.house, self.user)

    async def note_name(self) -> None:
        if self.interaction.guild_id is not None:
            # An old name is no reason to refuse what they came for.
            with suppress(StoreError, Denied):
                await names.noticed(self.house, self.guild, self.person)

    async def acknowledge(self) -> None:
        """For a click whose answer, if any, is an edit or a follow-up."""
        await self.core.rest.acknowledge(self.interaction, self.token, Callback.UPDATE_LATER)
        self.acknowledged = True

    @property
    def can_be_held(self) -> bool:
        """Not a click that came late, or in an outage: it might be made and never answered."""
        age = self.token.issued_at - self.interaction.created_at.timestamp()
        running = self.core.clocks.of(self.interaction.guild_id or 0).running
        return self.from_private and age < HELD_IF_YOUNGER and running

    @asynccontextmanager
    async def held(self) -> AsyncIterator[None]:
        """Acknowledges with the edit that the block brings about, or without it if that is slow."""
        held, self._held = self.core.rest.hold(self.interaction, self.token), True
        try:
            yield
        except Exception:
            held.defer()
            raise
        except asyncio.CancelledError:
            held.answer.cancel()
            raise
        finally:
            self._held = False
            await held.answer
            self.acknowledged = True

    async def promise(self, *, private: bool = True) -> None:
        self.reply_id = await self.core.rest.promise(self.interaction, self.token, private=private)
        self.acknowledged = self.owes_reply = True

    async def open_form(self, form: Form) -> None:
        if read_id(form.id) is None:
            raise Denied("unknown-button")
        rest = self.core.rest
        await rest.acknowledge(self.interaction, self.token, Callback.FORM, form_payload(form))
        self.acknowledged = True

    async def tell(self, text: str) -> None:
        """A few words in private, whether or not the request has been acknowledged."""
        if self.acknowledged or self._held:
            await self.say(lambda _: [text])
        else:
            await self.core.rest.answer(self.interaction, self.token, payload_of([text]))
            self.acknowledged = True

    async def say(self, compose: Compose) -> None:
        """A new private message."""
        await self._deliver(compose, edit=self.owes_reply)

    async def show(self, compose: Compose) -> None:
        """In place of the private menu that was clicked. A public message is never replaced."""
        await self._deliver(compose, edit=self.owes_reply or self.from_private)

    async def announce(self, compose: Compose) -> None:
        """A new public message with no picture, in the server's language if it has one."""
        server, chosen = await settings.of_server(self.house, self.guild), self.preferences
        chosen = chosen._replace(language=server.language or chosen.language)
        screen = compose(self.core.reader(chosen, self.language))
        await self.core.rest.follow_up(self.token, payload_of(screen), private=False)

    async def conclude(self, key: str, **values: int | str) -> None:
        """Replaces a menu or a question with how it turned out."""
        await self.show(lambda reader: [reader.words(key, **values)])

    async def _deliver(self, compose: Compose, *, edit: bool) -> None:
        async def send(payload: Payload) -> int:
            if edit:
                return await self.core.rest.edit_reply(self.token, ORIGINAL, payload)
            return await self.core.rest.follow_up(self.token, payload)

        reader = await self.core.in_server(self.reader, self.interaction.guild_id)
        await self.core.courier.deliver(self.channel, reader, compose, send)
        self.owes_reply = False


def _selects(components: Any) -> Iterator[discord.SelectMenu]:
    for component in components:
        if isinstance(component, discord.SelectMenu):
            yield component
        yield from _selects(getattr(component, "children", ()))


def _typed(components: Any) -> Iterator[str]:
    for component in components:
        if "value" in component:
            yield str(component["value"] or "")
        nested = [component["component"]] if "component" in component else []
        yield from _typed(component.get("components", nested))
