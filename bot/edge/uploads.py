"""Sending a message and its files as one block of bytes."""

import secrets
from collections.abc import Sequence
from typing import Any

import aiohttp

from bot.edge._unlisted import form_parts
from bot.edge.payloads import Json


class Uploader:
    """Stands in for a session, for one request. It sends the same form as discord.py would.

    aiohttp's own form writer sends each part by itself, which costs about 40% more CPU a request.
    With no `parts`, they are those of the form that the library hands over.
    """

    def __init__(self, session: aiohttp.ClientSession, parts: Sequence[Json] | None) -> None:
        self._session = session
        self._parts = parts

    def request(self, method: str, url: str, data: Any = None, **_form: Any) -> Any:
        boundary, body = secrets.token_hex(16), list[bytes]()
        for part in form_parts(data) if self._parts is None else self._parts:
            head = f'--{boundary}\r\nContent-Disposition: form-data; name="{part["name"]}"'
            value = part["value"]
            if "filename" in part:
                head += f'; filename="{part["filename"]}"\r\nContent-Type: {part["content_type"]}'
            else:
                head, value = f"{head}\r\nContent-Type: application/json", value.encode()
            body += (f"{head}\r\n\r\n".encode(), value, b"\r\n")
        body.append(f"--{boundary}--\r\n".encode())
        headers = {"Content-Type": f"multipart/form-data; boundary={boundary}"}
        return self._session.request(method, url, data=b"".join(body), headers=headers)
