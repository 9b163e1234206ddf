"""A player's review: one decision to a page, in the position as they saw it."""

from bot.screens._coaching import move_words, reason_text
from bot.screens.ids import make_id
from bot.screens.message import Button, Colour, Reader, Screen, lines, rows, small
from bot.screens.position import Position
from bot.tables.model import Table
from engine.coach.review import Finding, Review
from engine.moves import Move
from engine.tricks.toruro_state import ToruroView


def review_screen(table: Table, review: Review, page: int, reader: Reader) -> Screen:
    words, mistakes = reader.words, review.mistakes
    if not review.looked_at:
        return [words("review-nothing")]
    clean = f"**{words('review-clean', number=review.looked_at)}**"
    in_part = "" if review.whole else small(words("review-in-part", count=review.looked_at))
    page = min(page, max(len(mistakes) - 1, 0))
    finding = mistakes[page] if mistakes else review.best
    if finding is None:
        return [lines(clean, words("review-no-best"), in_part)]
    choice = finding.choice
    seated = table._replace(seats=tuple(seat._replace(away=None) for seat in table.seats))
    position = Position(seated, choice.view, reader)
    if mistakes:
        title = words("review-heading", place=page + 1, count=len(mistakes), deal=choice.deal)
        top, told = f"**{title}**", _mistake(position, finding)
    else:
        top, told = lines(clean, words("review-best", deal=choice.deal)), _praise(position, finding)
    screen, telling = position.screen, position.telling
    known = (
        *screen.status(choice.view, telling),
        *screen.secrets(choice.view, telling, brief=True),
    )
    again = Button(
        words("button-try-again"), make_id("retry", table.id, choice.place), Colour.GREEN
    )
    turns = [
        Button(words(f"button-{name}"), make_id("review-page", table.id, to))
        for name, to in (("previous", page - 1), ("next", page + 1))
        if 0 <= to < len(mistakes)
    ]
    about = small(words("review-about"))
    return [
        top,
        *position.blocks(),
        lines(*(small(line.removeprefix(small(""))) for line in known), *told, about, in_part),
        *rows([*turns, again]),
    ]


def _named(position: Position, move: Move) -> str:
    """A lone card's button doesn't say that it discards, and here no prompt does."""
    if move.verb == "discard" and len(move.cards) == 1:
        return position.screen.move_label(position.view, move, position.telling)
    return move_words(position, move)


def _amount(position: Position, finding: Finding) -> tuple[str, int]:
    if isinstance(position.view, ToruroView):
        return "chips", max(round(finding.cost), 1)
    return "match", min(round(100 * finding.cost), 100)


def _mistake(position: Position, finding: Finding) -> list[str]:
    words, telling = position.reader.words, position.telling
    chose = words("review-chose", move=_named(position, finding.worse))
    better = words("review-better", move=_named(position, finding.better))
    unit, number = _amount(position, finding)
    return [
        f"{chose} {reason_text(finding.drawback, telling)}" if finding.drawback else chose,
        f"{better} {reason_text(finding.reason, telling)}",
        words(f"review-cost-{unit}", number=number),
    ]


def _praise(position: Position, finding: Finding) -> list[str]:
    words, (unit, number) = position.reader.words, _amount(position, finding)
    chose = words("review-chose", move=_named(position, finding.better))
    return [
        f"{chose} {reason_text(finding.reason, position.telling)}",
        words(f"review-gain-{unit}", move=_named(position, finding.worse), number=number),
    ]
