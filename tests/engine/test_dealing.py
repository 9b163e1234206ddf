import ast
import hashlib
import hmac
import sys
from collections import Counter
from itertools import count, permutations
from pathlib import Path
from random import Random

import pytest

import engine
from engine.cards import SPANISH_40
from engine.dealing import cut_key, keyed_shuffle, seed_hash, shuffle_with


def chi_square(counts, cells):
    expected = sum(counts.values()) / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


def looks_uniform(shuffle):
    """Each bound is what a fair shuffle passes 999 times in 1,000."""
    orders = Counter(shuffle("abcd", f"small {n}") for n in range(12_000))
    cards = SPANISH_40.cards
    places = Counter(cell for n in range(2_000) for cell in enumerate(shuffle(cards, f"deal {n}")))
    cells = [(place, card) for place in range(40) for card in cards]
    return (
        chi_square(orders, list(permutations("abcd"))) < 49.8 and chi_square(places, cells) < 1741
    )


def swapping(pick):
    random = Random(0)

    def shuffle(cards, _label):
        order = list(cards)
        for last in range(len(order) - 1, 0, -1):
            other = pick(random, last, len(order))
            order[last], order[other] = order[other], order[last]
        return tuple(order)

    return shuffle


@pytest.mark.parametrize("shuffle", [keyed_shuffle(b"key"), shuffle_with(Random(0))])
def test_the_shuffles_are_uniform(shuffle):
    assert looks_uniform(shuffle)


@pytest.mark.parametrize(
    "pick",
    [
        pytest.param(lambda random, last, size: random.randrange(size), id="swaps with any place"),
        pytest.param(lambda random, last, size: random.randrange(last), id="never stays"),
        pytest.param(lambda random, last, size: random.randrange(64) % (last + 1), id="modulo"),
    ],
)
def test_a_biased_shuffle_fails_the_same_test(pick):
    assert not looks_uniform(swapping(pick))


def test_the_derivation_is_the_documented_one():
    key = hashlib.sha256("trucobot\nseed\nsorte\nmâine".encode()).digest()
    blocks = (hmac.new(key, f"deal 2:{n}".encode(), "sha256").hexdigest() for n in count())
    numbers = (int(block[at : at + 8], 16) for block in blocks for at in range(0, 64, 8))
    cards = [rank + suit for suit in "oceb" for rank in "1 2 3 4 5 6 7 10 11 12".split()]  # noqa: SIM905
    for i in range(39, 0, -1):
        j = next(n for n in numbers if n < 2**32 - 2**32 % (i + 1)) % (i + 1)
        cards[i], cards[j] = cards[j], cards[i]
    shuffle = keyed_shuffle(cut_key("seed", ["sorte", "mâine"]))
    assert shuffle(SPANISH_40.cards, "deal 2") == tuple(cards)


def test_the_published_hash_is_not_the_key():
    assert cut_key("seed", []).hex() != seed_hash("seed")


def test_the_engine_imports_only_the_standard_library():
    imported = set()
    for path in Path(engine.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                imported.update(alias.name.split(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module.split(".")[0])
    assert imported - sys.stdlib_module_names == {"engine"}


@pytest.mark.parametrize("size", [0, 1, 2, 5, 24, 32, 40])
def test_a_seed_gives_the_order_of_the_standard_library(size):
    cards, shuffle, library = (
        [str(n) for n in range(size)],
        shuffle_with(Random(size)),
        Random(size),
    )
    for _ in range(20):
        assert shuffle(cards, "") == tuple(library.sample(cards, size))
