from collections import Counter
from itertools import combinations
from random import Random

import pytest

from bot.tournaments import brackets
from bot.tournaments.brackets import NOBODY, Format, How, Result, Stage


def begin(kind, size, heat_size=5):
    return brackets.start(kind, size, heat_size if kind is Format.HEATS else 2)


def by_seed(tie):
    return Result(tuple(sorted(tie.entrants)))


def at_random(random, bracket, tie):
    order = [side for side in tie.entrants if side not in bracket.gone]
    random.shuffle(order)
    return Result(tuple(order))


def play(bracket, result_of=by_seed, until=brackets.over):
    while not until(bracket):
        if brackets.needs_draw(bracket):
            bracket = brackets.with_draw(bracket, brackets.draw(bracket))
        else:
            ready = brackets.ready(bracket)
            assert ready
            bracket = brackets.decide(bracket, {n: result_of(bracket.ties[n]) for n in ready})
    return bracket


def order_of(bracket):
    return [standing.entrant for standing in brackets.placings(bracket)]


def troubled(random, bracket):
    """Plays to the end, some ties at a time, with every kind of trouble on the way."""
    troubles = 6
    for _ in range(40 * bracket.size):
        if brackets.over(bracket):
            return bracket
        if brackets.needs_draw(bracket):
            bracket = brackets.with_draw(bracket, brackets.draw(bracket))
            continue
        ready = brackets.ready(bracket)
        seated = [side for n in ready for side in bracket.ties[n].entrants]
        assert ready
        assert len(seated) == len(set(seated))
        assert all(len(set(bracket.ties[n].entrants) - set(bracket.gone)) > 1 for n in ready)
        results = {}
        for n in random.sample(ready, random.randint(-(-len(ready) * 3 // 4), len(ready))):
            came = at_random(random, bracket, bracket.ties[n]).order
            results[n] = Result(came[: random.randint(0, 1)] if random.random() < 0.1 else came)
        bracket = brackets.decide(bracket, results)
        if troubles and random.random() < 0.5:
            troubles -= 1
            played = [n for n, t in enumerate(bracket.ties) if t.result and not t.result.automatic]
            n, trouble = random.choice(played), random.randrange(3)
            if trouble == 0:
                side = random.randrange(bracket.size)
                bracket = brackets.withdraw(bracket, side, barred=random.random() < 0.5)
            elif trouble == 1:
                bracket = brackets.decide(bracket, {n: at_random(random, bracket, bracket.ties[n])})
            else:
                bracket = brackets.reopen(bracket, n)
    raise AssertionError("It never ended")


@pytest.mark.parametrize("kind", Format)
@pytest.mark.parametrize("sizes", [range(2, 34), range(34, 52), range(52, 66)], ids=str)
def test_it_ends_with_one_winner_and_nobody_is_at_two_tables(kind, sizes):
    for size in sizes:
        for attempt in range(8 if size < 10 else 1):
            random = Random(f"{kind} {size} {attempt}")
            bracket = troubled(random, begin(kind, size, random.randint(3, 10)))
            table = brackets.placings(bracket)
            assert sorted(row.entrant for row in table) == list(range(size))
            assert [row.place for row in table].count(1) == 1
            assert table[0].entrant not in bracket.barred or len(bracket.barred) == size
            last = bracket.ties[-1]
            if last.stage is not Stage.MAIN and set(last.winners) - set(bracket.barred):
                assert table[0].entrant == last.winners[0]
            if kind is Format.SWISS:
                assert max(Counter(frozenset(tie.sides) for tie in bracket.ties).values()) == 1
            if kind is Format.DOUBLE:
                assert max(row.losses for row in table) <= 2


@pytest.mark.parametrize("kind", Format)
@pytest.mark.parametrize("size", [2, 3, 4, 5, 8, 13, 16])
def test_the_best_side_wins(kind, size):
    order = order_of(play(begin(kind, size)))
    assert order[0] == 0
    if kind is not Format.SWISS:
        assert order[:3] == [0, 1, 2][:size]


def test_the_best_seeds_take_the_byes_and_semi_final_losers_play_for_third():
    bracket = begin(Format.SINGLE, 6)
    assert [tie.sides for tie in bracket.ties[:4]] == [(0, NOBODY), (3, 4), (1, NOBODY), (2, 5)]
    bracket = play(
        bracket, lambda tie: Result((3, 2)) if tie.stage is Stage.THIRD else by_seed(tie)
    )
    places = [(row.place, row.entrant) for row in brackets.placings(bracket)]
    assert places == [(1, 0), (2, 1), (3, 3), (4, 2), (5, 4), (5, 5)]


@pytest.mark.parametrize("size", range(2, 20))
def test_double_elimination_takes_two_defeats(size):
    random, bracket = Random(size), begin(Format.DOUBLE, size)
    champion, *others = brackets.placings(play(bracket, lambda t: at_random(random, bracket, t)))
    assert champion.losses < 2
    assert {row.losses for row in others} == {2}


def test_a_final_lost_by_the_unbeaten_side_is_played_again():
    def upset(tie):
        return Result((1, 0)) if tie.stage is Stage.FINAL else by_seed(tie)

    assert play(begin(Format.DOUBLE, 4)).ties[-1].result.how is How.NEEDLESS
    assert play(begin(Format.DOUBLE, 4), upset).ties[-1].result == Result((0, 1))


@pytest.mark.parametrize("size", [2, 5, 8])
def test_in_a_round_robin_everybody_meets_once(size):
    ties = begin(Format.ROUND_ROBIN, size).ties
    assert sorted(tie.sides for tie in ties) == list(combinations(range(size), 2))
    assert next(tie.round for tie in ties if tie.sides == (0, 1)) == ties[-1].round


def test_level_sides_are_parted_by_their_own_tie():
    upsets = {(0, 1): (1, 0), (1, 3): (3, 1)}
    bracket = play(begin(Format.ROUND_ROBIN, 4), lambda t: Result(upsets.get(t.sides, t.sides)))
    assert order_of(bracket) == [1, 0, 2, 3]


def test_swiss_pairs_halves_then_equal_scores_and_gives_the_bye_to_the_last():
    assert [tie.sides for tie in brackets.draw(begin(Format.SWISS, 7))] == [
        (0, 3),
        (1, 4),
        (2, 5),
        (6, NOBODY),
    ]
    bracket = play(begin(Format.SWISS, 64))
    wins = Counter()
    for tie in bracket.ties:
        assert wins[tie.sides[0]] == wins[tie.sides[1]]
        wins.update(tie.winners)
    assert bracket.last_step == 6


def test_a_correction_clears_only_the_ties_that_it_reaches():
    before = play(begin(Format.SINGLE, 8))
    after = brackets.decide(before, {0: Result((7, 0), How.RULED)})
    assert [n for n, tie in enumerate(after.ties) if not tie.result] == [4, 6, 7]
    assert after.ties[4].sides == (7, 3)


def test_a_heat_corrected_within_those_who_go_on_undoes_nothing():
    before = play(begin(Format.HEATS, 10))
    first, second, third, *rest = before.ties[0].result.order
    assert brackets.over(brackets.decide(before, {0: Result((second, first, third, *rest))}))
    assert brackets.needs_draw(brackets.decide(before, {0: Result((third, first, second, *rest))}))


def test_when_neither_side_comes_both_are_out():
    bracket = brackets.decide(begin(Format.DOUBLE, 4), {0: Result((), How.FORFEIT)})
    assert not {0, 3} & {side for tie in play(bracket).ties[1:] for side in tie.entrants}


def test_finalists_who_both_stay_away_win_nothing():
    bracket = play(
        begin(Format.SINGLE, 4),
        lambda tie: Result(()) if tie.stage is Stage.FINAL else by_seed(tie),
    )
    assert order_of(bracket)[0] == 2


def test_leaving_keeps_a_place_and_disqualification_loses_it():
    bracket = play(begin(Format.SINGLE, 8))
    assert order_of(brackets.withdraw(bracket, 1))[1] == 1
    assert order_of(brackets.withdraw(bracket, 1, barred=True))[-1] == 1


def test_a_result_must_fit_its_tie():
    for index, order in [(0, (1,)), (0, (0, 0)), (3, ())]:
        with pytest.raises(ValueError, match="fit"):
            brackets.decide(begin(Format.SINGLE, 4), {index: Result(order)})
