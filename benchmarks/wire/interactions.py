"""Commands and clicks, and what the bot may do with their tokens."""

import json
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from benchmarks.wire import payloads
from benchmarks.wire.bodies import Body
from benchmarks.wire.channels import Channels
from benchmarks.wire.errors import Malformed, Rejected
from benchmarks.wire.gateway import Gateway
from benchmarks.wire.messages import EPHEMERAL, LOADING, Message, Messages
from benchmarks.wire.payloads import Channel, Json, User

ACKNOWLEDGE_WITHIN = 3
TOKEN_LIFE = 15 * 60

_COMMAND, _CLICK, _SUBMISSION = 2, 3, 5
_MOST_FIELDS = 5
_MANAGE_SERVER = 1 << 5
_REPLY, _DEFERRED_REPLY, _DEFERRED_UPDATE, _UPDATE, _FORM = 4, 5, 6, 7, 9


@dataclass(slots=True, eq=False)
class Interaction:
    """`original` is what `@original` names, and `replies` are the messages made with the token."""

    user: User
    channel: Channel
    sent_at: float
    original: Message | None
    id: int = field(default_factory=payloads.snowflake)
    token: str = field(default_factory=lambda: secrets.token_urlsafe(48))
    acknowledged_at: float | None = None
    replies: tuple[Message, ...] = ()
    form: Json | None = None

    @property
    def refusal(self) -> str:
        """What the person was told in private, in words alone."""
        told = (reply for reply in self.replies if reply.viewer and not reply.layout.controls)
        return "\n".join(reply.text for reply in told)


class Interactions:
    """Each is delivered `copies` times."""

    def __init__(
        self, gateway: Gateway, messages: Messages, clock: Callable[[], float], channels: Channels
    ) -> None:
        self._channels = channels
        self.copies = 1
        self.managers: set[User] = set()
        self.by_token: dict[str, Interaction] = {}
        self._gateway = gateway
        self._messages = messages
        self._clock = clock

    def command(self, user: User, channel: Channel, name: str, **options: str) -> Interaction:
        given = [{"name": key, "type": 3, "value": value} for key, value in options.items()]
        data = {"id": str(payloads.APPLICATION), "name": name, "type": 1, "options": given}
        return self._deliver(Interaction(user, channel, self._clock(), None), _COMMAND, data)

    def click(
        self, user: User, message: Message, control: str, values: Sequence[str] = ()
    ) -> Interaction:
        data = {"custom_id": control, "component_type": message.layout.controls[control]["type"]}
        if values:
            data["values"] = values
        interaction = Interaction(user, message.channel, self._clock(), message)
        return self._deliver(interaction, _CLICK, data)

    def submit(self, opened: Interaction, *typed: str) -> Interaction:
        """Fills in the text fields of the form with which an interaction was answered."""
        assert opened.form
        fields = [
            {"type": label["type"], "component": label["component"] | {"value": text}}
            for label, text in zip(opened.form["components"], typed, strict=True)
        ]
        interaction = Interaction(opened.user, opened.channel, self._clock(), opened.original)
        data = {"custom_id": opened.form["custom_id"], "components": fields}
        return self._deliver(interaction, _SUBMISSION, data)

    def _deliver(self, interaction: Interaction, kind: int, data: Json) -> Interaction:
        self.by_token[interaction.token] = interaction
        encoded = json.dumps(
            {
                "id": str(interaction.id),
                "application_id": str(payloads.APPLICATION),
                "type": kind,
                "data": data,
                "token": interaction.token,
                "version": 1,
                "channel_id": str(interaction.channel.id),
                "channel": self._channels.shown(interaction.channel),
                "app_permissions": payloads.PERMISSIONS,
                "locale": "en-US",
                "entitlements": [],
                **_whereabouts(interaction, manager=interaction.user in self.managers),
                "attachment_size_limit": 10 * 2**20,
            }
        )
        if interaction.original:
            encoded = f'{encoded[:-1]},"message":{interaction.original.encoded}}}'
        for _ in range(self.copies):
            self._gateway.dispatch("INTERACTION_CREATE", encoded, interaction.channel.guild)
        return interaction

    def acknowledge(self, token: str, body: Body) -> str:
        interaction, now = self.by_token.get(token), self._clock()
        if interaction and interaction.acknowledged_at is not None:
            raise Rejected(400, 40060, "Interaction has already been acknowledged.")
        if interaction is None or now - interaction.sent_at > ACKNOWLEDGE_WITHIN:
            raise Rejected(404, 10062, "Unknown interaction")
        kind, content = body.json["type"], Body(body.json.get("data") or {}, body.files)
        if kind in (_REPLY, _DEFERRED_REPLY):
            flags = LOADING if kind == _DEFERRED_REPLY else 0
            interaction.original = self._reply(interaction, content, flags)
        elif kind == _UPDATE and interaction.original:
            self._messages.edit(interaction.original, content)
        elif kind == _FORM and 0 < len(content.json["components"]) <= _MOST_FIELDS:
            interaction.form = content.json
        elif not (kind == _DEFERRED_UPDATE and interaction.original):
            raise Malformed(f"callback type {kind} doesn't answer this interaction")
        interaction.acknowledged_at = now
        return _receipt(interaction, kind)

    def follow_up(self, token: str, body: Body) -> Message:
        interaction = self._usable(token)
        original = interaction.original
        if original and original.flags & LOADING:
            # Discord fills in the deferred reply, which stays public if it was.
            self._messages.edit(original, body)
            return original
        return self._reply(interaction, body, 0)

    def message(self, token: str, name: str) -> Message:
        interaction = self._usable(token)
        for message in (interaction.original, *interaction.replies):
            if message and name == str(message.id):
                return message
        if name == "@original" and interaction.original:
            return interaction.original
        raise Rejected(404, 10008, "Unknown Message")

    def _usable(self, token: str) -> Interaction:
        interaction = self.by_token.get(token)
        if interaction is None or interaction.acknowledged_at is None:
            raise Rejected(404, 10015, "Unknown Webhook")
        if self._clock() - interaction.sent_at > TOKEN_LIFE:
            raise Rejected(401, 50027, "Invalid Webhook Token")
        return interaction

    def _reply(self, interaction: Interaction, body: Body, flags: int) -> Message:
        viewer = interaction.user if (body.json.get("flags") or 0) & EPHEMERAL else None
        message = self._messages.create(interaction.channel, viewer, body, flags)
        interaction.replies += (message,)
        return message


def _whereabouts(interaction: Interaction, *, manager: bool) -> Json:
    if not interaction.channel.guild:
        return {"user": payloads.user(interaction.user), "context": 1}
    guild, rights = (
        str(interaction.channel.guild),
        int(payloads.PERMISSIONS) | _MANAGE_SERVER * manager,
    )
    return {
        "guild_id": guild,
        "guild": {"id": guild, "locale": "en-US", "features": []},
        "member": payloads.member(interaction.user) | {"permissions": str(rights)},
        "guild_locale": "en-US",
        "context": 0,
        "authorizing_integration_owners": {"0": guild},
    }


def _receipt(interaction: Interaction, kind: int) -> str:
    about: Json = {"id": str(interaction.id)}
    resource = f'"type":{kind}'
    if (message := interaction.original) and kind != _FORM:
        about["response_message_id"] = str(message.id)
        about["response_message_loading"] = bool(message.flags & LOADING)
        about["response_message_ephemeral"] = bool(message.viewer)
        if kind in (_REPLY, _UPDATE):
            resource += f',"message":{message.encoded}'
    return f'{{"interaction":{json.dumps(about)},"resource":{{{resource}}}}}'
