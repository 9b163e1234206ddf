import functools
import inspect
import logging

import pytest

from tests.bot.club import open_club


@pytest.fixture
def club(database, caplog):
    """A placeholder: simcord must start and stop in the test's own task, so the hook opens it."""


@pytest.fixture
def errors_expected():
    """Without it, a test with a club fails if the bot logs an error."""


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    if "club" in item.fixturenames and inspect.iscoroutinefunction(item.obj):
        item.obj = _in_a_club(item.obj, item)
    return (yield)


def _in_a_club(test, item):
    @functools.wraps(test)
    async def run(**fixtures):
        async with open_club(item.funcargs["database"]) as club:
            await test(**fixtures | {"club": club})
        logged = item.funcargs["caplog"].get_records("call")
        errors = [record for record in logged if record.levelno >= logging.ERROR or record.exc_info]
        assert "errors_expected" in item.fixturenames or not errors

    return run
