"""The shouts that come with calls, answers and wins."""

from importlib.resources import files
from random import Random

import pytest

from bot.languages import words_in
from bot.regions import region_of, sayings
from bot.screens.message import Reader
from bot.screens.shouts import shout_at
from bot.tables.shouting import SHOUTS
from cards_art import backdrops
from cards_art.palette import PLAIN
from cards_art.sprite import Box, Picture
from cards_art.table._plan import plan_for
from cards_art.table.seats import _draw_speech
from engine.games import GAMES
from tests.bot.club import english
from tests.bot.screens.test_reckoning import FLORS, SPANISH, finished_deals, played
from tests.bot.seating import table_at
from tests.random_play import random_positions, redealt

RARE = {"nine", "ten", "twelve", "vale-cuatro", "contraflor", "me-achico", "swept"}
READER = Reader(english)
REGIONS = {region_of(game, language) for game in GAMES.values() for language in ("en", "pt-BR")}


def moments_of(region):
    said = sayings(region).items()
    return {key: lines for key, lines in said if not key.startswith(("send-", "nickname-"))}


def shout(match, seat=None, reader=READER):
    return shout_at(table_at(match), match.view(seat), reader)


@pytest.mark.parametrize("region", sorted(REGIONS))
def test_a_region_has_its_shouts_and_says_who_wrote_them(region):
    lines = [line for moment in moments_of(region).values() for line in moment]
    assert len(set(lines)) == len(lines) >= (60 if region in ("brazil", "plate") else 15)
    assert all(len(line) <= (110 if " / " in line else 36) for line in lines)
    assert all(f"send-{key}" in sayings(region) for key in SHOUTS)
    assert "Model-written" in (files("bot") / "shouts" / f"{region}.ftl").read_text("utf-8")


@pytest.mark.parametrize("region", sorted(REGIONS))
def test_every_shout_but_a_verse_fits_the_smallest_bubble_whole(region):
    spots = [s for seats in range(2, 7) for s in plan_for(seats, panel=True).spots]
    width = min(spot.speech.width for spot in spots)
    box = Box(0, 0, width, min(spot.speech.height for spot in spots))
    for line in (line for lines in sayings(region).values() for line in lines if "/" not in line):
        picture = Picture(backdrops.room(box.width, box.height), PLAIN)
        _draw_speech(picture, box, line, -1j)
        assert line in [sprite.text for sprite, _, _ in picture.placed]


@pytest.mark.parametrize("key", GAMES)
def test_a_shout_is_the_same_for_every_seat_whatever_the_hidden_cards(key):
    heard = set()
    for seed in range(4):
        for match in random_positions(GAMES[key], seed, deals=2):
            public = shout(match)
            assert {shout(match, seat) for seat in range(match.setup.seats)} == {public}
            assert shout(match, reader=READER._replace(shouts=False)) is None
            if public and (other := redealt(match, None, Random(seed))):
                assert shout(other) == public
                heard.add(public.text)
    assert len(heard) >= 3


def test_every_moment_that_has_shouts_comes_up():
    heard = {region: set() for region in REGIONS}
    for key, game in GAMES.items():
        for _, end in finished_deals(key)[:500]:
            match = type(end).start(game, end.setup) if end.deals == 1 else None
            for entry in end.log if match else ():
                match = match.then(entry)
                if said := shout(match):
                    heard[region_of(game)].add(said.text)
            if said := shout(end):
                heard[region_of(game)].add(said.text)
    for region in REGIONS - {"gauderio"}:
        unheard = {key for key, lines in moments_of(region).items() if not heard[region] & {*lines}}
        assert unheard <= RARE
    assert moments_of("gauderio").keys() == moments_of("plate").keys() - {"con-flor-envido"}


def test_a_flor_is_sung_in_verse_and_a_postponed_truco_is_shouted_again():
    assert shout(played("argentino", FLORS)).text in sayings("plate")["flor"]
    gaucho = shout(played("argentino", FLORS), reader=Reader(words_in("pt-BR")))
    assert gaucho.text in sayings("gauderio")["flor"]
    backed_down = shout(played("argentino", FLORS, "1 me-achico"))
    assert backed_down.text in sayings("plate")["me-achico"]
    again = shout(played("argentino", SPANISH, "0 raise", "1 envido", "2 accept"))
    assert (again.seat, again.text in sayings("plate")["truco"]) == (0, True)
