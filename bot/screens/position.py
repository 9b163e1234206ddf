"""One view of a match, as a picture or as the same facts in text."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from bot.languages import Words
from bot.recent import remembered
from bot.screens._described import described, trick_label
from bot.screens._described import trick_line as trick_line
from bot.screens.games import SCREENS
from bot.screens.games.base import AnyScreen, ShownTrick
from bot.screens.message import Block, Picture, Reader, heading, lines, sentences, small
from bot.screens.names import Names, emblem_at, names_at
from bot.screens.packs import pack_style
from bot.screens.shouts import Shout, shout_at, shout_line
from bot.screens.telling import Telling
from bot.tables.model import Away, Mode, Table
from bot.tables.turns import awaited
from cards_art.scene import Gain, PastTrick, Player, Shown, TableScene, Tally
from engine.cards import Card, Cards
from engine.game import View
from engine.seats import put

_BACK = Shown(None)
_LONGEST_BUBBLE = 36
_MOST_SEATS_WITH_BUBBLES = 6  # beyond that a bubble holds one word


def title_of(table: Table, reader: Reader) -> str:
    game = reader.words(f"game-{table.game_key}")
    if table.mode is Mode.DAILY:
        # Its number counts a server's tables, and would differ from one player to the next.
        day = date.fromordinal(table.day).isoformat()
        return reader.words("table-title-daily", game=game, day=day)
    key = "table-title" if table.mode is Mode.NORMAL else f"table-title-{table.mode}"
    return reader.words(key, game=game, number=str(table.number))


@remembered
def _tellings(table: Table, words: Words, text_only: bool) -> tuple[Telling, Telling]:
    """For a message's text, and for its picture."""
    names = names_at(table, words)
    told = Telling(words, table.game, names.text, text_only)
    return told, told._replace(names=names.drawn, in_full=True)


@remembered
def _spectators_scene(
    table: Table, view: View, drawn: Telling, shouts: bool, banner: str
) -> TableScene:
    return Position(table, view, Reader(drawn.words, shouts=shouts), banner=banner).scene(drawn)


@remembered
def _teams(table: Table) -> tuple[int | None, ...]:
    seats = range(len(table.seats))
    in_teams = table.game.in_teams_for(len(seats))
    return tuple(table.side_of(seat) if in_teams else None for seat in seats)


@remembered
def _tricks(screen: AnyScreen, view: View, telling: Telling) -> Sequence[ShownTrick]:
    return screen.tricks(view, telling)


@lru_cache(maxsize=2048)
def _laid(screen: AnyScreen, card: Card | None, winning: bool, finished: bool, mark: str) -> Shown:
    return screen.shown(card, winning=winning)._replace(dim=finished and not winning, mark=mark)


@lru_cache(maxsize=1024)
def _us_and_them(
    tallies: tuple[Tally, ...], gains: tuple[Gain, ...], own: int, words: Words
) -> tuple[tuple[Tally, ...], tuple[Gain, ...]]:
    us, them = words("side-us"), words("side-them")
    return (
        tuple(tally._replace(label=us if tally.team == own else them) for tally in tallies),
        tuple(gain._replace(label=us if gain.team == own else them) for gain in gains),
    )


class Position(NamedTuple):
    """Only the seating is taken from `table`: everything about the cards comes from `view`.

    `revealed` is for the replay of an open record, where every hand is face up.
    With `public`, a spectator's view of the same moment, what all readers see is worked out once.
    """

    table: Table
    view: View
    reader: Reader
    revealed: Mapping[int, Cards] = MappingProxyType({})
    banner: str = ""
    public: View | None = None

    @property
    def screen(self) -> AnyScreen:
        return SCREENS[self.table.game_key]

    @property
    def names(self) -> Names:
        return names_at(self.table, self.reader.words)

    @property
    def telling(self) -> Telling:
        """For the message's text."""
        return _tellings(self.table, self.reader.words, self.reader.text_only)[0]

    def blocks(self) -> list[Block]:
        """The picture, or the whole position in text if the reader has turned pictures off."""
        telling, drawn = _tellings(self.table, self.reader.words, self.reader.text_only)
        if self.reader.text_only:
            scene = self.scene(telling)
            call = f"# {scene.call.words}" if scene.call else ""
            return [lines(heading(scene.title), *self.described(scene, telling), call)]
        scene = self._drawn_scene(drawn)
        shout = self._shout_in_bubble(drawn)
        shouted = [shout_line(drawn, shout)] if shout else []
        alt = sentences(scene.title, *self.described(scene, drawn, hand_first=True), *shouted)
        return [Picture(self._as_us_and_them(scene), alt)]

    def _drawn_scene(self, drawn: Telling) -> TableScene:
        view, reader = self.view, self.reader
        if self.public is None or self.screen.open_hands(view):
            return self.scene(drawn)
        scene = _spectators_scene(self.table, self.public, drawn, reader.shouts, self.banner)
        seat, players = view.seat, scene.players
        if seat is None:
            return scene._replace(deck=reader.deck)
        if players[seat].turn and seat not in self._turns():
            players = put(players, seat, players[seat]._replace(turn=False))
        return scene._replace(deck=reader.deck, players=players, bottom=seat, hand=self._hand())

    def shout_in_text(self) -> list[str]:
        """The shout, unless the picture has it."""
        shout, telling = shout_at(self.table, self.public or self.view, self.reader), self.telling
        if shout is None or self._shout_in_bubble(telling):
            return []
        return [small(shout_line(telling, shout))]

    def _shout_in_bubble(self, telling: Telling) -> Shout | None:
        """It takes the place of the seat's plain words, but never of a number."""
        shout = shout_at(self.table, self.public or self.view, self.reader)
        if shout is None or self.reader.text_only or len(shout.text) > _LONGEST_BUBBLE:
            return None
        numbered = any(map(str.isdigit, telling.speech(self.view.events).get(shout.seat, "")))
        return None if numbered or self.view.seats > _MOST_SEATS_WITH_BUBBLES else shout

    def described(
        self, scene: TableScene, telling: Telling, *, hand_first: bool = False
    ) -> list[str]:
        """What the scene shows, a line for each part, the score first."""
        hands = "line-cards-of" if self.revealed else "line-dealt-to"
        tricks = _tricks(self.screen, self.public or self.view, telling)
        return described(scene, tricks, telling, hands, alt=hand_first)

    def scene(self, telling: Telling) -> TableScene:
        view, screen, words = self.view, self.screen, self.reader.words
        tricks = _tricks(screen, view, telling)
        gains = () if self.banner else screen.gains(view, telling)
        return TableScene(
            self.reader.deck,
            pack_style(words, self.table.game.pack),
            title_of(self.table, self.reader),
            tuple(self._players(tricks, telling)),
            bottom=view.seat or 0,
            clockwise=screen.clockwise,
            hand=None if view.seat is None else self._hand(),
            facts=screen.facts(view, telling),
            past=tuple(self._past(trick, telling) for trick in tricks[:-1]),
            banner=self.banner or self._outcome(gains, telling),
            dealer_mark=words("mark-dealer"),
            lead_mark=words("mark-lead"),
            call=None if self.banner else screen.call(view, telling),
            gains=gains,
            **screen.scores(view, telling),
        )

    def _as_us_and_them(self, scene: TableScene) -> TableScene:
        """As on a score sheet, and short enough to be drawn large."""
        seat, words = self.view.seat, self.reader.words
        if seat is None or not self.table.allies(seat):
            return scene
        tallies, gains = _us_and_them(scene.tallies, scene.gains, self.table.side_of(seat), words)
        return scene._replace(tallies=tallies, gains=gains)

    def _outcome(self, gains: tuple[Gain, ...], telling: Telling) -> str:
        if gains:
            return " · ".join(f"{gain.figure} {gain.label}" for gain in gains)
        for event in reversed(self.view.events if self.view.deal_over else ()):
            if telling.words.has(f"banner-{event.kind}"):
                return telling.banner(event)
        return ""

    def _hand(self) -> tuple[Shown, ...]:
        hand = self.screen.hand(self.view)
        marks = self.screen.own_marks(self.view, self.reader.words)
        return tuple(s._replace(mark=m) if (m := marks.get(s.card or "")) else s for s in hand)

    def _shown(self, trick: ShownTrick) -> Iterator[tuple[int, Shown]]:
        """Once a trick is over, only the card that took it stays bright."""
        screen = self.screen
        marks = screen.marks(self.view, self.reader.words)
        for seat, card in trick.plays:
            mark = marks.get(card or "", "")
            yield seat, _laid(screen, card, seat == trick.winner, trick.finished, mark)

    def _past(self, trick: ShownTrick, telling: Telling) -> PastTrick:
        cards = tuple(shown for _, shown in self._shown(trick))
        team = None if trick.winner is None else _teams(self.table)[trick.winner]
        return PastTrick(trick_label(trick, telling), cards, team, trick.title)

    def _turns(self) -> set[int]:
        """A reader with nothing to choose, such as a last card, is not told that they are up."""
        view = self.view
        waited_for = set(view.waiting and (awaited(self.table) or view.waiting))
        return waited_for if view.legal else waited_for - {view.seat}

    def _players(self, tricks: Sequence[ShownTrick], telling: Telling) -> Iterator[Player]:
        view, screen, turns, teams = self.view, self.screen, self._turns(), _teams(self.table)
        played = dict(self._shown(tricks[-1])) if tricks else {}
        speech = telling.speech(view.events)
        if shout := self._shout_in_bubble(telling):
            speech[shout.seat] = shout.text
        open_hands = {**screen.open_hands(view), **self.revealed}
        face_up = {card for trick in tricks for _, card in trick.plays}
        for seat, sitter in enumerate(self.table.seats):
            extras = screen.player(view, seat, telling)
            if sitter.away:
                away = "note-resigned" if sitter.away is Away.RESIGNED else "note-stand-in"
                extras["note"] = " · ".join(filter(None, (telling.words(away), extras.get("note"))))
            cards = (_BACK,) * view.held[seat]
            if seat in open_hands:
                cards = tuple(Shown(card, dim=card in face_up) for card in open_hands[seat])
            yield Player(
                telling.names[seat],
                teams[seat],
                cards,
                played.get(seat),
                speech.get(seat, ""),
                turn=seat in turns,
                dealer=seat == view.dealer,
                leads=screen.marks_lead and seat == view.lead,
                computer=sitter.computer,
                stand_in=sitter.away is not None,
                emblem=emblem_at(self.table, seat),
                **extras,
            )
