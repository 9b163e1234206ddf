from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageFilter, ImageStat

from cards_art import contact_sheet, suit_icon
from cards_art.decks.pips import pip_places
from cards_art.drawings.suits import NAMES
from cards_art.scene import DECKS
from cards_art.sheets import ALL_PACKS as PACKS
from engine.cards import FRENCH_24, FRENCH_40, SPANISH_40
from tests.cards_art.pixels import card_image, decoded

PLAYED, TILE = (96, 138), (28, 44)
# Machado, Oliveira and Fernandes's matrices for complete dichromacy, on linear RGB.
EYES = {
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))


def linework(image: Image.Image) -> Image.Image:
    """Where there are edges, whatever the colours on either side."""
    edges = image.convert("L").filter(ImageFilter.FIND_EDGES)
    return edges.point(lambda level: 255 * (level > 40))


def pixels_apart(first: Image.Image, second: Image.Image) -> float:
    return ImageStat.Stat(ImageChops.difference(first, second)).sum[0] / 255


def lab_as_seen(colour, eye):
    def times(matrix, vector):
        return [max(0, sum(a * b for a, b in zip(row, vector, strict=True))) for row in matrix]

    linear = [(level / 255) ** 2.2 for level in colour]
    x, y, z = (
        n ** (1 / 3) if n > 0.008856 else 7.787 * n + 16 / 116
        for n in times(TO_XYZ, times(eye, linear))
    )
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("size", [PLAYED, TILE])
@pytest.mark.parametrize("pack", PACKS)
@pytest.mark.parametrize("deck", DECKS)
def test_all_cards_of_a_pack_differ_in_their_lines(deck, pack, size):
    cards = {c: linework(card_image(deck, pack, c, *size)) for c in (*PACKS[pack].cards, None)}
    alike = [(a, b) for a, b in combinations(cards, 2) if pixels_apart(cards[a], cards[b]) < 20]
    assert not alike


@pytest.mark.parametrize(
    ("pack", "card"),
    [("french", "7h"), ("french", "Ks"), ("spanish", "5c"), ("spanish", "11e"), ("french", None)]
    + [("hungarian", card) for card in ("Ah", "Ks", "Qc", "Jd", "Td")],
)
def test_decks_differ_in_drawing_and_not_only_in_colour(pack, card):
    drawings = [linework(card_image(deck, pack, card, *PLAYED)) for deck in DECKS]
    assert min(pixels_apart(a, b) for a, b in combinations(drawings, 2)) > 900


def test_the_sheets_hold_every_card_that_a_game_deals():
    for pack in (FRENCH_24, FRENCH_40, SPANISH_40):
        assert set(pack.cards) <= set(PACKS[pack.style].cards)
    assert set(FRENCH_24.cards) == set(PACKS["hungarian"].cards)
    sheet = decoded(contact_sheet("large", "spanish"))
    assert sheet.crop((35, 35, 171, 231)).crop((9, 9, 127, 187)) == card_image(
        "large", "spanish", "1o", 136, 196
    ).crop((9, 9, 127, 187))


@pytest.mark.parametrize("suit", ["hearts", "cups", "swords"])
def test_a_number_card_has_that_many_pips(suit):
    for count in (*range(1, 8), *((9, 10) if suit == "hearts" else ())):
        assert len({(place.x, place.y) for place in pip_places(count, suit)}) == count


@pytest.mark.parametrize("eye", EYES)
@pytest.mark.parametrize("pack", PACKS)
def test_large_index_suit_colours_stay_apart_for_colour_blind_eyes(pack, eye):
    aces = [PACKS[pack].ranks[0] + suit for suit in PACKS[pack].suits]
    slabs = [card_image("large", pack, ace, *PLAYED).getpixel((52, 12)) for ace in aces]
    for first, second in combinations([lab_as_seen(slab, EYES[eye]) for slab in slabs], 2):
        assert sum((a - b) ** 2 for a, b in zip(first, second, strict=True)) ** 0.5 > 28


def test_suit_icons_are_transparent_squares_that_differ_at_button_size():
    icons = [Image.open(BytesIO(suit_icon(pack, suit))) for pack in NAMES for suit in NAMES[pack]]
    icons += [Image.open(BytesIO(suit_icon("hungarian", suit))) for suit in "hdsc"]
    for icon in icons:
        assert icon.size == (128, 128)
        assert (icon.getpixel((0, 0))[3], icon.getpixel((64, 64))[3]) == (0, 255)
    shapes = [i.convert("L").resize((20, 20)).point(lambda n: 255 * (n < 200)) for i in icons]
    assert min(pixels_apart(a, b) for a, b in combinations(shapes, 2)) > 20


@pytest.mark.parametrize("deck", DECKS)
def test_a_hungarian_card_shows_its_suit_above_its_points_in_a_close_fan(deck):
    width, height = PLAYED
    for rank in PACKS["hungarian"].ranks:
        cards = (card_image(deck, "hungarian", rank + suit, *PLAYED) for suit in "hdsc")
        corners = [linework(card.crop((0, 0, width * 3 // 10, height // 2))) for card in cards]
        assert min(pixels_apart(a, b) for a, b in combinations(corners, 2)) > 110, rank
