"""A connection that breaks during a commit: the player is told what really happened."""

import asyncio

import pytest

from benchmarks.wire.audit import audits
from benchmarks.wire.story import WORDS
from tests.wire.checks import assert_screens_match_disk
from tests.wire.processes.proxy import Loss
from tests.wire.processes.steps import A_WHILE


@pytest.mark.parametrize(
    ("loss", "lasting"),
    [(Loss.REPLY, False), (Loss.REPLY, True), (Loss.REQUEST, False), (Loss.LATE, False)],
)
async def test_the_move_is_made_once_and_shown_or_else_refused(proxy, idle_rig, loss, lasting):
    rig, party = idle_rig, idle_rig.parties[1]
    await rig.launch("0")
    await rig.launch("1", proxy.url)
    await rig.until(lambda: rig.discord.gateway.connected, "both shards")
    await rig.play_on()
    await rig.settle()
    proxy.loss, proxy.lasting = loss, lasting
    tap = await party.try_move()
    await rig.until(lambda: proxy.struck, "the commit")
    await asyncio.sleep(2 * A_WHILE * lasting)
    proxy.mend()

    def shown():
        return party.sitting.version > tap.version

    await rig.until(lambda: shown() or tap.interaction.refusal, "the move or its refusal")
    await assert_screens_match_disk(rig)
    (audit,) = audits(rig.database, [party.sitting.story])
    outcome = audit.stored(tap), tap.interaction.refusal
    made, refused = (True, ""), (False, WORDS("not-saved"))
    assert outcome in ([made] if loss is Loss.REPLY else [made, refused])
    await rig.play_on(2)
    await assert_screens_match_disk(rig)
