"""What a player can do about those who keep the table waiting, and what that costs."""

from bot.languages import Words
from bot.screens.ids import make_id
from bot.screens.message import Button, Colour
from bot.tables import absence
from bot.tables.model import Table
from bot.tables.turns import awaited


def remedy(table: Table, seat: int, words: Words) -> tuple[str, Button]:
    """Claiming the win where that is open, and otherwise calling the stand-in."""
    if absence.may_claim(table, seat):
        return words("claim-about"), claim_button(table, words)
    label, button_id = words("button-call-stand-in"), make_id("stand-in", table.id)
    if table.event:
        return words("stand-in-not-in-cup"), Button(label, button_id, enabled=False)
    waiting = bool(awaited(table)) and seat in absence.stand_in_voters(table)
    shielded = waiting and absence.shielded(table)
    about = words("stand-in-not-on-leader" if shielded else "stand-in-cost") * waiting
    return about, Button(label, button_id, enabled=waiting and not shielded)


def claim_button(table: Table, words: Words) -> Button:
    return Button(words("button-claim"), make_id("claim", table.id), Colour.GREEN)
