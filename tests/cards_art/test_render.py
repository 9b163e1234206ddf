from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any

import pytest
from PIL import Image, ImageStat

from cards_art import render
from cards_art.backdrops import room
from cards_art.cache import DRAWINGS, ENTRY_BYTES, STORES, Store
from cards_art.compose import compose
from cards_art.drawings.emblems import EMBLEMS
from cards_art.furniture import badge
from cards_art.palette import FURNITURE, PLAIN
from cards_art.scene import DECKS, Call, Fact, Gain, PastTrick, Player, Shown
from cards_art.sprite import Picture, Sprite
from tests.cards_art.pixels import decoded, drawn
from tests.cards_art.scenes import CARDS, CHART, RESULT, STANDINGS, TRUCO, shown, toruro, touti

# Each shows one of everything, so that any change to it ought to be seen.
TABLE = toruro(4)._replace(
    players=(
        Player("Ana", 0),
        Player("Bo", 1, (Shown("1o"),), Shown("3o"), "", "in", 5),
        Player("Cy", 0),
        Player("Di", 1),
    ),
    hand=(Shown("2o"),),
    tallies=TRUCO.tallies[:1],
    pots=toruro(4).pots[:1],
    facts=(Fact("Trumps", "Cups", ("4o",), "c", (0,)),),
    debts=(("Ana", 3),),
    past=(PastTrick("1st", shown("4c 2o*"), 1),),
)
TABLE = TABLE._replace(players=(Player("Ana", 0, dealer=True, leads=True), *TABLE.players[1:]))
FACT = TABLE.facts[0]
CALLED = TABLE._replace(call=Call("Truco!", "Bo", "for 3"))
SCORED = TABLE._replace(gains=(Gain("+3", "Bo", 0, "flor"),))
OTHER = {
    "call": CALLED.call,
    "emblem": next(iter(EMBLEMS)),
    "deck": "night",
    "style": "matchsticks",
    "suit": "e",
    "card": "7c",
    "team": 1,
    "chips": 2,
    "played": Shown("5c"),
}


def changed(value: Any, name: str) -> Iterator[tuple[str, Any]]:
    """Copies of `value` that each differ in one place, with the name of that place."""
    if hasattr(value, "_fields"):
        for field in value._fields:
            for path, new in changed(getattr(value, field), field):
                yield f"{name}.{path}", value._replace(**{field: new})
    elif isinstance(value, tuple):
        place = 1 if name == "players" else 0
        if value:
            for path, new in changed(value[place], name):
                yield path, (*value[:place], new, *value[place + 1 :])
    elif name == "team":
        yield name, 0 if value else 1
    elif name == "cards":
        yield name, "6c"
    elif name in OTHER:
        yield name, OTHER[name]
    elif isinstance(value, bool):
        yield name, not value
    elif name != "pack":
        yield name, value + (1 if isinstance(value, int) else "x")


@pytest.mark.parametrize("scene", [TABLE, RESULT, STANDINGS, CHART], ids=lambda s: type(s).__name__)
def test_every_field_changes_the_picture(scene):
    before = drawn(scene)
    ignored = {path for path, other in changed(scene, "") if drawn(other) == before}
    # Small cards have no room for their points, and those that lost a trick are always dim.
    assert ignored <= {
        ".past.short_label",
        ".players.cards.corner",
        ".players.cards.mark",
        ".past.cards.mark",
        ".facts.pinned",
        ".tallies.halved",
        *(f".past.cards.{f}" for f in ("corner", "lit", "dim")),
    }


@pytest.mark.parametrize(("scene", "field"), [(CALLED, "call"), (SCORED, "gains")])
def test_every_part_of_a_call_or_a_score_is_drawn_beside_the_pinned_facts(scene, field):
    others = [scene._replace(**{field: new}) for _, new in changed(getattr(scene, field), field)]
    others.append(scene._replace(facts=(FACT._replace(pinned=True),)))
    assert len({drawn(each) for each in (scene, *others)}) == len(others) + 1


def test_the_accent_colour_is_on_a_panel_only_when_its_reader_is_awaited():
    def golden(scene, turn):
        players = tuple(p._replace(turn=seat == turn) for seat, p in enumerate(scene.players))
        colours = decoded(render(scene._replace(players=players, hand=shown("4c")))).getcolors()
        return {colour: count for count, colour in colours}.get(FURNITURE["gold"], 0)

    for scene in (TRUCO, TRUCO._replace(call=CALLED.call), TRUCO._replace(gains=SCORED.gains)):
        assert golden(scene, 0) > 10_000
        assert golden(scene, 1) == 0


def test_a_chart_follows_its_ratings_and_rows_of_cards_their_cards():
    charts = [CHART._replace(lines=(("Ana", (1000, middle, 1100)),)) for middle in (1020, 1030)]
    rows = [CARDS._replace(rows=(("Top", pack, (Shown("3c"),)),)) for pack in ("french", "spanish")]
    assert len({drawn(scene) for scene in (*charts, *rows)}) == 4


@pytest.mark.parametrize("style", ["beans", "matchsticks"])
def test_each_point_adds_a_counter(style):
    def counters(value: int) -> bytes:
        tally = TRUCO.tallies[0]._replace(style=style, value=value, target=24)
        scene = TRUCO._replace(tallies=(tally, tally))
        return decoded(render(scene)).crop((18, 36, 268, 72)).tobytes()

    assert len({counters(value) for value in range(25)}) == 25
    assert counters(30) == counters(24)


def test_the_card_that_took_a_past_trick_is_brighter_than_the_rest():
    def brightness(cards: str) -> float:
        scene = TRUCO._replace(past=(PastTrick("1st", shown(cards)),))
        first_card = decoded(render(scene)).crop((30, 250, 62, 294))
        return ImageStat.Stat(first_card.convert("L")).mean[0]

    assert brightness("4c* 2d Js 5h") == brightness("4c 2d Js 5h") > brightness("4c 2d Js 5h*") + 30


def test_new_names_do_not_push_cards_out_of_their_store():
    render(TRUCO._replace(title="Table 0123456789"))
    held = DRAWINGS.held
    for number in range(50):
        compose(TRUCO._replace(title=f"Table {number}"))
    assert DRAWINGS.held == held


def test_teams_differ_in_shape():
    def silhouette(team: int) -> bytes:
        picture = Picture(room(36, 36), PLAIN)
        picture.put(badge(team, 36, "room"), 0, 0)
        return decoded(picture.png()).convert("L").point(lambda level: level > 90).tobytes()

    assert sum(a != b for a, b in zip(silhouette(0), silhouette(1), strict=True)) > 100


@pytest.mark.parametrize("deck", DECKS)
def test_the_fullest_picture_is_a_small_valid_png(deck):
    png = render(touti("Ștefan", "Contraflor al resto")._replace(deck=deck))
    Image.open(BytesIO(png)).verify()
    assert decoded(png).size == (720, 644)
    assert len(png) < 100_000


def test_pasting_by_strips_matches_pillows_own_paste():
    pixels = Image.linear_gradient("L").resize((120, 120))
    mask = Image.radial_gradient("L").resize((120, 120)).point(lambda n: 255 * (n < 215), "1")
    sprite = Sprite.of(pixels, mask)
    assert [strip.mask is None for strip in sprite.strips] == [False, True, False]
    picture = Picture(room(200, 150), PLAIN)
    expected = Image.open(BytesIO(picture.png())).copy()
    for corner in ((0, 7), (130, 90)):
        picture.put(sprite, *corner)
        expected.paste(Image.frombytes("P", pixels.size, pixels.tobytes()), corner, mask)
    assert Image.open(BytesIO(picture.png())).tobytes() == expected.tobytes()


def test_threads_draw_the_same_pictures_even_with_nothing_kept(monkeypatch):
    scenes = [scene._replace(deck=deck) for deck in DECKS for scene in (TRUCO, toruro(7), RESULT)]
    expected = [drawn(scene) for scene in scenes]
    for store in STORES:
        monkeypatch.setattr(store, "budget", 0)
    render(TRUCO._replace(title="A new letter, like Ж, empties the stores"))
    assert [store.held for store in STORES] == [0, 0, 0]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(drawn, scenes)) == expected


def test_the_store_keeps_to_its_budget_and_drops_the_least_recently_used():
    drawn = []
    weight = Sprite.of(Image.new("L", (50, 50))).weight
    store = Store(budget=3 * (weight + ENTRY_BYTES))

    @store.cached
    def square(level: int) -> Sprite:
        drawn.append(level)
        return Sprite.of(Image.new("L", (50, 50), level))

    for level in (1, 2, 3, 1, 4, 1, 3, 2):
        square(level)
    assert drawn == [1, 2, 3, 4, 2]
    assert store.held == store.budget
