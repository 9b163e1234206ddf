"""Which roles are fit to be a prize. An organiser decides who wins, so none that has powers."""

from collections.abc import Collection

import discord

_POWERS = discord.Permissions.elevated() | discord.Permissions(
    view_audit_log=True,
    mention_everyone=True,
    manage_nicknames=True,
    manage_events=True,
    mute_members=True,
    deafen_members=True,
    move_members=True,
)


def has_powers(role: discord.Role, organisers: Collection[int]) -> bool:
    """Beyond what everybody has, in the server or in any one channel."""
    guild, granted = role.guild, role.permissions
    for channel in guild.channels:
        granted |= channel.overwrites_for(role).pair()[0]
    return role.id in organisers or bool(
        (granted & _POWERS & ~guild.default_role.permissions).value
    )
