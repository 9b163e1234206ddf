"""Reading `.env` as people save it. A line that can't be understood is reported, never skipped."""

import io
import os
import re
from pathlib import Path

from dotenv import dotenv_values

from bot.errors import OwnerError

_SAVE_AS_UTF8 = "Save it as plain text in UTF-8 (in Notepad: File, Save as, Encoding)."
_LARGEST_FILE = 100_000
# What editors and file managers make of the name.
_MISNAMED = (".env.txt", ".env.rtf", "env.txt", "env", ".env.env")
_NAME = r"(?:DISCORD|TRUCOBOT)_\w+"
_SHELL_WORD = re.compile(rf"(?im)^[ \t]*(?:set[ \t]+|\$env:)(?=[\"']?{_NAME})")
_QUOTED_LINE = re.compile(rf"(?im)^[ \t]*([\"'])({_NAME}[ \t]*=.*)\1[ \t]*$")
_QUOTED_VALUE = re.compile(r"""(?m)=[ \t]*("[^"\n]*"|'[^'\n]*')(?=[ \t]*(?:#.*)?$)""")
# A setting's name near the start of a line that is no comment, whatever else is wrong there.
_MEANT = re.compile(rf"(?i)(?:(?!rem\b)[a-z]+[ \t]+)?[^\w#;/]*\b({_NAME})", re.ASCII)
_VARIABLE = re.compile(r"\$\{([^}:]*)\}")


class EnvFile:
    """`.env` in the working folder, which need not exist."""

    def __init__(self) -> None:
        self.path = Path(".env")
        data = _read(self.path)
        self._text = text = _tidied(_decoded(data, self.path))
        self.values, self._as_written = _parsed(text, expand=True), _parsed(text, expand=False)
        self._meant = _lines_meant(data)

    def get(self, name: str) -> str:
        if self.values.get(name) is None:
            self._refuse_if_meant(name)
            return ""
        for variable in _VARIABLE.findall(self._as_written[name] or ""):
            if variable not in os.environ and variable.upper() not in self.values:
                raise OwnerError(f"{name} in .env uses ${{{variable}}}, which is not set.")
        value = self.values[name] or ""
        if re.search("[\udc80-\udcff]", value):
            raise OwnerError(f".env isn't in UTF-8, so {name} can't be read. {_SAVE_AS_UTF8}")
        if re.search(rf"(?im)^{name} *=[^\"'#\n]*\S +#\d+[/\\]", self._text):
            raise OwnerError(f"The # in {name} would start a comment. Put the value in quotes.")
        # What `echo >>` does to a file whose last line has no end.
        if re.search(r"(?:DISCORD|TRUCOBOT)_[A-Z_]+=", value):
            raise OwnerError(f"{name} runs into the next setting. Give each a line of its own.")
        return value

    def _refuse_if_meant(self, name: str) -> None:
        if name in self._meant:
            line = f"Line {self._meant[name]} of .env"
            if name not in self._text.upper():
                raise OwnerError(f"{line} is in an encoding that can't be read. {_SAVE_AS_UTF8}")
            raise OwnerError(f"{line} can't be read. Write it as {name}=value, with no quotes.")
        for other in map(Path, () if self.values else _MISNAMED):
            if name in _lines_meant(_read(other)):
                raise OwnerError(
                    f"{name} is in {other}, which must be named exactly .env. "
                    "Windows hides a file's ending unless View, File name extensions is on."
                )


def _read(path: Path) -> bytes:
    try:
        if not path.is_file():
            return b""
        with path.open("rb") as file:
            data = file.read(_LARGEST_FILE + 1)
    except OSError as error:
        raise OwnerError(f"Can't read {path} ({error.strerror}). Make it readable.") from None
    if len(data) > _LARGEST_FILE:
        raise OwnerError(f"{path} is over {_LARGEST_FILE} bytes. Keep only settings in it.")
    if data.startswith(b"{\\rtf"):
        raise OwnerError(f"{path} is rich text. Save it as plain text, named exactly .env.")
    return data


def _decoded(data: bytes, path: Path) -> str:
    """A byte that isn't UTF-8 is kept as it is: harmless in a comment, and refused in a value."""
    # PowerShell's `>` writes UTF-16, and Notepad may add a byte-order mark.
    encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    try:
        return io.TextIOWrapper(io.BytesIO(data), encoding, "surrogateescape").read()
    except UnicodeError:
        raise OwnerError(f"{path} mixes two encodings. {_SAVE_AS_UTF8}") from None


def _tidied(text: str) -> str:
    """Takes the forms of Windows' shells, and its paths."""
    text = _QUOTED_LINE.sub(r"\2", _SHELL_WORD.sub("", text))
    return _QUOTED_VALUE.sub(_with_plain_backslashes, text)


def _with_plain_backslashes(value: re.Match[str]) -> str:
    """Someone who means backslashes as escapes has doubled every one."""
    escaped = "\\" not in value[0].replace("\\\\", "")
    return value[0] if escaped else value[0].replace("\\", "\\\\")


def _parsed(text: str, *, expand: bool) -> dict[str, str | None]:
    found = dotenv_values(stream=io.StringIO(text), interpolate=expand)
    return {key.upper(): value for key, value in found.items()}


def _lines_meant(data: bytes) -> dict[str, int]:
    """Names are ASCII, so they can be looked for in the bytes, whatever the encoding."""
    lines = enumerate(data.replace(b"\0", b"").splitlines(), 1)
    matches = ((number, _MEANT.match(line.decode("ascii", "ignore"))) for number, line in lines)
    return {meant[1].upper(): number for number, meant in matches if meant}
