"""Every score explains itself, and what it says adds up."""

import re
from functools import cache
from importlib.resources import files
from random import Random

import pytest

from bot.languages import LANGUAGES, Words, words_in
from bot.screens.reckoning import verdict
from bot.screens.telling import Telling
from engine.dealing import shuffle_with
from engine.events import Kind
from engine.game import Deal, Setup
from engine.games import GAMES
from engine.match import Match, Moved
from engine.records.notation import read_seat_move
from tests.random_play import legal_moves, random_move, random_setup

NAMES = ("Ana", "Bia", "Caio", "Davi", "Eva", "Fabi", "Gil", "Hugo", "Ivo", "Jo")
SPANISH = ("7e 3e 4o", "1e 5c 1c", "3o 12b 4c", "1b 11o 10o")  # 30, 26, 4 and 20
FLORS = ("7e 3e 1e", "1c 5c 2c", "3o 12b 4c", "1b 11o 10o")  # 31 and 28
FRENCH = ("3c 5h Qd", "2s 6d Kh", "Ac 7s 4h", "Jd 5s 6c")
ADDITION = re.compile(r"((?:\d+[^\d+=.:;]* \+ )+\d+[^\d+=.:;]*) = (\d+)")


def played(key, hands, *moves, score=(), turn_up="4b", **options):
    game = GAMES[key]
    turned = (turn_up if game.pack.style == "spanish" else "4d") if game.turns_up else None
    log = [Deal(tuple(tuple(hand.split()) for hand in hands), turned)]
    log += [Moved(*read_seat_move(move, game.pack)) for move in moves]
    return Match.start(game, Setup(len(hands), options, score), log)


def telling_of(match, words=None):
    return Telling(words or words_in("en"), match.game, NAMES[: match.setup.seats])


def summary(match, language="en"):
    told = telling_of(match, words_in(language)).summary(match.state.events)
    return [line.replace("**", "") for line in told]


@pytest.mark.parametrize(
    ("match", "line"),
    [
        (
            played("argentino", SPANISH, "0 envido", "1 envido", "0 real-envido", "1 decline"),
            "+4 for Ana & Caio. Envido, Envido, Real envido: declined by Bia, so 2 + 2 = 4.",
        ),
        (
            played("paulista", FRENCH, "0 raise", "1 raise", "0 decline"),
            "+3 for Bia & Davi. Ana ran from Seis, so the stake stays at 3.",
        ),
        (
            played("argentino", SPANISH, "0 play 4o", "1 falta-envido", "2 accept", score=(3, 5)),
            "+19 for Ana & Caio. Falta envido, accepted: nobody beats 30, "
            "and the leader lacked 19.",
        ),
        (
            played("argentino", SPANISH[::-1], "0 falta-envido", "1 accept", score=(3, 5)),
            "+19 for Bia & Davi. Falta envido, accepted: 30 beats 26, and the leader lacked 19.",
        ),
        (
            played("argentino", SPANISH, "0 falta-envido", "1 accept", score=(3, 5), falta_wins=1),
            "+21 for Ana & Caio. Falta envido, accepted: nobody beats 30, "
            "and in the malas it pays the 21 needed to win.",
        ),
        (
            played("argentino", SPANISH[:2], "0 drop", drop_costs_envido=1),
            "+2 for Bia. Ana dropped out before any envido, which costs 1 more: 1 + 1 = 2.",
        ),
        (
            played("argentino", FLORS, "1 me-achico"),
            "+4 for Ana & Caio. Flor against flor: Bia backed down, which costs 4.",
        ),
        (
            played("argentino", FLORS[1::-1], "1 contraflor-al-resto", "0 accept", score=(3, 5)),
            "+25 for Bia. Contraflor al resto, accepted: 31 beats 28; "
            "the leader lacked 19, so 6 + 19 = 25.",
        ),
        (
            played("uruguayo", FLORS, "1 con-flor-envido", "0 contraflor-al-resto", "1 decline"),
            "+5 for Ana & Caio. Con flor envido, Contraflor al resto: declined by Bia, "
            "so the callers' own flors count: 3 + 2 = 5.",
        ),
        (
            played("mineiro", FRENCH, "2 decline", score=(10, 4)),
            "+2 for Bia & Davi. Caio ran from the hand of 10.",
        ),
    ],
)
def test_a_truco_score_gives_its_reason(match, line):
    assert summary(match) == [line]


def test_in_portuguese_argentino_is_gauderio_and_uruguayo_is_not():
    words = words_in("pt-BR")
    assert words("game-argentino") == "Truco Gaudério"
    moves = ("0 raise", "1 raise", "0 raise", "1 decline")
    for key, call, answer in (
        ("argentino", "Vale quatro", "Não quero"),
        ("uruguayo", "Vale cuatro", "No quiero"),
    ):
        match = played(key, SPANISH[:2], *moves)
        telling = telling_of(match, words)
        assert telling.speech(match.state.events) == {0: f"{call}!", 1: answer}
        *_, called, declined, scored = telling.lines(match.state.events)
        assert call in called
        assert answer in declined
        assert f"**+3 tentos para Ana.** Bia não quis o {call}" in scored


def test_bubbles_say_the_move_that_was_made():
    def bubbles(hands, *moves):
        match = played("argentino", hands, *moves)
        return telling_of(match).speech(match.state.events)

    assert bubbles(FLORS, "1 me-achico")[1] == "Me achico"
    assert bubbles(FLORS, "1 flor")[1] == "Flor!"
    assert bubbles(FLORS, "1 contraflor", "0 decline")[0] == "No quiero"
    assert bubbles(FLORS, "1 contraflor", "0 accept").keys() == {0, 1}
    postponed = ("0 raise", "1 envido")
    assert bubbles(SPANISH, *postponed) == {0: "Truco!", 1: "Envido!"}
    for answer in ("2 accept", "2 decline"):
        assert bubbles(SPANISH, *postponed, answer) == {0: "Truco!"}
        assert bubbles(SPANISH, *postponed, answer, "1 accept") == {0: "Truco!", 1: "Quiero"}


def lively_move(match, random):
    """Flors and low bids are taken up more often than chance would, to reach every outcome."""
    legal = legal_moves(match)
    if legal[0][1].verb == "pass" and random.random() < 0.7:
        return legal[min(1, len(legal) - 1)] if not match.state.bid else legal[0]
    return random_move(match, random)


@cache
def finished_deals(key):
    """Each deal's last position, with the score before it."""
    game, found = GAMES[key], []
    for seed in range({"argentino": 500, "uruguayo": 200, "paulista": 200}.get(key, 30)):
        random = Random(seed)
        match, shuffle = Match.start(game, random_setup(game, random)), shuffle_with(random)
        while not match.over and match.deals < 4:
            before, match = match.state.score, match.dealt(shuffle)
            while not match.state.deal_over:
                match = match.moved(*lively_move(match, random), shuffle)
            found.append((before, match))
    return found


def numbers(text):
    return [int(number) for number in re.findall(r"-?\d+", text.replace("\u2212", "-"))]


def checked_totals(line):
    found = ADDITION.findall(line)
    assert len(found) == line.count("="), line
    assert all(sum(numbers(terms)) == int(total) for terms, total in found), line
    return [int(total) for _, total in found]


@pytest.mark.parametrize("key", [key for key, game in GAMES.items() if game.family == "truco"])
def test_truco_arithmetic_adds_up_and_tells_no_private_count(key):
    for number, (before, match) in enumerate(finished_deals(key)):
        score, events = list(before), match.state.events
        scores = [event for event in events if event.kind in (Kind.SCORED, Kind.NO_SCORE)]
        said = {event.amount for event in events if event.kind is Kind.COUNTED}
        lines = zip(scores, summary(match), summary(match, LANGUAGES[number % 5]), strict=True)
        for event, line, translated in lines:
            if event.kind is Kind.NO_SCORE:
                continue
            gain, team = numbers(line)[0], NAMES.index(re.match(r"\S+ for (\w+)", line)[1]) % 2
            assert set(checked_totals(line)) <= {gain}, line
            assert checked_totals(translated) == checked_totals(line)
            assert set(numbers(translated)) == set(numbers(line))
            for stated in re.findall(r"(?:stays at|for|so|costs|count:) (\d+)\.$", line):
                assert int(stated) == gain, line
            for lacked in re.findall(r"leader lacked (\d+)", line):
                assert int(lacked) == match.state.target - max(score), line
            for needed in re.findall(r"(\d+) needed to win", line):
                assert int(needed) == gain == match.state.target - score[team], line
            counts = re.findall(r"(\d+) (?:beats|each)|beats (\d+)", line)
            assert {int(a or b) for a, b in counts} <= said, line
            score[team] += gain
        assert tuple(score) == match.state.score


@pytest.mark.parametrize("key", ["cruce", "touti"])
def test_a_side_scores_what_its_line_works_out(key):
    for number, (before, match) in enumerate(finished_deals(key)):
        state = match.state
        if state.bidder is None:
            continue
        lines = zip(summary(match), summary(match, LANGUAGES[number % 5]), strict=True)
        for side, (line, translated) in enumerate(lines):
            gain, took = numbers(line)[0], state.points[side] + state.bonuses[side]
            assert gain == state.score[side] - before[side]
            assert checked_totals(translated) == checked_totals(line)
            assert ("Only the bid" in line or "failed" in line) <= state.contract_scoring
            if stated := re.search(r"[Tt]ook (\d+)", line):
                assert (checked_totals(line) or [int(stated[1])]) == [took]
            needed = re.search(r"Needed (\d+)", line)
            assert bool(needed) == (match.game.side_of(state.bidder, len(state.hands)) == side)
            if needed and took < int(needed[1]):
                assert line.endswith((f"the bid of {-gain} is lost.", "others score the bid."))
            elif key == "cruce":
                fulls = {0: "short of a full 33.", 1: "one full 33."}
                assert line.endswith(fulls.get(took // 33, f"{took // 33} full 33s."))
                assert gain == took // 33
            else:
                assert gain in ((state.bid, 0) if state.contract_scoring else (took,))


def test_every_chip_of_toruro_is_accounted_for():
    for before, match in finished_deals("toruro"):
        score, owed = list(before), []
        for line in summary(match):
            totals = checked_totals(line)
            for name, amount in re.findall(r"(\w+)(?: dealt:| paid a lulo:)? ([+\u2212]\d+)", line):
                score[NAMES.index(name)] += numbers(amount)[0]
            if "left alone" in line:
                score[NAMES.index(line.split()[0])] += totals[0]
            if "took no trick" in line:
                owed += [(NAMES.index(n), *totals) for n in line.split(" took")[0].split(" & ")]
        assert tuple(score) == match.state.score
        assert owed == [(e.seat, e.amount) for e in match.state.events if e.kind is Kind.LULO]
        ending = verdict(telling_of(match), match.view(None))
        assert len(ending) == match.over
        assert any("no lulo was left" in line for line in ending) == (not match.state.lulos)


def test_those_deals_reach_the_reasons():
    used = set()

    class Spy(Words):
        def __call__(self, key, /, **values):
            used.add(key)
            return super().__call__(key, **values)

    spy = Spy("en")
    for key in GAMES:
        for _, match in finished_deals(key):
            telling_of(match, spy).summary(match.state.events)
    messages = (files("bot") / "locales" / "en" / "reckoning.ftl").read_text("utf-8")
    reasons = set(re.findall(r"^(?:why|counts|rest|part|paid)-[\w-]+", messages, re.MULTILINE))
    assert len(reasons) > 20
    assert reasons - used <= {"why-all-tied", "why-all-tied-eleven", "counts-tied-at-0"}
