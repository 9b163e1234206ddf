"""`trucobot doctor`: checks the installation without reaching Discord or changing anything."""

import os
import shutil
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from bot.config import TOKEN_HELP, load_config
from bot.database_url import DatabaseUrl
from bot.errors import OwnerError
from bot.languages import LANGUAGES, sources
from bot.store.schema import damage, migrations, version_of

_MB = 1_000_000
_SPARE = 100 * _MB
_REINSTALL = "Reinstall Trucobot with its dependencies."


def _settings() -> str:
    config = load_config()
    found = f"log level {config.log_level}, metrics port {config.metrics_port or 'off'}"
    return found + "".join(f"; {name} is no setting, and is ignored" for name in config.unused)


def _token() -> str:
    config = load_config()
    config.required_token()
    if not config.token_looks_right:
        raise OwnerError(f"DISCORD_TOKEN isn't three parts joined by dots. {TOKEN_HELP}")
    return "it has a token's form; only Discord can say whether it is valid"


def _folder_of(path: Path) -> Path:
    return next(folder for folder in path.resolve().parents if os.access(folder, os.F_OK))


def _database() -> str:
    location = load_config().usable_database()
    return _on_postgres(location) if isinstance(location, DatabaseUrl) else _in_a_file(location)


def _on_postgres(url: DatabaseUrl) -> str:
    from bot.store.postgres.examining import examine

    found = examine(url)
    state = _format(found.version, found.set_aside) if found.version else "no tables yet"
    risk = "" if found.syncs else "; the server has fsync off, so a power cut can lose moves"
    return f"{url}, {found.size // _MB} MB, {state}{risk}"


def _in_a_file(path: Path) -> str:
    folder = _folder_of(path)
    writable = folder.is_dir() and os.access(folder, os.W_OK | os.X_OK)
    if not writable or (path.exists() and not os.access(path, os.W_OK)):
        raise OwnerError(
            f"{path} can't be written. Make it and its folder writable, or change TRUCOBOT_DB."
        )
    version = version_of(path)
    if not version:
        return f"{path} will be made on the first run"
    fault, set_aside = damage(path)
    if fault:
        raise OwnerError(f"{path} is damaged ({fault}). Stop the bot and restore a backup.")
    return f"{path}, {_format(version, set_aside)}"


def _format(version: int, set_aside: list[str]) -> str:
    found = f"format {version} of {len(migrations())}"
    if set_aside:
        found += f"; corrupt tables set aside, which only a backup restores: {', '.join(set_aside)}"
    return found


def _fonts() -> str:
    try:
        from cards_art import check_font

        check_font()
    except Exception as error:
        raise OwnerError(f"The font can't be used ({error}). {_REINSTALL}") from None
    return "Rubik draws"


def _languages() -> str:
    missing = [language for language in LANGUAGES if not sources(language)]
    if missing:
        raise OwnerError(f"The files for {', '.join(missing)} are missing. {_REINSTALL}")
    return ", ".join(LANGUAGES)


def _disk() -> str:
    path = load_config().database
    if isinstance(path, DatabaseUrl):
        return "nothing is stored here; watch the disk of the PostgreSQL server"
    free = shutil.disk_usage(_folder_of(path)).free
    # An upgrade first copies the database.
    needed = _SPARE + (path.stat().st_size if path.is_file() else 0)
    if free < needed:
        raise OwnerError(
            f"Only {free // _MB} MB are free beside {path}. Free at least {needed // _MB} MB, "
            "or move the database and change TRUCOBOT_DB."
        )
    return f"{free // _MB} MB free"


_CHECKS: dict[str, Callable[[], str]] = {
    "settings": _settings,
    "token": _token,
    "database": _database,
    "fonts": _fonts,
    "languages": _languages,
    "disk": _disk,
}


def main(_args: Namespace) -> int:
    failed = False
    told: set[str] = set()
    for name, check in _CHECKS.items():
        try:
            print(f"ok    {name}: {check()}")
        except OwnerError as error:
            print(f"FAIL  {name}: {'as above' if str(error) in told else error}")
            told.add(str(error))
            failed = True
        except OSError as error:
            print(f"FAIL  {name}: {error}. Check that path's permissions, or change TRUCOBOT_DB.")
            failed = True
    return int(failed)
