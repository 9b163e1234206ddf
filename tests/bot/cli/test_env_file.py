"""Settings as shells, containers and editors deliver them: the right value, or the cause."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from bot.config import load_config
from bot.errors import OwnerError

TOKEN = ".".join(("a" * 24, "b" * 6, "c" * 30))
LINE = f"DISCORD_TOKEN={TOKEN}\r\n"


@pytest.fixture(autouse=True)
def _no_settings(trucobot, monkeypatch):
    monkeypatch.delenv("TRUCOBOT_DB")
    monkeypatch.setenv("BOTS", "/srv/bots")


def config_from(data, name=".env"):
    Path(name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return load_config()


@pytest.mark.parametrize(
    "data",
    [
        f'"DISCORD_TOKEN={TOKEN}" \r\n',
        f"'DISCORD_TOKEN={TOKEN}'\r\n",
        f"set DISCORD_TOKEN={TOKEN}",
        f'SET "DISCORD_TOKEN={TOKEN}"',
        f'$env:DISCORD_TOKEN = "{TOKEN}"',
        f"DISCORD_TOKEN=“{TOKEN}”",
        f"DISCORD_TOKEN=\u200b{TOKEN}\u00a0",
        f"DISCORD_TOKEN=bot {TOKEN}",
        f"# configuração\r\nNOTE=ação\r\n{LINE}".encode("cp1252"),
        f"# TRUCOBOT_DB=old.db\n; TRUCOBOT_DB=old.db\nREM TRUCOBOT_DB=old.db\n{LINE}",
    ],
)
def test_the_token_is_read(data):
    assert config_from(data).token == TOKEN


@pytest.mark.parametrize(
    ("written", "path"),
    [
        (r'"C:\bots\trucobot.db"', r"C:\bots\trucobot.db"),
        (r'"C:\\bots\\trucobot.db"', r"C:\bots\trucobot.db"),
        (r'"D:\new #2\a.db" # mine', r"D:\new #2\a.db"),
        (r"'\\nas\bots\a.db'", r"\\nas\bots\a.db"),
        (r"C:\bots\trucobot.db", r"C:\bots\trucobot.db"),
        ("Conceição/club.db", "Conceição/club.db"),
        ("“my bots/club.db”", "my bots/club.db"),
        ("\u202a/srv/club.db", "/srv/club.db"),
        ("$BOTS/club.db", "/srv/bots/club.db"),
        ("${BOTS}/club.db", "/srv/bots/club.db"),
        ("Ana's US$5/club.db", "Ana's US$5/club.db"),
    ],
)
def test_the_database_s_path_is_read(written, path):
    assert config_from(f"TRUCOBOT_DB={written}\r\n").database == Path(path)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("TRUCOBOT_DB=Conceição/club.db".encode("cp1252"), "isn't in UTF-8, so TRUCOBOT_DB"),
        ("TRUCOBOT_DB=Concei\ufffd\ufffdo/club.db", "wrong encoding"),
        (LINE.encode() + "TRUCOBOT_DB=a.db\r\n".encode("utf-16-le"), "Line 2 .* encoding"),
        (LINE.encode("utf-16") + b"TRUCOBOT_DB=a.db\r\n", "Line 2 .* encoding"),
        (LINE.encode("utf-16") + b"TRUCOBOT_DB=ab.db\r\n", "encoding"),
        (LINE.encode("utf-16-le"), "Line 1 .* encoding"),
        (LINE.encode("utf-32"), "Line 1 .* encoding"),
        (f"{LINE}TRUCOBOT_DB: club.db", "Line 2 .* TRUCOBOT_DB=value"),
        (f'{LINE}TRUCOBOT_DB="club.db', "Line 2 .* TRUCOBOT_DB=value"),
        (f"{LINE}setx TRUCOBOT_DB club.db", "Line 2 .* TRUCOBOT_DB=value"),
        (f"DISCORD_TOKEN={TOKEN}TRUCOBOT_DB=club.db", "a line of its own"),
        (r"{\rtf1\ansi \cf0 DISCORD_TOKEN=x}", "rich text"),
        ("TRUCOBOT_DB=${NOWHERE}/club.db", "NOWHERE.*not set"),
        ("TRUCOBOT_DB=$NOWHERE/club.db", "NOWHERE.*not set"),
        (r"TRUCOBOT_DB=%NOWHERE%\club.db", "%NOWHERE%.*not set"),
        ("TRUCOBOT_DB=sqlite:///club.db", "path of a file"),
        ("TRUCOBOT_DB=bots/", "folder"),
        ("TRUCOBOT_DB=bot #2/club.db", "start a comment"),
    ],
)
def test_what_can_t_be_read_is_refused_with_its_cause(data, cause):
    with pytest.raises(OwnerError, match=cause) as refusal:
        config_from(data)
    assert TOKEN not in str(refusal.value)


@pytest.mark.parametrize("name", [".env.txt", "env.txt", "env"])
def test_a_misnamed_file_is_pointed_out(name):
    with pytest.raises(OwnerError, match=f"is in {name}, which must be named exactly .env"):
        config_from(LINE, name)


def test_a_misnamed_file_is_no_matter_beside_the_real_one():
    Path(".env.txt").write_text("TRUCOBOT_DB=old.db")
    assert config_from(LINE).token == TOKEN


def test_a_missing_token_names_the_file_and_any_misspelling(tmp_path):
    with pytest.raises(OwnerError, match="there is no file") as refusal:
        load_config().required_token()
    assert str(tmp_path) in str(refusal.value)
    with pytest.raises(OwnerError, match="no settings: DISCORD_BOT_TOKEN"):
        config_from(f"DISCORD_BOT_TOKEN={TOKEN}").required_token()


def test_a_container_s_env_file_keeps_quotes_and_comments(monkeypatch):
    monkeypatch.setenv("TRUCOBOT_DB", '"/data/my club.db"\r')
    monkeypatch.setenv("TRUCOBOT_LOG_LEVEL", "'debug' # for now")
    monkeypatch.setenv("TRUCOBOT_METRICS_PORT", '""')
    monkeypatch.setenv("DISCORD_TOKEN ", f" {TOKEN}")
    config = load_config()
    assert (config.database, config.log_level) == (Path("/data/my club.db"), "DEBUG")
    assert (config.token, config.metrics_port) == (TOKEN, None)


def test_a_database_made_at_a_path_as_written_is_kept(monkeypatch):
    Path('"club.db"').touch()
    monkeypatch.setenv("TRUCOBOT_DB", '"club.db"')
    assert load_config().database == Path('"club.db"')


def test_doctor_points_out_a_misspelt_setting(trucobot):
    config_from(f"{LINE}TRUCOBOT_DATABASE=a.db\nTRUCOBOT_DB=b.db")
    assert "TRUCOBOT_DATABASE is no setting" in trucobot("doctor").out


@pytest.mark.skipif(os.name == "nt", reason="the path is right there")
@pytest.mark.parametrize("command", ["doctor", "run"])
def test_a_windows_path_is_refused_on_another_system(trucobot, command):
    config_from(rf"{LINE}TRUCOBOT_DB=C:\bots\club.db")
    ran = trucobot(command)
    assert ran.status == 1
    assert "Windows path" in ran.out + ran.err
    assert [path.name for path in Path().iterdir()] == [".env"]


def doctor_with(**variables):
    environment = os.environ | variables | {"PYTHONPATH": str(Path(__file__).parents[3])}
    command = [sys.executable, "-m", "bot", "doctor"]
    return subprocess.run(command, env=environment, capture_output=True, check=False)


def test_doctor_prints_to_a_terminal_that_lacks_a_letter():
    config_from(f"{LINE}TRUCOBOT_DB=Ștefan/club.db")
    ran = doctor_with(PYTHONIOENCODING="cp1252")
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert b"?tefan" in ran.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="other systems' paths take any letter")
def test_a_path_that_the_locale_can_t_spell_is_refused():
    config_from(f"{LINE}TRUCOBOT_DB=Ștefan/club.db")
    ran = doctor_with(LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    assert (ran.returncode, ran.stderr) == (1, b"")
    assert b"locale" in ran.stdout
