"""The parts that a message is made of."""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from bot.languages import Words
from cards_art.scene import DECKS, Scene

BUTTONS_A_ROW = 5
CHOICES_A_SELECT = 25
TEXT_LIMIT = 4000


class Reader(NamedTuple):
    """Whom a screen is made for. `icons` holds the suit emojis' ids, by name."""

    words: Words
    deck: str = DECKS[0]
    text_only: bool = False
    icons: Mapping[str, int] = MappingProxyType({})
    shouts: bool = True


class Colour(IntEnum):
    BLUE = 1
    GREY = 2
    GREEN = 3
    RED = 4


class Button(NamedTuple):
    label: str
    id: str
    colour: Colour = Colour.GREY
    enabled: bool = True
    icon: tuple[str, int] | None = None


class Choice(NamedTuple):
    label: str
    value: str
    chosen: bool = False
    about: str = ""
    icon: tuple[str, int] | None = None


class Source(IntEnum):
    CHOICES = 3
    PEOPLE = 5
    ROLES = 6
    CHANNELS = 8


class Select(NamedTuple):
    placeholder: str
    id: str
    choices: Sequence[Choice] = ()
    least: int = 1
    most: int = 1
    source: Source = Source.CHOICES
    channels: Sequence[int] = ()  # those shown as chosen, where channels are the source


class Row(NamedTuple):
    buttons: Sequence[Button]


class Picture(NamedTuple):
    scene: Scene
    alt: str


class Download(NamedTuple):
    name: str
    data: bytes


Block: TypeAlias = str | Picture | Row | Select | Download
Screen: TypeAlias = Sequence[Block]


class Field(NamedTuple):
    """A box to type in, or with `choices` a select. Without a `name` it goes by its number."""

    label: str
    longest: int
    value: str = ""
    name: str = ""
    about: str = ""
    choices: Sequence[Choice] = ()
    least: int = 1
    most: int = 1


class Form(NamedTuple):
    title: str
    id: str
    fields: Sequence[Field]


def rows(buttons: Iterable[Button], most: int = BUTTONS_A_ROW) -> list[Block]:
    """As few rows as will do, and as even as they can be."""
    listed = list(buttons)
    count = -(-len(listed) // most)
    size = -(-len(listed) // count) if count else 1
    return [Row(listed[start : start + size]) for start in range(0, len(listed), size)]


def lines(*parts: str) -> str:
    return "\n".join(part for part in parts if part)


def sentences(*parts: str) -> str:
    """For alt text, where a full stop makes a screen reader pause."""
    ended = [part if part.endswith((".", "!", "?")) else f"{part}." for part in parts[:-1]]
    return " ".join((*ended, *parts[-1:]))


def heading(text: str) -> str:
    return f"### {text}"


def small(text: str) -> str:
    return f"-# {text}"


def moment(wall_time: float) -> str:
    """Discord shows this as "in 3 hours", in each reader's own language."""
    return f"<t:{round(wall_time)}:R>"


def within(room: int, entries: Sequence[str]) -> Sequence[str]:
    """The first entries that fit, one to a line. Discord counts an emoji as two."""
    for count, entry in enumerate(entries):
        room -= text_length(entry) + 1
        if room < 0:
            return entries[:count]
    return entries


def last_within(room: int, entries: Sequence[str]) -> Sequence[str]:
    return within(room, entries[::-1])[::-1]


def text_length(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2


def clipped(text: str, limit: int) -> str:
    if len(text) * 2 <= limit or text_length(text) <= limit:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * limit - 2].decode("utf-16-le", "ignore") + "…"
