"""The owner's settings, from the environment or from `.env` in the working folder."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_data_path

from bot._env_file import EnvFile
from bot._shard_settings import read_shards
from bot.database_url import DatabaseUrl, Location, is_url, location_of
from bot.errors import OwnerError
from bot.shards import Shards

TOKEN_HELP = (
    "Open https://discord.com/developers/applications, choose your application, then Bot, then "
    "Reset Token. Put DISCORD_TOKEN=<that token> in the environment, or in a file named .env here."
)
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
_TOKEN_FORM = re.compile(r"[\w-]{20,}\.[\w-]{5,}\.[\w-]{20,}", re.ASCII)
_LAST_PORT = 65535
_QUOTES = "\"'“”„‘’«»"
_INVISIBLE = "\u200b\u200e\u202a\u202c\ufeff"
_COMMENT = re.compile(r"\s+#\s[^\"'/\\]*$")
_NO_PATH = (
    ("[\ufffd\udc80-\udcff]", "has letters that were lost to a wrong encoding. Give it in UTF-8"),
    (r"^\w\w+://|^:memory:$", "must be the path of a file or a postgresql:// URL, not {}"),
    (r"(?<![^/\\])(?:\$[\w{][^/\\]*|%\w+%)", "uses {}, which is not set here. Write the path out"),
    (f"^[{_QUOTES}]|[{_QUOTES}]$", "has a quote without its pair. Write it with no quotes"),
)


@dataclass(frozen=True)
class Config:
    token: str = field(repr=False)
    database: Location
    log_level: str
    metrics_port: int | None
    unused: tuple[str, ...] = ()  # names that look like settings, perhaps misspelt
    shards: Shards | None = None  # None is all of as many as Discord advises

    def required_token(self) -> str:
        if not self.token:
            path = Path(".env").absolute()
            file = f"{path} doesn't give it" if path.is_file() else f"there is no file {path}"
            unused = f" These are no settings: {', '.join(self.unused)}." if self.unused else ""
            raise OwnerError(f"DISCORD_TOKEN is not set, and {file}.{unused} {TOKEN_HELP}")
        if not (self.token.isascii() and self.token.isprintable()):
            raise OwnerError(f"DISCORD_TOKEN holds characters that no token has. {TOKEN_HELP}")
        return self.token

    def usable_database(self) -> Location:
        """Elsewhere than on Windows, `C:\\bots\\x.db` would be one oddly named file."""
        if isinstance(self.database, DatabaseUrl):
            return self.database
        foreign = os.name != "nt" and re.match(r"[A-Za-z]:[/\\]|.*\\", str(self.database))
        if foreign and not self.database.is_file():
            raise OwnerError(
                f"TRUCOBOT_DB is a Windows path, with a drive or backslashes: {self.database}. "
                "This system, like a container or WSL, needs one such as /data/trucobot.db."
            )
        return self.database

    @property
    def token_looks_right(self) -> bool:
        return bool(_TOKEN_FORM.fullmatch(self.token))


def data_folder() -> Path:
    return user_data_path("trucobot", appauthor=False)


class _Settings:
    """Each setting's text, from wherever it was given."""

    def __init__(self) -> None:
        self._file = EnvFile()
        # cmd's `set NAME = value` keeps the space in the name.
        loosely = {name.strip().upper(): value for name, value in os.environ.items()}
        self._environment = loosely | dict(os.environ)
        self._asked: set[str] = set()

    def as_written(self, name: str) -> str:
        self._asked.add(name)
        given = self._environment.get(name, "")
        return (given if _bare(given) else self._file.get(name)).strip()

    def __call__(self, name: str) -> str:
        return _bare(self.as_written(name))

    def unused(self) -> tuple[str, ...]:
        names = {*self._environment, *self._file.values} - self._asked
        return tuple(sorted(name for name in names if name.startswith(("TRUCOBOT_", "DISCORD_"))))


def _bare(value: str) -> str:
    """Docker's --env-file and cmd's `set` keep quotes and comments, and pasting adds its own."""
    value = _COMMENT.sub("", value).strip().strip(_INVISIBLE)
    return value[1:-1].strip() if value[:1] in _QUOTES and value[-1:] in _QUOTES else value


def _database(settings: _Settings) -> Location:
    # An earlier run may have made a database at the path exactly as it is written.
    written = os.path.expanduser(settings.as_written("TRUCOBOT_DB"))  # noqa: PTH111
    if os.path.isfile(written):  # noqa: PTH113
        return Path(written)
    path = os.path.expanduser(os.path.expandvars(settings("TRUCOBOT_DB")))  # noqa: PTH111
    for text in (settings("TRUCOBOT_DB"), path):
        if is_url(text):
            return location_of(text)
    for pattern, cause in _NO_PATH:
        if found := re.search(pattern, path):
            raise OwnerError(f"TRUCOBOT_DB {cause.format(found[0])}.")
    if not path.isprintable():
        raise OwnerError("TRUCOBOT_DB holds a character that can't be seen. Type the path again.")
    try:
        os.fsencode(path)
    except UnicodeError:
        raise OwnerError(
            "TRUCOBOT_DB has letters that this system's locale lacks. Set LC_ALL=C.UTF-8."
        ) from None
    if os.path.isdir(path) or path.endswith(("/", "\\")):  # noqa: PTH112
        raise OwnerError("TRUCOBOT_DB is a folder. Add a file's name, such as trucobot.db.")
    return Path(path) if path else data_folder() / "trucobot.db"


def load_config() -> Config:
    """The environment wins over the file. An empty value counts as none."""
    setting = _Settings()
    level = setting("TRUCOBOT_LOG_LEVEL").upper() or "INFO"
    if level not in _LOG_LEVELS:
        raise OwnerError(f"TRUCOBOT_LOG_LEVEL must be one of {', '.join(_LOG_LEVELS)}.")
    port = setting("TRUCOBOT_METRICS_PORT")
    if port and not (re.fullmatch(r"[0-9]{1,5}", port) and 0 < int(port) <= _LAST_PORT):
        raise OwnerError(
            f"TRUCOBOT_METRICS_PORT must be a number from 1 to {_LAST_PORT}, or empty."
        )
    # People paste the header's "Bot " too.
    token = re.sub(r"(?i)^bot\s+", "", setting("DISCORD_TOKEN").strip("'\""))
    database = _database(setting)
    shards = read_shards(setting("TRUCOBOT_SHARD_COUNT"), setting("TRUCOBOT_SHARDS"))
    return Config(token, database, level, int(port) if port else None, setting.unused(), shards)
