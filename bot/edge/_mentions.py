"""A command that a message names becomes a mention, which Discord shows in its own language."""

import re
from collections.abc import Mapping

from bot.edge.payloads import Json, Payload
from bot.screens.message import TEXT_LIMIT, text_length

_CONTENT = 2000
# As the language files write one. In a person's name the backticks are escaped.
_COMMAND = re.compile(r"(?<!\\)`/([\w -]+)`")


def _may_name_one(component: Json) -> bool:
    if "content" in component:
        return "`/" in component["content"]
    return component["type"] != 1 and "components" in component


def with_mentions(payload: Payload, mentions: Mapping[str, str]) -> Payload:
    """Left as it is when the mentions, which are longer, wouldn't fit."""
    if not any(map(_may_name_one, ({"content": payload.content or ""}, *payload.components))):
        return payload
    texts: list[str] = []

    def linked(text: str) -> str:
        texts.append(_COMMAND.sub(lambda named: mentions.get(named[1], named[0]), text))
        return texts[-1]

    def within(component: Json) -> Json:
        if "content" in component:
            return component | {"content": linked(component["content"])}
        if component["type"] != 1 and "components" in component:
            return component | {"components": list(map(within, component["components"]))}
        return component

    if payload.content is None:
        changed, limit = (
            payload._replace(components=list(map(within, payload.components))),
            TEXT_LIMIT,
        )
    else:
        changed, limit = payload._replace(content=linked(payload.content)), _CONTENT
    return changed if sum(map(text_length, texts)) <= limit else payload
