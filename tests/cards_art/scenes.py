"""Scenes of every kind, at their usual and at their most crowded."""

from cards_art.scene import (
    Call,
    CardsScene,
    ChartScene,
    Fact,
    Gain,
    ListScene,
    PastTrick,
    Placing,
    Player,
    Pot,
    ResultScene,
    Row,
    Scene,
    Shown,
    TableScene,
    Tally,
)
from engine.cards import SPANISH_40

WIDE_NAME = "W" * 32 + " (2)"
LONG_NAME = "Maria da Conceição Albuquerque J (2)"
LONG_WORDS = "Contraflor al resto, Ștefan"


def shown(cards: str) -> tuple[Shown, ...]:
    """`*` marks the winning card."""
    return tuple(Shown(card.rstrip("*"), winning=card.endswith("*")) for card in cards.split())


def backs(count: int) -> tuple[Shown, ...]:
    return (Shown(None),) * count


TRUCO = TableScene(
    "classic",
    "french",
    "Truco Paulista",
    (
        Player("Ana", 0, backs(2), turn=True),
        Player("João", 1, backs(1), Shown("Kh"), "Truco!", leads=True),
        Player("Ștefan", 0, backs(1), Shown("3s", winning=True), computer=True),
        Player("Beatriz", 1, backs(1), Shown("7d"), note="stand-in", stand_in=True, dealer=True),
    ),
    hand=(Shown("Qc", lit=True), Shown("Ah", lit=True)),
    tallies=(Tally("Ana & Ștefan", 0, 7, 12, "beans"), Tally("João & Beatriz", 1, 4, 12, "beans")),
    facts=(
        Fact("Stake", "3"),
        Fact("Turn-up", cards=("7h",)),
        Fact("Top cards", cards=("Qc", "Qh", "Qs", "Qd")),
    ),
    past=(PastTrick("1st: João", shown("4c 2d* Js 5h"), 1),),
)


def touti(name: str, words: str) -> TableScene:
    cards = tuple(Shown(card) for card in SPANISH_40.cards[5:15])
    player = Player(name, 0, cards, Shown("12e", winning=True, corner="11"), words, words)
    player = player._replace(dealer=True, leads=True, stand_in=True)
    past = PastTrick(f"{words}: {name}", shown("1o 12b* 11e 10c"), 1)
    return TableScene(
        "classic",
        "spanish",
        words * 3,
        (player, player._replace(team=1, note=""), player, player._replace(team=1, turn=True)),
        hand=tuple(card._replace(lit=True, corner="10") for card in cards),
        tallies=tuple(Tally(f"{name} & {name}", n, -1230, 1000, "number", words) for n in (0, 1)),
        facts=(Fact(words, words, suit="b"), Fact(words, words), Fact(words, cards=("1e",) * 4)),
        past=(past, past),
    )


def toruro(count: int, name: str = "Valentina", words: str = "I'm in") -> TableScene:
    players = tuple(
        Player(
            name,
            cards=backs(3),
            played=Shown(SPANISH_40.cards[seat * 3], winning=seat == 1) if seat % 3 else None,
            speech=words if seat % 2 else "",
            note=words if seat % 4 == 2 else "",
            chips=(-1234, 12, 3, 9999)[seat % 4],
            dealer=seat == 2,
            leads=seat == 3,
            turn=seat == 0,
            out=seat == 6,
        )
        for seat in range(count)
    )
    trick = shown(" ".join(SPANISH_40.cards[7 : 7 + count]) + "*")
    return TableScene(
        "classic",
        "spanish",
        "Toruro",
        players,
        hand=shown("1o 12c 11e 7b"),
        facts=(Fact("Trumps", cards=("12b",), suit="b"), Fact("The 7 plays as", cards=("12b",))),
        past=(PastTrick(f"Last trick: {name}", trick),),
        pots=(Pot("Cabeza", 1234, name), Pot("Barriga", 14, current=True), Pot("Cola", 3)),
        debts_label="Lulos",
        debts=tuple((name, 3 * 2 ** (n % 12)) for n in range(60)),
    )


def opened(scene: TableScene) -> TableScene:
    """As in a replay with every hand face up."""
    players = tuple(player._replace(cards=shown("10o 12c 3e 4b")) for player in scene.players)
    return scene._replace(players=players, hand=None)


RESULT = ResultScene(
    "classic",
    "french",
    "Truco Paulista",
    "Ana and Ștefan win!",
    (Placing(("Ana", "Ștefan"), "12", True, 0), Placing(("João", "Beatriz"), "7", False, 1)),
    ("4c", "7h", "As", "Kd"),
    "9 hands",
)
STANDINGS = ListScene(
    "Standings",
    "Truco Paulista, this season",
    ("Rating", "Won", "Lost"),
    tuple(Row(n, "Beatriz", (str(1600 - 31 * n), "12", "7"), n == 5) for n in range(1, 12)),
)
CHART = ChartScene(
    "Ratings",
    tuple(
        (name, tuple(1000 + (n - 2) * 6 * m + m * m * (n + 3) % 37 for m in range(20 - 2 * n)))
        for n, name in enumerate(("Paulista", "Mineiro", "Argentino", "Cruce", "Touti", "Toruro"))
    ),
)
CARDS = CardsScene(
    "classic",
    "Card order",
    (
        ("French", "french", shown("3c 2d Ah Ks Jc Qd 7h 6s 5c 4d")),
        ("Spanish", "spanish", shown("1e 12b 11o 10c") + backs(1)),
    ),
)


def worst_cases(name: str) -> dict[str, Scene]:
    words = LONG_WORDS
    tables = {"touti": touti(name, words)}
    tables |= {f"toruro-{count}": toruro(count, name, words) for count in range(3, 11)}
    tables["truco"] = touti(name, words)._replace(
        banner=f"{name} & {name}: {words}",
        tallies=(Tally(name, 0, 14, 12, "beans"), Tally(name, 1, 30, 24, "matchsticks")),
    )
    truco = tables["truco"]._replace(
        facts=(Fact(words, cards=("1e",), pinned=True),),
        hand=tuple(card._replace(mark=words) for card in shown("2o 4o 12o")),
        tallies=(Tally(name, 0, 39, 40, "matchsticks", words, halved=True),) * 2,
    )
    seated = tuple(player._replace(cards=backs(3)) for player in truco.players)
    tables["call"] = truco._replace(players=seated + seated[:2], call=Call(words, name, words))
    tables["two"] = truco._replace(players=seated[:2], past=truco.past[:1], stock=8)
    tables["three"] = touti(name, words)._replace(
        players=seated[:3],
        tallies=(Tally(name, None, -12, 21, "number", words),) * 3,
        gains=(Gain("-120", name, None, words),) * 3,
    )
    long = f"{name} & {name} {words}"
    result = RESULT._replace(title=long, headline=long, footer=long)
    return {
        **tables,
        **{f"{key}-public": table._replace(hand=None) for key, table in tables.items()},
        **{f"toruro-{count}-open": opened(toruro(count, name, words)) for count in (4, 6, 9, 10)},
        "result-teams": result._replace(placings=(Placing((name, name), "-1230", True, 1),) * 2),
        **{
            f"result-{count}": result._replace(placings=(Placing((name,), "-1230", True),) * count)
            for count in (3, 5, 10)
        },
        "list": ListScene(long, long, (words,) * 3, (Row(12345, name, (words,) * 3),) * 11),
        "chart": ChartScene(long, ((name, tuple(range(-9000, 20000, 29))),) * 6),
        "chart-sparse": ChartScene(long, ((name, (1000,)), (name, ()))),
        "cards": CardsScene("classic", long, ((long, "spanish", shown("12o " * 10)),) * 4),
    }
