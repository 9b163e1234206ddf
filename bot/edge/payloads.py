"""From a screen to the components and files that Discord takes."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

from bot.screens.message import (
    Button,
    Choice,
    Download,
    Field,
    Form,
    Picture,
    Row,
    Screen,
    Select,
    Source,
    clipped,
    lines,
)
from cards_art.scene import Scene

Json: TypeAlias = dict[str, Any]

_ROW, _BUTTON, _INPUT, _TEXT, _GALLERY, _FILE, _LABEL = 1, 2, 4, 10, 12, 13, 18
_TEXT_CHANNELS = [0, 2, 5, 15]
_ALT, _BUTTON_LABEL, _CHOICE, _PLACEHOLDER, _FORM_LABEL = 1024, 80, 100, 150, 45
_CONTENT = 2000
COMPONENTS_V2 = 1 << 15


class Payload(NamedTuple):
    """With `content` it is a classic message. `mentions` are the people whom sending it pings."""

    components: list[Json]
    files: list[Download]
    content: str | None = None
    mentions: tuple[int, ...] = ()
    roles: tuple[int, ...] = ()  # that sending it pings
    nonce: str | None = None  # Discord posts only the first message with it, for a few minutes
    keeps_files: bool = False  # it shows those that the message has already, and sends none


def scenes_in(screen: Screen) -> list[Scene]:
    return [block.scene for block in screen if isinstance(block, Picture)]


def payload_of(screen: Screen, drawn: Sequence[bytes] = (), edition: str = "") -> Payload:
    """`drawn` has the screen's pictures, in order. `edition` goes into their names."""
    pictures = iter(drawn)
    components: list[Json] = []
    files: list[Download] = []
    for block in filter(None, screen):
        match block:
            case str():
                components.append({"type": _TEXT, "content": block})
            case Picture(_, alt):
                files.append(Download(f"picture-{edition}{len(files)}.png", next(pictures)))
                item = {"media": _attached(files[-1]), "description": clipped(alt, _ALT)}
                components.append({"type": _GALLERY, "items": [item]})
            case Download():
                files.append(block)
                components.append({"type": _FILE, "file": _attached(block)})
            case Row(buttons):
                components.append({"type": _ROW, "components": list(map(_button, buttons))})
            case Select():
                components.append({"type": _ROW, "components": [_select(block)]})
    return Payload(components, files)


def edit_of(payload: Payload) -> Json:
    """The fields of an edit, which pings nobody."""
    fields: Json = {"components": payload.components, "allowed_mentions": {"parse": []}}
    if not payload.keeps_files:
        fields["attachments"] = [{"id": n, "filename": f.name} for n, f in enumerate(payload.files)]
    if payload.content is None:
        fields["flags"] = COMPONENTS_V2
    else:
        fields["content"] = payload.content
    return fields


def alert_of(screen: Screen, mentions: Iterable[int] = ()) -> Payload:
    """A classic message, of text and rows alone: a phone's notification shows no other kind."""
    text = lines(*(block for block in screen if isinstance(block, str)))
    controls = payload_of([block for block in screen if not isinstance(block, str)])
    return controls._replace(content=clipped(text, _CONTENT), mentions=tuple(mentions))


def form_payload(form: Form) -> Json:
    fields = [_labelled(field, field.name or str(n)) for n, field in enumerate(form.fields)]
    return {"custom_id": form.id, "title": clipped(form.title, _FORM_LABEL), "components": fields}


def _labelled(field: Field, name: str) -> Json:
    if field.choices:
        select = Select(field.label, name, field.choices, field.least, field.most)
        box = _select(select) | {"required": field.least > 0}
    else:
        box = {"type": _INPUT, "custom_id": name, "style": 1, "max_length": field.longest}
        box |= {"value": field.value} if field.value else {}
    about = {"description": clipped(field.about, _CHOICE)} if field.about else {}
    return {"type": _LABEL, "label": clipped(field.label, _FORM_LABEL), "component": box, **about}


def _attached(file: Download) -> Json:
    return {"url": f"attachment://{file.name}"}


def _emoji(icon: tuple[str, int] | None) -> Json:
    return {"emoji": {"name": icon[0], "id": str(icon[1])}} if icon else {}


def _button(button: Button) -> Json:
    return {
        "type": _BUTTON,
        "style": button.colour.value,
        "label": clipped(button.label, _BUTTON_LABEL),
        "custom_id": button.id,
        "disabled": not button.enabled,
        **_emoji(button.icon),
    }


def _choice(choice: Choice) -> Json:
    about = {"description": clipped(choice.about, _CHOICE)} if choice.about else {}
    label = clipped(choice.label, _CHOICE)
    found = {"label": label, "value": str(choice.value), "default": choice.chosen}
    return found | about | _emoji(choice.icon)


def _select(select: Select) -> Json:
    found: Json = {
        "type": select.source.value,
        "custom_id": select.id,
        "placeholder": clipped(select.placeholder, _PLACEHOLDER),
        "min_values": select.least,
        "max_values": select.most,
    }
    if select.source is Source.CHOICES:
        found["options"] = list(map(_choice, select.choices))
    if select.source is Source.CHANNELS:
        found["channel_types"] = _TEXT_CHANNELS
    if select.channels:
        found["default_values"] = [{"id": str(c), "type": "channel"} for c in select.channels]
    return found
