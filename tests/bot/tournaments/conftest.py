import pytest

from tests.bot.tournaments.cup import Cup
from tests.bot.usecases.conftest import room

__all__ = ["room"]


@pytest.fixture
def cup(room):
    return Cup(room)
