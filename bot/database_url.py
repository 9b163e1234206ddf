"""The address of a PostgreSQL database, which prints without its password."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias
from urllib.parse import unquote

from bot.errors import OwnerError

_FORM = "postgresql://USER:PASSWORD@HOST:PORT/DATABASE"
# Whatever was meant as one, however badly. As a file's name it would be printed, password and all.
_MEANT = re.compile(
    r"(?i)postgres[\w+]*:[/\\]|^\W*(?:postgres\w*//|psql\s)|(?:^|[\s;?&])(?:password|pwd|host)\s*="
    r"|^(?![a-z]:)[^/\\]*:.*@"
)
# As hosts offer it to be copied: in a command, or a line of another program's settings.
_WRAPPED = re.compile(r"""(?:psql\s+|\w+=)?(?:(["'`])(.*)\1|<(.*)>|(.*))""")
# With JDBC's prefix, or SQLAlchemy's driver. `Path` leaves only one of the slashes.
_SCHEME = re.compile(r"(?i)(?:jdbc:)?postgres(?:ql)?(?:\+\w+)?://?")
_HOST = r"(?:\[[\w:.%]+\]|[\w.%-]*)(?::[0-9]{1,5})?"
_PLACE = rf"(?P<hosts>{_HOST}(?:,{_HOST})*)(?:/(?P<dbname>[\w.%+-]*)/?)?"
_OPTION = r"(?:(?:user|password|sslpassword)=[^&]*|\w+=[^&@\s]*)"
_OPTIONS = rf"(?:\?(?P<options>{_OPTION}(?:&{_OPTION})*)?)?"
# As the standard has it; or else with a password that was pasted in unescaped.
_READINGS = [
    re.compile(rf"(?:(?P<user>[^:/?]*)(?::(?P<password>{password}))?@)?{_PLACE}{_OPTIONS}")
    for password in ("[^@/?]*", ".*")
]
_STRAY_PERCENT = re.compile(r"%(?![0-9A-Fa-f]{2})|%00")
_VARIABLE = re.compile(r"(?<=[:/@=])\$(\w+|\{\w+\})(?=[:/@?&]|$)")
_LONGEST = 4000


@dataclass(frozen=True, repr=False)
class DatabaseUrl:
    parameters: dict[str, str] = field(hash=False)  # libpq's, the password among them

    @classmethod
    def parse(cls, text: str) -> "DatabaseUrl":
        """A refusal quotes nothing: in a malformed URL, any part could be the password."""
        if not text.isprintable() or "\ufffd" in text:
            raise OwnerError(
                "The database's URL holds a character that can't be seen or read. Type it again."
            )
        bare = _VARIABLE.sub(_value_if_set, _WRAPPED.sub(r"\2\3\4", text, count=1))
        scheme = _SCHEME.match(bare)
        if scheme and len(bare) <= _LONGEST:
            for reading in _READINGS:
                if found := reading.fullmatch(bare, scheme.end()):
                    return cls(_parameters(found))
        raise OwnerError(f"The database's URL can't be read. Write it as {_FORM}")

    def __str__(self) -> str:
        user, host, port, name = map(self.parameters.get, ("user", "host", "port", "dbname"))
        who, where = f"{user}@" if user else "", f"{host or ''}{f':{port}' if port else ''}"
        return f"postgresql://{who}{where}/{name or ''}"

    __repr__ = __str__


Location: TypeAlias = Path | DatabaseUrl


def is_url(text: str) -> bool:
    """Whether it was meant as one. `DatabaseUrl.parse` may still refuse it."""
    return bool(_MEANT.search(text))


def location_of(database: Location | str) -> Location:
    if isinstance(database, DatabaseUrl):
        return database
    text = str(database)
    if is_url(text) and not os.path.isfile(text):  # noqa: PTH113
        return DatabaseUrl.parse(text)
    return Path(database)


def _value_if_set(variable: re.Match[str]) -> str:
    """Only a whole part can be a variable, so a `$` inside a password stays."""
    return os.environ.get(variable[1].strip("{}"), variable[0])


def _parameters(found: re.Match[str]) -> dict[str, str]:
    places = [re.split(r":(?=[0-9]+$)", place) for place in found["hosts"].split(",")]
    ports = ["".join(place[1:]) for place in places]
    given = {
        "host": ",".join(place[0].strip("[]") for place in places),
        "port": ",".join(ports) if any(ports) else "",
        **{part: found[part] for part in ("user", "password", "dbname")},
        **dict(option.split("=", 1) for option in (found["options"] or "").split("&") if option),
    }
    return {key: _unescaped(value) for key, value in given.items() if value}


def _unescaped(value: str) -> str:
    """What can't have been escaped is meant as it stands."""
    try:
        return value if _STRAY_PERCENT.search(value) else unquote(value, errors="strict")
    except UnicodeError:
        return value
