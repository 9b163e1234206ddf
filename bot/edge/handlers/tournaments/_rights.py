"""Who may organise, and what they may ask the bot to do to their server."""

import discord

from bot.edge._roles import has_powers
from bot.edge.request import Request
from bot.tables.model import Denied
from bot.usecases import settings
from bot.usecases.tournaments import organising
from bot.usecases.tournaments.organising import Organiser


async def organiser(request: Request) -> Organiser:
    member, manager = request.interaction.user, request.interaction.permissions.manage_guild
    roles = {role.id for role in member.roles} if isinstance(member, discord.Member) else set()
    return await organising.organiser(request.house, request.asker, roles, manager=manager)


def require_permission(request: Request, name: str) -> None:
    if not getattr(request.interaction.app_permissions, name):
        raise Denied("cup-needs-permission", permission=request.words(f"permission-{name}"))


async def require_givable(request: Request, role_id: int) -> None:
    """Or an organiser could win any role that is below the bot's."""
    require_permission(request, "manage_roles")
    guild, member = request.interaction.guild, request.interaction.user
    role = guild.get_role(role_id) if guild else None
    if not (guild and role and role.is_assignable() and isinstance(member, discord.Member)):
        raise Denied("cup-bad-role")
    senior = request.interaction.permissions.manage_roles and member.top_role > role
    if not senior and member.id != guild.owner_id:
        raise Denied("cup-not-your-role")
    if has_powers(role, (await settings.of_server(request.house, request.guild)).organisers):
        raise Denied("cup-powerful-role")
