"""A PostgreSQL URL as people paste it. Nothing here connects."""

import subprocess
import sys
from pathlib import Path

import pytest

from bot.config import load_config
from bot.database_url import DatabaseUrl, location_of
from bot.errors import OwnerError

URL = "postgresql://ana:hunter2@db.example:6543/truco"
PARTS = {"user": "ana", "password": "hunter2", "host": "db.example", "port": "6543"}
PARTS["dbname"] = "truco"


@pytest.fixture(autouse=True)
def _never_connects(monkeypatch):
    for name in ("psycopg.connect", "psycopg.Connection.connect"):
        monkeypatch.setattr(name, lambda *_, **__: pytest.fail("it tried to connect"))


@pytest.fixture
def configured(trucobot, monkeypatch):
    monkeypatch.delenv("TRUCOBOT_DB")
    monkeypatch.setenv("DATABASE_URL", URL)
    monkeypatch.setenv("SECRET", "hunter2")

    def load(value):
        Path(".env").write_text(f"TRUCOBOT_DB={value}\r\n", "utf-8")
        return load_config()

    return load


@pytest.mark.parametrize(
    "written",
    [
        URL,
        f'"{URL}" # the real one',
        f"“{URL}”",
        f"<{URL}>",
        f"`{URL}`",
        f"\u200b{URL}/ ",
        f"psql '{URL}'",
        f'DATABASE_URL="{URL}"',
        "$DATABASE_URL",
        "${DATABASE_URL}",
        URL.replace("hunter2", "$SECRET"),
        URL.replace("hunter2", "${SECRET}"),
        URL.replace("postgresql", "postgres"),
        URL.replace("postgresql", "PostgreSQL"),
        URL.replace("postgresql", "postgresql+psycopg2"),
        "jdbc:postgresql://db.example:6543/truco?user=ana&password=hunter2",
        "postgresql:///truco?host=db.example&port=6543&user=ana&password=hunter%32",
    ],
)
def test_a_url_is_read_however_it_was_pasted(configured, written):
    config = configured(written)
    assert config.database.parameters == PARTS
    assert str(config.database) == "postgresql://ana@db.example:6543/truco"
    assert "hunter" not in repr(config)


@pytest.mark.parametrize(
    "password",
    ["a@b", "a/b", "a?b=c", "a#b", "a:b@c/d?e", "100%", "a$SECRET", "12/3", "a b", "é+&", "%ff"],
)
def test_a_password_that_was_not_escaped_is_taken_as_it_stands(configured, password):
    url = configured(URL.replace("hunter2", password)).database
    assert url.parameters == PARTS | {"password": password}


@pytest.mark.parametrize(
    ("written", "parameters"),
    [
        ("postgresql://a%40b:p%2Fq@h/d", {"user": "a@b", "password": "p/q"}),
        ("postgresql://a@b:p@h/d", {"user": "a@b", "password": "p"}),
        ("postgresql://h:1/d?password=p@q", {"port": "1", "password": "p@q"}),
        ("postgresql://h/d?sslmode=require", {"sslmode": "require"}),
        ("postgresql://[::1]:7/d", {"host": "::1", "port": "7"}),
        ("postgresql://h:1,i/d", {"host": "h,i", "port": "1,"}),
        ("postgresql://%2Frun%2Fpg/d", {"host": "/run/pg"}),
    ],
)
def test_the_rest_of_libpqs_forms(written, parameters):
    assert DatabaseUrl.parse(written).parameters == {"host": "h", "dbname": "d"} | parameters


MALFORMED = [
    "postgresql://ana:hunter2/truco",
    "postgresql://ana:hunter2@db.example:port/truco",
    "postgresql://ana:hunter2@[::1/truco",
    "postgresql://db.example/truco?password=x&hunter2",
    "postgresql://db.example/truco&password=hunter2",
    "postgresql://db.example/truco;password=hunter2",
    "postgresql://ana:hunter2@db.example/truco and so on",
    "postgresql://ana:hunter2@db.exa\u200bmple/truco",
    "postgresql//ana:hunter2@db.example/truco",
    "postgresq://ana:hunter2@db.example/truco",
    "mysql://ana:hunter2@db.example/truco",
    "ana:hunter2@db.example/truco",
    "host=db.example password=hunter2",
    "Server=db.example;Password=hunter2",
    f"{URL}”",
]


@pytest.mark.parametrize("written", MALFORMED)
def test_a_malformed_url_is_refused_and_not_repeated(trucobot, monkeypatch, written):
    monkeypatch.setenv("TRUCOBOT_DB", written)
    for arguments in (["run"], ["doctor"], ["backup", "copy.db"], ["copy-db", written, "copy.db"]):
        ran = trucobot(*arguments)
        assert ran.status == 1
        assert "URL" in ran.out + ran.err
        assert "hunter2" not in ran.out + ran.err
    assert not list(Path().iterdir())


@pytest.mark.parametrize("arguments", [[URL], ["run", URL], ["copy-db", "a", "b", URL]])
def test_a_url_in_the_wrong_place_is_not_repeated(trucobot, capsys, arguments):
    with pytest.raises(SystemExit):
        trucobot(*arguments)
    assert "hunter2" not in capsys.readouterr().err


def test_a_backup_is_not_named_after_a_url(trucobot):
    ran = trucobot("backup", URL)
    assert "copy-db" in ran.err
    assert "hunter2" not in ran.err


@pytest.mark.parametrize(
    "path", ["postgres.db", "/srv/postgres/a.db", r"C:\me@work\a.db", "a@b.db"]
)
def test_a_path_stays_a_path(path):
    assert location_of(path) == Path(path)


def test_a_url_that_went_through_path_is_still_a_url():
    assert location_of(Path(URL)).parameters == PARTS


def test_an_unknown_option_is_refused_without_being_named():
    from bot.store.postgres.session import arguments

    with pytest.raises(OwnerError, match="option") as refusal:
        arguments(DatabaseUrl.parse("postgresql://h/d?password=a&hunter=2"))
    assert "hunter" not in str(refusal.value)


def test_without_the_driver_sqlite_works_and_a_url_says_what_to_install(tmp_path):
    script = f"""if True:
        import sys
        sys.modules["psycopg"] = None
        import bot.cli.backup, bot.cli.copy_db, bot.cli.doctor
        from bot.store.drivers import database_at
        print(type(database_at("club.db")).__name__)
        database_at("{URL}")
    """
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert ran.stdout == "Database\n"
    assert "pip install 'trucobot[postgres]'" in ran.stderr
