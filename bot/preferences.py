"""What each person and each server has chosen."""

from typing import NamedTuple

ALERTS = ("mention", "dm", "off")
SWITCHES = ("confirm", "autoplay", "answers_calls", "text_only")
ALL_SWITCHES = (*SWITCHES, "instant", "quiet")


class Preferences(NamedTuple):
    language: str = ""  # empty: follow Discord's
    deck: str = "classic"
    alerts: str = "mention"
    confirm: bool = False
    autoplay: bool = False
    answers_calls: bool = False
    text_only: bool = False
    last_tables: str = ""  # the last hosted of each family: see `terms.by_family`
    french_suits: bool = False  # in Cruce, instead of the Hungarian pack
    partner_decides: bool = False  # chosen; `answers_calls` is also off for those who never chose
    instant: bool = False
    quiet: bool = False

    @property
    def switched_on(self) -> list[str]:
        shown = self._replace(answers_calls=self.answers_calls or not self.partner_decides)
        return [switch for switch in ALL_SWITCHES if getattr(shown, switch)]


class ServerSettings(NamedTuple):
    language: str = ""  # empty: follow each table's host
    threads: bool = False
    channels: tuple[int, ...] = ()  # empty: any may host
    season: int = 1
    usual_tables: str = ""  # as `last_tables`; a family without one follows each host
    organisers: tuple[int, ...] = ()  # roles that may run tournaments, as managers may
    quiet: bool = False  # no shouts
