"""A guided first hand. Its buttons name the next step, so nothing about it is stored."""

from collections.abc import Iterator

from bot.screens._coaching import makes, move_words
from bot.screens._height import estimated_height, text_height
from bot.screens.games.base import Controls
from bot.screens.ids import make_id
from bot.screens.learning import card_order
from bot.screens.message import (
    Block,
    Button,
    Choice,
    Colour,
    Picture,
    Reader,
    Row,
    Screen,
    Select,
    heading,
    lines,
    rows,
    small,
)
from bot.screens.news import news_lines
from bot.screens.position import Position, title_of
from bot.tables.model import Mode, Phase, Seat, Table
from bot.tables.terms import Terms
from engine.coach.lessons import LEARNER, LESSONS, SIGNAL, move_at, position_at
from engine.moves import Move

_NEWS = 3


def which_lesson_screen(reader: Reader) -> Screen:
    choices = [Choice(reader.words(f"game-{key}"), key) for key in LESSONS]
    select = Select(reader.words("select-game"), make_id("lesson-of"), choices)
    return [reader.words("lesson-which"), select]


def lesson_screen(game: str, step: int, name: str, reader: Reader) -> Screen:
    words, steps = reader.words, LESSONS[game].steps
    step = min(step, len(steps) - 1)
    title = words("lesson-title", game=words(f"game-{game}"), step=step + 1, steps=len(steps))
    onward = Button(words("button-next"), make_id("lesson", game, step + 1), Colour.GREEN)
    key, move = f"lesson-{steps[step].idea}", move_at(game, step)
    if not step:
        order = card_order(Terms.usual(game), reader)
        return [lines(heading(title), words(key)), order, *rows([onward])]
    position = _position(game, step, name, reader)
    if move == SIGNAL:
        label = words("button-signal")
        buttons = rows([onward._replace(label=label)])
    elif move:
        label, buttons = move_words(position, move), list(_controls(position, move, onward.id))
    else:
        label, buttons = (
            onward.label,
            rows(_offers(game, reader) if position.view.deal_over else [onward]),
        )
    card = position.telling.cards(move.cards if move else ())
    target = getattr(position.view, "target", 0)
    taught = f"👉 {words(key, move=label, card=card, target=target)}"
    top = list(_retitled(position, title))
    room = position.screen.tallest - estimated_height([*top, taught, *buttons])
    return [*top, lines(*_context(position, room), taught), *buttons]


def _position(game: str, step: int, name: str, reader: Reader) -> Position:
    match = position_at(game, step)
    seats = (Seat(1, name), *[Seat(computer=True)] * (match.setup.seats - 1))
    table = Table("", 0, game, 1, seats, match.setup.options, "", mode=Mode.PRACTICE)
    table = table._replace(phase=Phase.PLAYING, started=match)
    return Position(table, match.view(LEARNER), reader._replace(shouts=False))


def _retitled(position: Position, title: str) -> Iterator[Block]:
    usual = title_of(position.table, position.reader)
    for block in position.blocks():
        if isinstance(block, Picture):
            yield Picture(block.scene._replace(title=title), block.alt.replace(usual, title))
        elif isinstance(block, str):
            yield block.replace(usual, title)


def _context(position: Position, room: float) -> list[str]:
    """What just happened and what is asked. The oldest line goes first where room is short."""
    view, screen, telling = position.view, position.screen, position.telling
    news = news_lines(view, telling)
    if not view.deal_over:
        news = screen.status(view, telling) or news[-_NEWS:]
        news += screen.secrets(view, telling, brief=True) if getattr(view, "signals", ()) else ()
    found = [small(line.removeprefix("- ").removeprefix(small(""))) for line in news]
    while found and not position.reader.text_only and text_height(found) > room:
        del found[0]
    return found


def _controls(position: Position, move: Move, onward_id: str) -> Iterator[Block]:
    """The panel's own controls, of which only the one being taught works."""
    view = position.view
    controls = Controls("", 0, position.reader, position.telling, view.legal)
    for block in position.screen.controls(view, controls):
        if isinstance(block, Row):
            yield Row([_taught(button, move, onward_id) for button in block.buttons])
        elif isinstance(block, Select) and move.verb == "discard":
            choices = [each for each in block.choices if each.value in move.cards]
            yield block._replace(id=onward_id, choices=choices, most=len(choices))


def _taught(button: Button, move: Move, onward_id: str) -> Button:
    if makes(button, move):
        return button._replace(id=onward_id, colour=Colour.GREEN)
    return button._replace(colour=Colour.GREY, enabled=False)


def _offers(game: str, reader: Reader) -> list[Button]:
    words = reader.words
    return [
        Button(words("button-practice"), make_id("first-practice", game), Colour.GREEN),
        Button(words("button-rules"), make_id("rules", game)),
    ]
