"""Answering a tap on a classic message that stands beside a table."""

from bot.edge.delivery.courier import Compose
from bot.edge.payloads import alert_of
from bot.edge.request import Request
from bot.edge.rest import ORIGINAL
from bot.tables.model import Table


async def reword(request: Request, table: Table, compose: Compose) -> None:
    """In place of the message that was tapped, and in the table's language."""
    screen = compose(await request.core.public_reader(table))
    await request.core.rest.edit_reply(request.token, ORIGINAL, alert_of(screen))
