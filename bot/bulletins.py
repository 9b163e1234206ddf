"""Messages that the bot posts of its own accord, each of them once."""

from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    """Each with what its subject is."""

    CALL = "call"  # a lobby's id
    SEAT_ASKED = "seat-asked"  # a table's id
    SEAT_GIVEN = "seat-given"  # a table's id
    WEEK = "week"  # its Monday, as an ordinal
    PODIUM = "podium"  # a season's number


class Bulletin(NamedTuple):
    """The first four fields tell it from every other. Its text is made when it is sent."""

    guild: int
    kind: Kind
    subject: str
    user: int = 0
    channel: int = 0  # 0: wherever its table is
    language: str = ""  # unless the server has one


class Outreach(NamedTuple):
    """What a server's managers have chosen. 0 is none."""

    call_role: int = 0
    summary_channel: int = 0
