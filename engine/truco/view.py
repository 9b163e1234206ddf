"""What one seat sees of a Truco match."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.cards import Card, Cards, Pack
from engine.game import View
from engine.truco.state import DUEL_FALTA, Duel, HandKind, Play, Question, Round
from engine.truco.styles import STYLES, gesture, pack_of, piezas_of, strengths
from engine.truco.table_rules import TableRules


@dataclass(frozen=True, kw_only=True)
class TrucoView(View):
    style: str
    turn_up: Card | None
    tops: Cards
    kind: HandKind
    turn: int
    table: tuple[Play, ...]
    rounds: tuple[Round, ...]
    stake: int
    raiser: int | None
    next_call: tuple[str, int] | None
    question: Question | None
    postponed: Question | None
    last_call: tuple[int, int] | None
    out: frozenset[int]  # those who dropped, and those who aren't in this duel
    envido_open: bool
    flors: tuple[int, ...]
    flors_wait: bool
    dealt: Cards  # this seat's own cards, the played ones too
    count: int | None  # its own envido or flor
    blind: tuple[int, ...]  # in an iron hand, the places of its unplayed cards
    open_hands: tuple[tuple[int, Cards], ...]  # partners' as dealt, in a hand of eleven
    signals: tuple[tuple[int, Card], ...]  # the last of each of its team, its own included
    may_signal: bool
    rules: TableRules = TableRules()  # noqa: RUF009
    has_flor: bool = False  # its own, even if its duel hasn't begun
    duel: tuple[int, ...] = ()  # its lead seat, then the seat opposite
    duels: tuple[Duel, ...] = ()  # this deal's earlier ones
    old_signals: frozenset[int] = frozenset()  # of its team: sent before a face-down card

    @property
    def lead(self) -> int:
        return self.duel[0] if self.duel else (self.dealer + 1) % self.seats

    @property
    def dropped(self) -> frozenset[int]:
        return self.out.intersection(self.duel) if self.duel else self.out

    @property
    def target(self) -> int:
        return self.rules.target or STYLES[self.style].target

    @property
    def needed_to_win(self) -> int:
        """What the leader lacks, as a falta or a contraflor al resto counts it."""
        return DUEL_FALTA if self.duel else self.target - max(self.score)

    @property
    def pack(self) -> Pack:
        return pack_of(STYLES[self.style], self.rules.clean_pack)

    @property
    def piezas(self) -> Cards:
        return piezas_of(STYLES[self.style], self.turn_up)

    @property
    def strength(self) -> Mapping[Card, int]:
        return strengths(STYLES[self.style], self.turn_up, self.rules.clean_pack)

    def gesture(self, card: Card) -> int:
        return gesture(STYLES[self.style], self.turn_up, card, self.rules.clean_pack)
