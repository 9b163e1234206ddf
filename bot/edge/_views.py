"""From Discord's components to discord.py's views.

Every view is stopped before it is sent, so the library stores none and times none out. Clicks
are routed by their ids instead.
"""

from typing import Any

import discord
from discord import ComponentType as Kind
from discord import ui

from bot.edge.payloads import Json, Payload

_KINDS = {kind.value: kind for kind in Kind}
_STYLES = {style.value: style for style in discord.ButtonStyle}
_PLAIN: dict[Kind, Any] = {
    Kind.text_display: ui.TextDisplay,
    Kind.user_select: ui.UserSelect,
    Kind.role_select: ui.RoleSelect,
    Kind.mentionable_select: ui.MentionableSelect,
    Kind.checkbox: ui.Checkbox,
}
_WITH_OPTIONS: dict[Kind, tuple[Any, Any]] = {
    Kind.select: (ui.Select, discord.SelectOption),
    Kind.radio_group: (ui.RadioGroup, discord.RadioGroupOption),
    Kind.checkbox_group: (ui.CheckboxGroup, discord.CheckboxGroupOption),
}


def view_of(payload: Payload) -> Any:
    view: ui.View | ui.LayoutView
    if payload.content is None:
        view = ui.LayoutView(timeout=None)
        for component in payload.components:
            view.add_item(_item(component))
    else:
        view = ui.View(timeout=None)
        for number, row in enumerate(payload.components):
            for item in map(_item, row["components"]):
                item.row = number
                view.add_item(item)
    view.stop()
    return view


def modal_of(form: Json) -> ui.Modal:
    modal = ui.Modal(title=form["title"], custom_id=form["custom_id"])
    for component in form["components"]:
        modal.add_item(_item(component))
    modal.stop()
    return modal


def _with_emoji(fields: Json) -> Json:
    if emoji := fields.get("emoji"):
        number = int(emoji["id"]) if emoji.get("id") else None
        return fields | {"emoji": discord.PartialEmoji(name=emoji["name"], id=number)}
    return fields


def _medium(fields: Json) -> Json:
    return fields | {"media": fields["media"]["url"]}


def _item(component: Json) -> Any:
    """The library's arguments mostly have the names of Discord's fields."""
    fields = dict(component)
    kind = _KINDS[fields.pop("type")]
    if kind in _PLAIN:
        return _PLAIN[kind](**fields)
    if kind is Kind.button:
        return ui.Button(style=_STYLES[fields.pop("style")], **_with_emoji(fields))
    inner = map(_item, fields.pop("components", ()))
    match kind:
        case Kind.action_row:
            return ui.ActionRow(*inner, **fields)
        case Kind.media_gallery:
            items = [discord.MediaGalleryItem(**_medium(item)) for item in fields.pop("items")]
            return ui.MediaGallery(*items, **fields)
        case Kind.container:
            return ui.Container(*inner, **fields)
        case Kind.section:
            return ui.Section(*inner, accessory=_item(fields.pop("accessory")), **fields)
        case Kind.thumbnail:
            return ui.Thumbnail(**_medium(fields))
        case Kind.separator:
            spacing = discord.SeparatorSpacing(fields.pop("spacing", 1))
            return ui.Separator(visible=fields.pop("divider", True), spacing=spacing, **fields)
        case Kind.file:
            return ui.File(fields.pop("file")["url"], **fields)
        case Kind.label:
            labelled = _item(fields.pop("component"))
            return ui.Label(text=fields.pop("label"), component=labelled, **fields)
        case Kind.text_input:
            style = discord.TextStyle(fields.pop("style"))
            return ui.TextInput(style=style, default=fields.pop("value", None), **fields)
        case Kind.channel_select:
            kinds = list(map(discord.ChannelType, fields.pop("channel_types", ())))
            chosen = [discord.Object(value["id"]) for value in fields.pop("default_values", ())]
            return ui.ChannelSelect(channel_types=kinds, default_values=chosen, **fields)
    item, option = _WITH_OPTIONS[kind]
    options = [option(**_with_emoji(each)) for each in fields.pop("options")]
    return item(options=options, **fields)
