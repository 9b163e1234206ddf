"""Sending a message and its files as one block of bytes."""

import secrets
from collections.abc import Sequence
from typing import Any, Self

import aiohttp
import orjson
from yarl import URL

from bot.edge._unlisted import form_parts
from bot.edge.payloads import Json
from bot.screens.message import Download

# Nobody can put it in a name, since only Discord ever sees it.
_BOUNDARY = secrets.token_hex(16)
_BYTES = "application/octet-stream"
_HEADERS = {"Content-Type": f"multipart/form-data; boundary={_BOUNDARY}"}


class Uploader:
    """Stands in for a session, for one request. It sends the same form as discord.py would.

    aiohttp's own form writer sends each part by itself, which costs about 40% more CPU a request.
    With no `parts`, they are those of the form that the library hands over.
    """

    def __init__(self, session: aiohttp.ClientSession, parts: Sequence[Json] | None) -> None:
        self._session = session
        self._parts = parts

    @classmethod
    def of(cls, session: aiohttp.ClientSession, body: Json, files: Sequence[Download]) -> Self:
        parts: list[Json] = [{"name": "payload_json", "value": orjson.dumps(body).decode()}]
        for number, (name, data) in enumerate(files):
            parts.append(
                {
                    "name": f"files[{number}]",
                    "value": data,
                    "filename": name,
                    "content_type": _BYTES,
                }
            )
        return cls(session, parts)

    def request(self, method: str, url: str, data: Any = None, **_form: Any) -> Any:
        body: list[bytes] = []
        for part in form_parts(data) if self._parts is None else self._parts:
            head = f'--{_BOUNDARY}\r\nContent-Disposition: form-data; name="{part["name"]}"'
            value = part["value"]
            if "filename" in part:
                head += f'; filename="{part["filename"]}"\r\nContent-Type: {part["content_type"]}'
            else:
                head, value = f"{head}\r\nContent-Type: application/json", value.encode()
            body += (f"{head}\r\n\r\n".encode(), value, b"\r\n")
        body.append(f"--{_BOUNDARY}--\r\n".encode())
        quoted = URL(str(url), encoded=True)
        return self._session.request(method, quoted, data=b"".join(body), headers=_HEADERS)
