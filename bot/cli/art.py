"""`trucobot art`: a contact sheet of each pack and a sample table of each game.

`python -m bot.cli.art DIR` writes the README's three pictures instead.
"""

import sys
from argparse import Namespace
from itertools import cycle, islice, product
from pathlib import Path

from bot.errors import OwnerError
from bot.languages import words_in
from bot.screens.samples import sample_scenes
from cards_art import contact_sheet, render
from cards_art.scene import DECKS, TableScene
from cards_art.sheets import ALL_PACKS
from cards_art.showcase import decks_side_by_side, on_phones
from engine.games import GAMES

SEEDS = range(4)
SCENES_CONSIDERED = 400  # of each match
_OTHER_SIZES = (("cruce", 2), ("argentino", 6))


def main(args: Namespace) -> int:
    try:
        written = write_art(args.out)
    except OSError as error:
        reason = error.strerror or error
        raise OwnerError(f"can't write pictures to {args.out}: {reason}") from error
    print(*written, sep="\n")
    return 0


def write_art(out: Path) -> list[Path]:
    out.mkdir(parents=True, exist_ok=True)
    sheets = product(DECKS, ALL_PACKS)
    pictures = {f"deck-{deck}-{pack}.png": contact_sheet(deck, pack) for deck, pack in sheets}
    pictures |= {f"table-{game}.png": png for game, png in sample_pictures().items()}
    return _written(out, pictures)


def write_readme_art(out: Path) -> list[Path]:
    out.mkdir(parents=True, exist_ok=True)
    tables = list(sample_pictures().values())
    tables += [render(sample_panel(game, DECKS[0], seats)) for game, seats in _OTHER_SIZES]
    names = {deck: words_in("en")(f"deck-{deck}") for deck in DECKS}
    pictures = {
        "table.png": tables[0],
        "games.png": on_phones(tables),
        "decks.png": decks_side_by_side(names),
    }
    return _written(out, pictures)


def sample_pictures() -> dict[str, bytes]:
    return {game: render(sample_panel(game, deck)) for game, deck in zip(GAMES, cycle(DECKS))}


def _written(out: Path, pictures: dict[str, bytes]) -> list[Path]:
    for name, png in pictures.items():
        (out / name).write_bytes(png)
    return [out / name for name in pictures]


def sample_panel(game: str, deck: str, seats: int = 0) -> TableScene:
    """The panel, of a few matches, that has the most going on."""
    matches = (
        islice(sample_scenes(game, seed, deck, seats=seats), SCENES_CONSIDERED) for seed in SEEDS
    )
    panels = (s for scenes in matches for s in scenes if isinstance(s, TableScene) and s.hand)
    return max(panels, key=liveliness)


def liveliness(scene: TableScene) -> int:
    reader = scene.players[scene.bottom]
    return (
        6 * (reader.turn and not reader.played)
        + 3 * sum(player.played is not None for player in scene.players)
        + 3 * any(player.played and player.played.winning for player in scene.players)
        + 3 * min(2, sum(bool(player.speech) for player in scene.players))
        + 2 * min(8, len(scene.hand or ()))
        + min(4, sum(shown.lit for shown in scene.hand or ()))
        + 3 * bool(scene.past)
        + sum(min(4, tally.value) for tally in scene.tallies)
        + 3 * min(3, len(scene.debts))
        + 2 * any(shown.mark for shown in scene.hand or ())
        + 6 * bool(scene.call and reader.turn and any(fact.pinned for fact in scene.facts))
        - 10 * bool(scene.banner)
    )


if __name__ == "__main__":
    print(*write_readme_art(Path(sys.argv[1])), sep="\n")
