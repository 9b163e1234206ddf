"""Keeping a query to the servers of some shards."""

from bot.shards import LOW_BITS, Shards


def on(shards: Shards) -> str:
    """A condition on a `guild` column."""
    if not shards.shared:
        return "TRUE"
    return f"(guild >> {LOW_BITS}) % {shards.count} IN ({', '.join(map(str, shards.served))})"
