from itertools import combinations, pairwise

import pytest

from cards_art.compose import compose
from cards_art.scene import Placing, Player, Scene, Shown
from cards_art.sprite import Box
from cards_art.table._plan import HAND
from tests.cards_art.scenes import LONG_NAME, RESULT, TRUCO, WIDE_NAME, toruro, worst_cases

NAMES = {"long": LONG_NAME, "wide": WIDE_NAME, "arabic": "عبد الرحمن بن محمد الإدريسي (2)"}
WORST = {
    f"{case}-{kind}": scene
    for kind, name in NAMES.items()
    for case, scene in worst_cases(name).items()
}


def boxes(scene: Scene) -> list[tuple[str, Box]]:
    """Everything placed, lowest first, with its words if it has any."""
    return [(s.text, Box(x, y, s.width, s.height)) for s, x, y in compose(scene).placed]


def overlap(first: Box, second: Box) -> bool:
    across = first.x < second.right and second.x < first.right
    return across and first.y < second.bottom and second.y < first.bottom


@pytest.mark.parametrize("case", WORST)
def test_nothing_covers_text_or_leaves_the_picture(case):
    backdrop, placed = compose(WORST[case]).backdrop, boxes(WORST[case])
    assert any(text for text, _ in placed)
    for text, box in placed:
        assert 0 <= box.x <= box.right <= backdrop.width, (text, box)
        # Only the foot of a card in the reader's hand may be out of the picture.
        overhang = box.height // 6 if box.height >= HAND.height - 8 else 0
        assert 0 <= box.y <= box.bottom <= backdrop.height + overhang, (text, box)
    covered = [(a, b) for a, b in combinations(placed, 2) if a[0] and overlap(a[1], b[1])]
    assert not covered


@pytest.mark.parametrize("case", [case for case in WORST if not case.endswith("arabic")])
def test_text_lies_wholly_on_whatever_it_touches(case):
    straddling = [
        (text, box, under)
        for (_, under), (text, box) in combinations(boxes(WORST[case]), 2)
        if text and overlap(under, box)
        if not (under.x <= box.x and box.right <= under.right)
        or not (under.y <= box.y and box.bottom <= under.bottom)
    ]
    assert not straddling


@pytest.mark.parametrize("name", [LONG_NAME, WIDE_NAME])
def test_a_shortened_name_keeps_its_suffix(name):
    written = [text for text, _ in boxes(toruro(10, name)) if text.startswith(name[0])]
    assert len(written) > 10
    assert all(text.endswith("… (2)") for text in written)


@pytest.mark.parametrize("hand", [None, (Shown("1o"),)])
def test_debts_that_do_not_fit_are_counted(hand):
    debts = tuple((f"Debtor {n}", 3) for n in range(60))
    written = [text for text, _ in boxes(toruro(5)._replace(debts=debts, hand=hand))]
    listed = [text for text in written if text.startswith("Debtor")]
    assert listed == [name for name, _ in debts[: len(listed)]]
    assert f"+{60 - len(listed)}" in written


@pytest.mark.parametrize("clockwise", [False, True])
@pytest.mark.parametrize("count", range(2, 11))
def test_seats_go_round_the_table_from_the_bottom(count, clockwise):
    players = tuple(Player(f"Seat {seat}") for seat in range(count))
    where = dict(boxes(TRUCO._replace(players=players, hand=None, bottom=1, clockwise=clockwise)))
    ring = [where[f"Seat {(1 + step) % count}"] for step in range(count)]
    assert ring[0].y == max(box.y for box in ring)
    # Seen from the middle of the table, each seat is a turn further the same way.
    bearings = [complex(box.centre - 330, 340 - box.middle) for box in ring]
    turns = [(b / a).imag for a, b in pairwise(bearings)]
    assert count == 2 or all((turn < 0) == clockwise for turn in turns)


def test_players_level_on_score_share_a_place():
    scores = {"Ana": "30", "Bo": "10", "Cy": "10", "Di": "-50"}
    placings = tuple(Placing((name,), score, name == "Ana") for name, score in scores.items())
    written = [text for text, _ in boxes(RESULT._replace(placings=placings))]
    assert [text for text in written if len(text) == 1] == ["2", "2", "4"]


def test_a_hand_is_centred_while_nobody_owes():
    picture = compose(toruro(4)._replace(debts=(), hand=(Shown("1o"),)))
    card, left, _ = picture.placed[-1]
    assert 2 * left + card.width == picture.backdrop.width


def test_a_long_caption_keeps_the_name_of_whoever_took_the_trick():
    past = TRUCO.past[0]._replace(label="Dernier pli : Ștefan cel Mare", short_label="Ștefan")
    assert "Ștefan" in dict(boxes(TRUCO._replace(past=(past,))))
