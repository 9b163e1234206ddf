"""Messages, as the people in a server see them."""

import re

from tests.cards_art.pixels import inflated


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))


class Seen:
    """A live handle on one message."""

    def __init__(self, env, stored):
        self.env, self.stored, self.id = env, stored, stored.id

    @property
    def exists(self):
        return self.id in self.env.backend.messages.get(self.stored.channel_id, {})

    @property
    def parts(self):
        return list(walk(self.stored.components))

    @property
    def text(self):
        """With each mention of a command as an English Discord shows it."""
        return re.sub(r"</([\w -]+):\d+>", r"`/\1`", self.source)

    @property
    def source(self):
        texts = (part["content"] for part in self.parts if "content" in part)
        return self.stored.content or "\n".join(texts)

    @property
    def alt(self):
        return "\n".join(i["description"] for part in self.parts for i in part.get("items", ()))

    @property
    def pictures(self):
        return list(map(inflated, self.files))

    @property
    def files(self):
        return [self.env.backend.cdn.get(file["url"]) for file in self.stored.attachments]

    @property
    def ids(self):
        return [part["custom_id"] for part in self.parts if "custom_id" in part]

    @property
    def labels(self):
        return [part["label"] for part in self.parts if "label" in part]

    @property
    def pings(self):
        return list(self.stored.ping_user_ids)

    def choices(self, wanted):
        select = next(part for part in self.parts if part.get("custom_id") == self.find(wanted))
        return {option["label"]: option["value"] for option in select["options"]}

    def controls(self, *actions):
        """The enabled buttons and selects with these actions."""
        return [
            part
            for part in self.parts
            if "custom_id" in part
            and part["custom_id"].split(":")[1] in actions
            and not part.get("disabled")
        ]

    def find(self, wanted):
        """A control's id, by its label, its action, or the end of its id."""
        for part in self.parts:
            found = part.get("custom_id", ":")
            if wanted in (part.get("label"), found.split(":")[1]) or found.endswith(f":{wanted}"):
                return found
        raise AssertionError(f"No {wanted!r} among {self.ids} in {self.text!r}")


class Answer:
    """What one interaction brought: new messages, or a form."""

    def __init__(self, club, result, before):
        assert result.acknowledged
        self.result, self.form = result, result.modal
        record = result._interaction
        stored = club.env.backend.messages.get(record.channel_id, {})
        made = [m for m in (record.message_id, *record.followup_ids) if m and m > before]
        self.messages = [Seen(club.env, stored[m]) for m in made if m in stored]
        assert all(message.parts for message in self.messages), "a promised reply never came"

    @property
    def message(self):
        return self.messages[0]

    @property
    def text(self):
        return "\n".join(message.text for message in self.messages)
