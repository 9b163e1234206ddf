"""What the tests ask of a rig."""

import asyncio
from contextlib import suppress

from benchmarks.wire.audit import audits
from benchmarks.wire.interactions import ACKNOWLEDGE_WITHIN
from benchmarks.wire.process import BotProcess


async def assert_screens_match_disk(rig):
    """Nothing shown is missing from the database, and nothing is there that wasn't tapped."""
    await rig.settle()
    found = list(audits(rig.database, rig.stories))
    assert sum(bool(audit.positions) for audit in found) >= len(rig.parties)
    for audit in found:
        assert not audit.lost
        assert not audit.untapped()
        assert not audit.disowned()


async def assert_every_tap_answered(rig):
    def silent():
        return [tap for audit in audits(rig.database, rig.stories) for tap in audit.swallowed()]

    await rig.until(lambda: not silent(), "every acknowledged tap to be made or refused")


async def tap_until_refused(rig, words, party=None):
    """A busy machine can make a tap miss its three seconds, so it may take more than one."""
    party = party or rig.parties[0]
    taps = party.sitting.story.taps
    earlier = len(taps)

    def refused():
        return next((tap for tap in taps[earlier:] if tap.interaction.refusal == words), None)

    async with rig.waiting_for(f"a tap to be refused with {words!r}"):
        while not refused():
            await party.try_move()
            with suppress(TimeoutError):
                await asyncio.wait_for(rig.until(refused, "a refusal"), ACKNOWLEDGE_WITHIN)
    return refused()


async def answered(rig, interaction):
    await rig.until(lambda: interaction.original and interaction.original.text, "an answer")
    return interaction.original


async def choose(rig, user, command, ending, value):
    interactions = rig.discord.interactions
    menu = await answered(rig, interactions.command(user, rig.parties[0].plan.channel, command))
    control = next(control for control in menu.layout.controls if control.endswith(ending))
    before = menu.components
    interactions.click(user, menu, control, [value])
    await rig.until(lambda: menu.components != before, "the setting")


async def trucobot(database, *arguments):
    """The exit status and the output of a command that needs no Discord."""
    process = await BotProcess.python(database, "-m", "bot", *arguments)
    return await process.wait(), process.log
