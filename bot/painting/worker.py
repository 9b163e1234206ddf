"""A process that draws the scenes that it is sent, a list at a time."""

import gc

from bot.workers import answer_until_closed
from cards_art import render
from cards_art.scene import Scene

LENGTH_BYTES = 4
# The caches hold many small objects, which the collector would keep walking to no purpose.
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def _drawn(scene: Scene) -> bytes:
    """The picture follows its length. An empty one couldn't be drawn."""
    try:
        picture = render(scene)
    except Exception:
        picture = b""
    return len(picture).to_bytes(LENGTH_BYTES) + picture


if __name__ == "__main__":
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    answer_until_closed(lambda scenes: b"".join(map(_drawn, scenes)))
