"""The coach's advice in words, and the controls that it points to."""

from collections.abc import Sequence
from itertools import permutations

from bot.screens.games.base import Controls
from bot.screens.ids import make_id, read_id
from bot.screens.message import Block, Button, Colour, Row, Select
from bot.screens.position import Position
from bot.screens.telling import Telling
from engine.coach import Hint, Reason
from engine.moves import Move
from engine.tricks.auction import AuctionGame

_MARK = "💡"


def reason_text(reason: Reason, telling: Telling) -> str:
    game, suit = telling.game, reason.suit
    couple = game.meld_cards(suit) if suit and isinstance(game, AuctionGame) else ()
    return telling.words(
        f"why-{reason.why}",
        number=reason.number,
        percent=reason.percent,
        risk=reason.risk,
        card=telling.card(reason.card),
        suit=suit and telling.suit(suit),
        couple=" + ".join(map(telling.card, couple)),
    )


def makes(button: Button, move: Move) -> bool:
    action, arguments = read_id(button.id) or ("", [])
    spellings = (str(move._replace(cards=cards)) for cards in permutations(move.cards))
    return action == "move" and arguments[-1] in spellings


def move_words(position: Position, move: Move) -> str:
    """Its button's own label. A move that is picked from a list has none."""
    view, screen, telling = position.view, position.screen, position.telling
    blocks = screen.controls(view, Controls("", 0, position.reader, telling, view.legal))
    buttons = (button for block in blocks if isinstance(block, Row) for button in block.buttons)
    label = next((button.label for button in buttons if makes(button, move)), None)
    return label or screen.move_label(view, move, telling)


def hint_lines(position: Position, hint: Hint) -> list[str]:
    words, reason = position.reader.words, reason_text(hint.reason, position.telling)
    found = [words("hint-line", move=move_words(position, hint.move), reason=reason)]
    if hint.other:
        found.append(words("hint-mix", move=move_words(position, hint.other), times=hint.one_in))
    return found


def marked(blocks: Sequence[Block], move: Move, controls: Controls) -> list[Block]:
    """The move's button is green and the others grey, so that none changes its size or place."""
    has_button = any(makes(b, move) for row in blocks if isinstance(row, Row) for b in row.buttons)
    picked = {*move.cards, *map(str, move.numbers)}
    its_list = make_id("pick", controls.table_id, controls.version, move.verb)

    def coloured(button: Button) -> Button:
        return button._replace(colour=Colour.GREEN if makes(button, move) else Colour.GREY)

    def mark(block: Block) -> Block:
        if isinstance(block, Row):
            return Row(list(map(coloured, block.buttons)))
        if not isinstance(block, Select) or block.id != its_list or has_button:
            return block
        choices = [
            each._replace(label=f"{_MARK} {each.label}") if each.value in picked else each
            for each in block.choices
        ]
        return block._replace(placeholder=f"{_MARK} {block.placeholder}", choices=choices)

    return list(map(mark, blocks))
