"""The part of `/setup` about calls and the weekly summary."""

from functools import partial

from bot.edge.request import Request, one_of, whole_number
from bot.edge.routes import Routes
from bot.screens.calling import outreach_screen
from bot.tables.model import Denied
from bot.usecases import outreach

routes = Routes(managers_only=True)


@routes.on("outreach")
async def show(request: Request) -> None:
    chosen = await outreach.of_server(request.house, request.guild)
    await request.show(partial(outreach_screen, chosen))


@routes.on("call-role")
async def call_role(request: Request, none: str = "") -> None:
    role = 0 if none else whole_number(request.value)
    if role not in (0, request.guild):
        _require_mentionable(request, role)
    await outreach.set_call_role(request.house, request.guild, role)
    await show(request)


def _require_mentionable(request: Request, role: int) -> None:
    """Otherwise the mention would be shown, and notify nobody."""
    picked = request.data.get("resolved", {}).get("roles", {}).get(str(role))
    if picked is None:
        raise Denied("bad-choice")
    if not (picked.get("mentionable") or request.interaction.app_permissions.mention_everyone):
        raise Denied("role-not-mentionable")


@routes.on("summary-weekly")
async def weekly_summary(request: Request, turn: str) -> None:
    on, granted = one_of(turn, ("on", "off")) == "on", request.interaction.app_permissions
    needed = ("view_channel", "send_messages") if on else ()
    missing = [request.words(f"permission-{name}") for name in needed if not getattr(granted, name)]
    if missing:
        raise Denied("missing-permissions", permissions=", ".join(missing))
    channel = (request.channel or 0) if on else 0
    await outreach.set_summary(request.house, request.guild, channel, request.words.language)
    await show(request)
