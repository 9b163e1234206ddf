"""Reading TRUCOBOT_SHARD_COUNT and TRUCOBOT_SHARDS."""

import re

from bot.errors import OwnerError
from bot.shards import Shards

MOST_SHARDS = 4096
_NUMBER = "[0-9]{1,4}"
# Word processors turn a hyphen into a dash.
_DASH = r"\s*[-‐‑–—−]\s*"


def read_shards(count: str, served: str) -> Shards | None:
    """None leaves the number to Discord."""
    if not count:
        if served:
            raise OwnerError("TRUCOBOT_SHARDS needs TRUCOBOT_SHARD_COUNT, the same everywhere.")
        return None
    if not (re.fullmatch(_NUMBER, count) and 0 < int(count) <= MOST_SHARDS):
        raise OwnerError(f"TRUCOBOT_SHARD_COUNT must be a number from 1 to {MOST_SHARDS}.")
    return Shards(int(count), _listed(served, int(count))) if served else Shards.all_of(int(count))


def _listed(text: str, count: int) -> tuple[int, ...]:
    found: set[int] = set()
    for part in re.split(r"\s*[,;]\s*|\s+", re.sub(_DASH, "-", text)):
        span = re.fullmatch(f"({_NUMBER})(?:-({_NUMBER}))?", part)
        if span is None or int(span[1]) > int(span[2] or span[1]):
            raise OwnerError("TRUCOBOT_SHARDS must list numbers or rising ranges, such as 0-3,8.")
        first, last = int(span[1]), int(span[2] or span[1])
        if last >= count:
            raise OwnerError(
                f"TRUCOBOT_SHARDS names shard {last}, but with TRUCOBOT_SHARD_COUNT={count} "
                f"they go from 0 to {count - 1}."
            )
        found.update(range(first, last + 1))
    return tuple(sorted(found))
