"""The address of a PostgreSQL database, which prints without its password."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias
from urllib.parse import unquote

from bot.errors import OwnerError

_FORM = "postgresql://USER:PASSWORD@HOST:PORT/DATABASE"
# With what other tools add: JDBC's prefix, and SQLAlchemy's driver.
_SCHEME = re.compile(r"(?i)(?:jdbc:)?postgres(?:ql)?(?:\+\w+)?://")
_HOST = r"(?:\[[\w:.%]+\]|[\w.%-]*)(?::[0-9]{1,5})?"
_PLACE = rf"(?P<hosts>{_HOST}(?:,{_HOST})*)(?:/(?P<dbname>[^/?@#:=&]*)/?)?"
_OPTION = r"(?:(?:user|password|sslpassword)=[^&]*|\w+=[^&@]*)"
_OPTIONS = rf"(?:\?(?P<options>{_OPTION}(?:&{_OPTION})*)?)?"
# As the standard has it; or else with a password that was pasted in unescaped.
_READINGS = [
    re.compile(rf"(?:(?P<user>[^:/?]*)(?::(?P<password>{password}))?@)?{_PLACE}{_OPTIONS}")
    for password in ("[^@/?]*", ".*")
]
_STRAY_PERCENT = re.compile(r"%(?![0-9A-Fa-f]{2})|%00")


@dataclass(frozen=True, repr=False)
class DatabaseUrl:
    parameters: dict[str, str] = field(hash=False)  # libpq's, the password among them

    @classmethod
    def parse(cls, text: str) -> "DatabaseUrl":
        """The refusal quotes nothing: in a malformed URL, any part could be the password."""
        scheme = _SCHEME.match(text)
        if scheme and text.isprintable():
            for reading in _READINGS:
                if found := reading.fullmatch(text, scheme.end()):
                    return cls(_parameters(found))
        raise OwnerError(f"The database's URL can't be read. Write it as {_FORM}")

    def __str__(self) -> str:
        user, host, port, name = map(self.parameters.get, ("user", "host", "port", "dbname"))
        who, where = f"{user}@" if user else "", f"{host or ''}{f':{port}' if port else ''}"
        return f"postgresql://{who}{where}/{name or ''}"

    __repr__ = __str__


Location: TypeAlias = Path | DatabaseUrl


def is_url(text: str) -> bool:
    return bool(_SCHEME.match(text))


def location_of(database: Location | str) -> Location:
    if isinstance(database, DatabaseUrl):
        return database
    # A URL that has been through `Path` has lost a slash, and must not become a folder's name.
    text = re.sub(r"^(postgres(?:ql)?:)[/\\](?!/)", r"\1//", str(database))
    return DatabaseUrl.parse(text) if is_url(text) else Path(database)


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
