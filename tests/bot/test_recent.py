from bot.recent import remembers_last


def test_only_the_very_same_arguments_are_answered_from_memory():
    asked = []

    @remembers_last
    def joined(first, second=()):
        asked.append(first)
        return (*first, *second)

    one, equal, other = (1, 2), tuple(range(1, 3)), (3,)
    assert (joined(one), joined(one), len(asked)) == (one, one, 1)
    assert (joined(equal), len(asked)) == (one, 2)
    assert joined(equal, other) == (1, 2, 3)
    assert joined(equal) == one
    assert joined(equal, second=other) == (1, 2, 3)
