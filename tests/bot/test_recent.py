from bot.recent import Elastic, remembered


def test_only_the_very_same_arguments_are_answered_from_memory():
    asked = []

    @remembered
    def joined(first, second=()):
        asked.append(first)
        return (*first, *second)

    one, equal, other = (1, 2), tuple(range(1, 3)), (3,)
    assert (joined(one), joined(one), len(asked)) == (one, one, 1)
    assert (joined(equal), len(asked)) == (one, 2)
    assert joined(equal, other) == (1, 2, 3)
    assert joined(equal) == one
    assert joined(equal, second=other) == (1, 2, 3)


def test_calls_that_alternate_are_remembered_but_not_without_end():
    asked = []
    noted = remembered(asked.append)
    first, second = [1], [2]
    for argument in (first, second, first, second):
        noted(argument)
    assert asked == [first, second]
    for number in range(2000):
        noted([number])
    noted(first)
    assert len(asked) == 2003


def test_an_elastic_cache_grows_only_for_what_is_in_use_and_shrinks_again():
    busy = set(range(10))
    cache = Elastic(2, 4, busy.__contains__)
    for number in range(6):
        cache.put(number, number)
    assert [cache.get(number) for number in range(6)] == [None, None, 2, 3, 4, 5]
    busy.clear()
    cache.put(6, 6)
    assert [cache.get(number) for number in range(4, 7)] == [None, 5, 6]
