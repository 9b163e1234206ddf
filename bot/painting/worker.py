"""A process that draws the scenes that it is sent, a list at a time."""

from bot.workers import answer_until_closed
from cards_art import render
from cards_art.scene import Scene

LENGTH_BYTES = 4


def _drawn(scene: Scene) -> bytes:
    """The picture follows its length. An empty one couldn't be drawn."""
    try:
        picture = render(scene)
    except Exception:
        picture = b""
    return len(picture).to_bytes(LENGTH_BYTES) + picture


if __name__ == "__main__":
    answer_until_closed(lambda scenes: b"".join(map(_drawn, scenes)))
