"""One view of a match, as a picture and as the same facts in text."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from types import MappingProxyType
from typing import NamedTuple

from bot.languages import Words
from bot.screens.games import SCREENS
from bot.screens.games.base import AnyScreen, ShownTrick
from bot.screens.message import Block, Picture, Reader, heading, lines, small, text_length, within
from bot.screens.names import Names, names_at
from bot.screens.packs import pack_style
from bot.screens.telling import Telling
from bot.tables.model import Away, Mode, Table
from cards_art.scene import Fact, PastTrick, Player, Pot, Shown, TableScene, Tally
from engine.cards import Cards
from engine.game import View

_MOST_DEBTS_ROOM, _LEAST_DEBTS_ROOM = 1300, 300
_BACK = Shown(None)
# Everyone at a table reads the same lines, once in the text and once in the alt text.
_shared = lru_cache(maxsize=256)


def title_of(table: Table, reader: Reader) -> str:
    game = reader.words(f"game-{table.game_key}")
    key = "table-title" if table.mode is Mode.NORMAL else f"table-title-{table.mode}"
    return reader.words(key, game=game, number=str(table.number))


class Position(NamedTuple):
    """Only the seating is taken from `table`: everything about the cards comes from `view`.

    `revealed` is for the replay of an open record, where every hand is face up.
    """

    table: Table
    view: View
    reader: Reader
    revealed: Mapping[int, Cards] = MappingProxyType({})
    banner: str = ""

    @property
    def screen(self) -> AnyScreen:
        return SCREENS[self.table.game_key]

    @property
    def names(self) -> Names:
        return names_at(self.table, self.reader.words)

    @property
    def telling(self) -> Telling:
        """For the message's text."""
        return Telling(self.reader.words, self.table.game, self.names.text, self.reader.text_only)

    def blocks(self) -> list[Block]:
        """The title, the facts, and the picture unless the reader has turned pictures off."""
        telling, title = self.telling, heading(title_of(self.table, self.reader))
        scene = self.scene(telling)
        score, *facts = self.described(scene, telling)
        if self.reader.text_only:
            return [lines(title, score, *facts)]
        drawn = telling._replace(names=self.names.drawn, in_full=True)
        if drawn.names != telling.names:
            scene = self.scene(drawn)
        alt = ". ".join((scene.title, *self.described(scene, drawn, hand_first=True)))
        return [lines(title, score, *map(small, facts)), Picture(scene, alt)]

    def scene(self, telling: Telling) -> TableScene:
        view, screen, words = self.view, self.screen, self.reader.words
        tricks = screen.tricks(view, telling)
        played = dict(self._shown(tricks[-1])) if tricks else {}
        speech = telling.speech(view.events)
        open_hands = {**screen.open_hands(view), **self.revealed}
        players = (
            self._player(seat, telling, played.get(seat), speech.get(seat, ""), open_hands)
            for seat in range(view.seats)
        )
        return TableScene(
            self.reader.deck,
            pack_style(self.reader.words, self.table.game.pack),
            title_of(self.table, self.reader),
            tuple(players),
            bottom=view.seat or 0,
            clockwise=screen.clockwise,
            hand=None if view.seat is None else screen.hand(view),
            facts=screen.facts(view, telling),
            past=tuple(self._past(trick, telling) for trick in tricks[:-1]),
            banner=self.banner or self._outcome(telling),
            dealer_mark=words("mark-dealer"),
            lead_mark=words("mark-lead"),
            **screen.scores(view, telling),
        )

    def _outcome(self, telling: Telling) -> str:
        if not self.view.deal_over:
            return ""
        for event in reversed(self.view.events):
            if telling.words.has(f"banner-{event.kind}"):
                return telling.banner(event)
        return ""

    def _shown(self, trick: ShownTrick) -> Iterator[tuple[int, Shown]]:
        for seat, card in trick.plays:
            yield seat, self.screen.shown(card, winning=seat == trick.winner)

    def _past(self, trick: ShownTrick, telling: Telling) -> PastTrick:
        game, winner = self.table.game, trick.winner
        in_teams = game.in_teams_for(len(self.table.seats))
        team = game.side_of(winner) if winner is not None and in_teams else None
        cards = tuple(shown for _, shown in self._shown(trick))
        taker = "" if winner is None else telling.names[winner]
        return PastTrick(_trick_label(trick, telling), cards, team, taker)

    def _player(
        self,
        seat: int,
        telling: Telling,
        played: Shown | None,
        speech: str,
        open_hands: Mapping[int, Cards],
    ) -> Player:
        view, game, sitter = self.view, self.table.game, self.table.seats[seat]
        extras = self.screen.player(view, seat, telling)
        if sitter.away:
            away = telling.words(
                "note-resigned" if sitter.away is Away.RESIGNED else "note-stand-in"
            )
            extras["note"] = " · ".join(filter(None, (away, extras.get("note"))))
        cards = (_BACK,) * view.held[seat]
        if seat in open_hands:
            cards = tuple(map(self.screen.shown, open_hands[seat]))
        return Player(
            telling.names[seat],
            game.side_of(seat) if game.in_teams_for(len(self.table.seats)) else None,
            cards,
            played,
            speech,
            turn=seat in view.waiting,
            dealer=seat == view.dealer,
            leads=seat == view.lead,
            computer=sitter.computer,
            stand_in=sitter.away is not None,
            **extras,
        )

    def described(
        self, scene: TableScene, telling: Telling, *, hand_first: bool = False
    ) -> list[str]:
        """What the scene shows, a line for each part, the score first."""
        words = telling.words
        hands = [
            words(
                "line-cards-of", name=player.name, cards=telling.cards(c.card for c in player.cards)
            )
            for player in scene.players
            if player.cards and player.cards[0].card
        ]
        if scene.hand and scene.hand[0].card:
            own = telling.cards(shown.card for shown in scene.hand)
            hands.insert(0, words("line-your-cards", cards=own))
        tricks = [trick_line(trick, telling) for trick in self.screen.tricks(self.view, telling)]
        parts = [
            _facts_line(scene.facts, telling),
            _players_line(scene.players, scene.debts, words),
            *_debts(scene, telling),
        ]
        # Alt text is cut short at its limit, so the cards go first there.
        body = [*hands, *tricks[::-1], *parts] if hand_first else [*parts, *tricks, *hands]
        return [_score_line(scene.tallies, scene.pots, words), *body]


def _trick_label(trick: ShownTrick, telling: Telling) -> str:
    if not trick.finished:
        return trick.title
    taker = telling.words("tie") if trick.winner is None else telling.names[trick.winner]
    return telling.words("trick-and-taker", title=trick.title, name=taker)


@_shared
def trick_line(trick: ShownTrick, telling: Telling) -> str:
    plays = ", ".join(f"{telling.card(card)} ({telling.names[seat]})" for seat, card in trick.plays)
    return f"{_trick_label(trick, telling)} — {plays}"


def _bracketed(text: str, notes: Sequence[str]) -> str:
    return f"{text} ({', '.join(filter(None, notes))})" if any(notes) else text


@_shared
def _score_line(tallies: tuple[Tally, ...], pots: tuple[Pot, ...], words: Words) -> str:
    scores = [
        _bracketed(words.labelled(t.label, f"{t.value}/{t.target}"), [t.note]) for t in tallies
    ]
    return " · ".join(
        scores + [_bracketed(words.labelled(pot.label, str(pot.chips)), [pot.note]) for pot in pots]
    )


@_shared
def _facts_line(facts: tuple[Fact, ...], telling: Telling) -> str:
    def value(text: str, cards: Cards) -> str:
        return _bracketed(text, [telling.cards(cards)]) if text else telling.cards(cards)

    return " · ".join(telling.words.labelled(f.label, value(f.text, f.cards)) for f in facts)


@_shared
def _players_line(
    players: tuple[Player, ...], debts: tuple[tuple[str, int], ...], words: Words
) -> str:
    def entry(player: Player) -> str:
        owed = sum(amount for name, amount in debts if name == player.name)
        notes = [
            words("chips", count=player.chips) if player.chips is not None else "",
            words("note-owes", amount=owed) if owed else "",
            words("note-dealer") if player.dealer else "",
            words("note-leads") if player.leads else "",
            player.note,
        ]
        return _bracketed(player.name, notes)

    return " · ".join(map(entry, players))


def _debts(scene: TableScene, telling: Telling) -> list[str]:
    if not scene.debts:
        return []
    # Long names take their room from this list, all over the message.
    room = _MOST_DEBTS_ROOM - 2 * text_length("".join(telling.names))
    entries = [f"{name} {amount}" for name, amount in scene.debts]
    count = len(within(max(room, _LEAST_DEBTS_ROOM), entries))
    listed = [
        _bracketed(str(amount), [name for name, _ in equal])
        for amount, equal in groupby(scene.debts[:count], itemgetter(1))
    ]
    if count < len(scene.debts):
        listed.append(telling.words("and-more", count=len(scene.debts) - count))
    return [telling.words.labelled(scene.debts_label, " · ".join(listed))]
