"""What a picture shows. A scene holds only what its reader may see, already in their language."""

from typing import Literal, NamedTuple, TypeAlias

from cards_art.tournament.scenes import TournamentScene
from engine.cards import Card

DECKS = ("classic", "large", "folk", "night")


class Shown(NamedTuple):
    """A card as drawn. `card` is None for a back."""

    card: Card | None
    lit: bool = False  # may be played now
    dim: bool = False  # may not, though others may
    winning: bool = False
    corner: str = ""  # its points, or its place in a blind hand
    mark: str = ""  # what it is in this deal: "Pieza", "Manilha", "new"


class Player(NamedTuple):
    name: str
    team: int | None = None
    cards: tuple[Shown, ...] = ()  # in hand: backs, unless the reader may see them
    played: Shown | None = None  # in the trick on the table
    speech: str = ""
    note: str = ""  # a word or two under the name: "stand-in", "bid 120", "out"
    chips: int | None = None
    turn: bool = False
    dealer: bool = False
    leads: bool = False
    computer: bool = False
    stand_in: bool = False
    out: bool = False
    emblem: str = ""  # a computer's, by its key
    resting: bool = False  # while others play a duel


class Tally(NamedTuple):
    label: str
    team: int | None
    value: int
    target: int
    style: Literal["beans", "matchsticks", "number"]
    note: str = ""  # such as the points taken in this deal
    halved: bool = False  # into malas and buenas


class Fact(NamedTuple):
    """Something always in view: the stake, the turn-up, the top cards, trumps, the contract."""

    label: str
    text: str = ""
    cards: tuple[Card, ...] = ()
    suit: str = ""
    takers: tuple[int | Literal["tie", "open"], ...] = ()  # the team that took each round
    pinned: bool = False  # stays in view beside a call or a banner


class Call(NamedTuple):
    """A question that the table waits on."""

    words: str
    caller: str = ""
    worth: str = ""


class Gain(NamedTuple):
    """What one side has just scored."""

    figure: str
    label: str
    team: int | None = None
    why: str = ""


class PastTrick(NamedTuple):
    label: str  # "1st: Ana", "Last trick: Ana"
    cards: tuple[Shown, ...]
    team: int | None = None  # who took it
    short_label: str = ""  # for when the label would be cut short


class Pot(NamedTuple):
    label: str
    chips: int
    note: str = ""  # who took it
    current: bool = False


class TableScene(NamedTuple):
    """The public table, or with `hand` one player's panel."""

    deck: str
    pack: str
    title: str
    players: tuple[Player, ...]  # by seat
    bottom: int = 0
    clockwise: bool = False
    hand: tuple[Shown, ...] | None = None
    tallies: tuple[Tally, ...] = ()
    facts: tuple[Fact, ...] = ()
    past: tuple[PastTrick, ...] = ()
    pots: tuple[Pot, ...] = ()
    debts_label: str = ""
    debts: tuple[tuple[str, int], ...] = ()  # name and amount, in the order of payment
    banner: str = ""  # how the deal ended, or that the table is paused
    dealer_mark: str = "D"
    lead_mark: str = "1"
    call: Call | None = None  # drawn in place of the banner
    gains: tuple[Gain, ...] = ()  # likewise
    stock: int = 0  # cards left to draw


class Placing(NamedTuple):
    names: tuple[str, ...]
    score: str
    won: bool
    team: int | None = None


class ResultScene(NamedTuple):
    deck: str
    pack: str
    title: str
    headline: str
    placings: tuple[Placing, ...]  # best first
    cards: tuple[Card, ...]  # the game's best cards, as decoration
    footer: str = ""


class Row(NamedTuple):
    place: int
    name: str
    figures: tuple[str, ...]
    mine: bool = False


class ListScene(NamedTuple):
    """Standings: up to eleven rows, with up to three columns of figures."""

    title: str
    subtitle: str
    headings: tuple[str, ...]
    rows: tuple[Row, ...]


class ChartScene(NamedTuple):
    """Ratings match by match: up to six named lines."""

    title: str
    lines: tuple[tuple[str, tuple[int, ...]], ...]


class CardsScene(NamedTuple):
    """Labelled rows of up to ten cards: a game's card order, or a deck's preview."""

    deck: str
    title: str
    rows: tuple[tuple[str, str, tuple[Shown, ...]], ...]  # label, pack, cards


Scene: TypeAlias = TableScene | ResultScene | ListScene | ChartScene | CardsScene | TournamentScene
