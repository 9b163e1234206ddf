"""What a request's failure means, judged by its code and its route."""

import re
from collections.abc import Awaitable
from enum import IntEnum
from typing import Any

import aiohttp
import discord

from bot.edge.pacing import barred_for

# How discord.py lists the fields at fault. The rest of each line may quote a value.
_FIELD_PATH = re.compile(r"^In ([\w.-]+): ", re.MULTILINE)


class Code(IntEnum):
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    OLD_MESSAGE_EDITS = 30046
    ALREADY_ACKNOWLEDGED = 40060
    BLOCKED_BY_CLOUDFLARE = 40333
    MISSING_ACCESS = 50001
    CLOSED_DMS = 50007
    ARCHIVED_THREAD = 50083
    THREAD_EXISTS = 160004
    LOCKED_THREAD = 160005
    UPLOADS_LIMITED = 400001


class Failed(Exception):
    """A request that failed. It holds no URL, which could hold a token. Status 0: no reply.

    `paths` name the fields that Discord found fault with, and `by_token` an interaction's route.
    """

    def __init__(
        self, status: int, code: int = 0, paths: tuple[str, ...] = (), retry_after: float = 0
    ) -> None:
        where = f", in {', '.join(paths)}" if paths else ""
        super().__init__(f"status {status}, code {code}{where}")
        self.status = status
        self.code = code
        self.paths = paths
        self.retry_after = retry_after
        self.by_token = False

    @property
    def passing(self) -> bool:
        return self.status in (0, 429) or self.status >= 500 or self._from_cloudflare

    @property
    def _from_cloudflare(self) -> bool:
        """Its own page of refusal has no code."""
        return self.status == 403 and self.code in (0, Code.BLOCKED_BY_CLOUDFLARE)

    @property
    def shut_out(self) -> bool:
        """The bot may not post in the channel. An interaction's token says nothing of that."""
        if self.by_token or self.passing or self.code in (Code.CLOSED_DMS, Code.UPLOADS_LIMITED):
            return False
        return self.status == 403 or self.code in (Code.UNKNOWN_CHANNEL, Code.LOCKED_THREAD)


class NothingToKeep(Exception):
    """A payload that keeps a message's files was about to go in a new message."""


async def attempt(request: Awaitable[Any]) -> Any:
    try:
        return await request
    except discord.HTTPException as error:
        paths = tuple(_FIELD_PATH.findall(error.text))
        raise Failed(error.status, error.code, paths, barred_for(error.response)) from None
    except discord.RateLimited as error:
        raise Failed(429, retry_after=error.retry_after) from None
    except (aiohttp.ClientError, OSError):
        raise Failed(0) from None
