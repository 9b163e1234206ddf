from pathlib import Path

import pytest

TESTS = Path(__file__).parent
WIRE = TESTS / "wire"
STORE = TESTS / "bot" / "store"


def pytest_generate_tests(metafunc):
    """The tests of the store, and of use cases in a `room`, run on both databases unasked."""
    test, fixtures = metafunc.definition, metafunc.fixturenames
    both = (
        test.path.parent == STORE or "room" in fixtures or test.get_closest_marker("both_databases")
    )
    if both and "database" in fixtures and not test.get_closest_marker("sqlite_only"):
        kinds = ["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)]
        metafunc.parametrize("database", kinds, indirect=True)


def pytest_itemcollected(item):
    if WIRE in item.path.parents:
        item.add_marker(pytest.mark.slow)
    if {"postgres", "own_postgres"} & set(item.fixturenames):
        item.add_marker(pytest.mark.postgres)


@pytest.fixture
def database(request, tmp_path):
    """A path; or under `both_databases`, the second time, a URL."""
    if getattr(request, "param", None) == "postgres":
        return request.getfixturevalue("postgres_url")
    return tmp_path / "trucobot.db"


@pytest.fixture(scope="session")
def postgres():
    """A server that the tests share. Without PostgreSQL they fail: none is ever skipped."""
    from scripts.postgres_server import PostgresServer

    with PostgresServer(durable=False) as server:
        yield server


@pytest.fixture
def own_postgres():
    """A server that the test may stop, kill and start."""
    from scripts.postgres_server import PostgresServer

    with PostgresServer(durable=False) as server:
        yield server


@pytest.fixture
def empty_postgres_url(postgres):
    """A database as `createdb` leaves it."""
    url = postgres.new_database(empty=True)
    yield url
    postgres.drop_database(url)


@pytest.fixture
def postgres_url(postgres):
    """A database with Trucobot's tables, and no rows."""
    url = postgres.new_database()
    yield url
    postgres.drop_database(url)
