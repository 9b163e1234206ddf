"""Shards as owners type them: the right ones, or the cause."""

from pathlib import Path

import pytest

from bot.config import load_config
from bot.errors import OwnerError
from bot.shards import Shards


def shards_from(count, served):
    Path(".env").write_text(
        f"TRUCOBOT_SHARD_COUNT={count}\r\nTRUCOBOT_SHARDS={served}\r\n", "utf-8"
    )
    return load_config().shards


@pytest.mark.parametrize(
    ("count", "served", "expected"),
    [
        ("", "", None),
        ("3", "", Shards(3, (0, 1, 2))),
        ("8", "5", Shards(8, (5,))),
        *(
            (count, served, Shards(8, (0, 1, 2, 3)))
            for count in ("8", '"8"', " 08 # for now")
            for served in ("0-3", "0 - 3", "0–3", "'0-1, 2-3'", "3 2 1 0", "0;1-3", "0-2,1-3")
        ),
    ],
)
def test_shards_are_read(trucobot, count, served, expected):
    assert shards_from(count, served) == expected


@pytest.mark.parametrize(
    ("count", "served", "cause"),
    [
        ("", "0-3", "needs TRUCOBOT_SHARD_COUNT"),
        *((count, "", "from 1 to 4096") for count in ("0", "-1", "four", "4.0", "1,000", "9" * 99)),
        ("4", "1-4", "names shard 4, .* from 0 to 3"),
        *(("4", served, "such as") for served in ("3-0", "0-", "-1", "0..3", "0.1", "all", "0,,1")),
    ],
)
def test_unusable_shards_are_refused_with_the_cause(trucobot, count, served, cause):
    with pytest.raises(OwnerError, match=cause):
        shards_from(count, served)
