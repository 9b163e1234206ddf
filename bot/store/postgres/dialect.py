"""The store's SQL, respelt for PostgreSQL. Text in single quotes is left alone."""

import re
from functools import lru_cache

_IN_QUERIES = (
    # Unquoted, it would be the name of the role.
    (r'(?<![:"])\buser\b', '"user"'),
    # These two only steer SQLite's planner.
    (r" INDEXED BY \w+", ""),
    (r"\bCROSS JOIN\b", "JOIN"),
)
_IN_MIGRATIONS = (
    *_IN_QUERIES,
    (r" WITHOUT ROWID\b", ""),
    (r"\bINTEGER\b", "BIGINT"),
    (r"\bREAL\b", "DOUBLE PRECISION"),
    # Ordered by code point, whatever the server's locale.
    (r"\bTEXT\b", 'TEXT COLLATE "C"'),
)
_NOT_CODE = re.compile(r"('[^']*'|--.*)")
_PLACEHOLDER = re.compile(r"\?([0-9]*)|(?<!:):([a-z_]+)")


def _respelt(code: str, spellings: tuple[tuple[str, str], ...]) -> str:
    for pattern, spelling in spellings:
        code = re.sub(pattern, spelling, code)
    return code


@lru_cache(maxsize=1000)
def query(sql: str) -> tuple[bytes, tuple[str, ...]]:
    """With `?`, `?2` and `:name` numbered as SQLite numbers them, and the names in that order."""
    names: list[str] = []
    highest = 0

    def numbered(placeholder: re.Match[str]) -> str:
        nonlocal highest
        number, name = placeholder.groups()
        if name and name not in names:
            names.append(name)
        number = names.index(name) + 1 if name else int(number or highest + 1)
        highest = max(highest, number)
        return f"${number}"

    parts = _NOT_CODE.split(sql)
    parts[::2] = (_PLACEHOLDER.sub(numbered, _respelt(code, _IN_QUERIES)) for code in parts[::2])
    return "".join(parts).encode(), tuple(names)


def migration(script: str) -> bytes:
    parts = _NOT_CODE.split(script)
    parts[::2] = (_respelt(code, _IN_MIGRATIONS) for code in parts[::2])
    return "".join(parts).encode()
