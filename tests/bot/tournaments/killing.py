"""Runs an event in a process that is killed at random moments, and prints how many times.

python -m tests.bot.tournaments.killing DATABASE FORMAT
"""

import asyncio
import os
import signal
import sys
import time
from pathlib import Path
from random import Random

import networkx  # noqa: F401  Imported once, or every kill would land in its import.

from bot.tournaments.brackets import Format
from tests.bot.tournaments.cup import Cup
from tests.bot.usecases.room import Room


async def live(path, kind, ready):
    room = Room(path)
    await room.open()
    cup, found = Cup(room), room.sql("SELECT id FROM events WHERE number = 1")
    if found:
        cup.id = found[0][0]
        os.write(ready, b"!")
        await cup.run()
    else:
        await cup.begin(8, format=kind, best_of=3, weekly=True)


def main(path, kind):
    random, kills, (wait_on, ready) = Random(0), 0, os.pipe()
    for life in range(5000):
        child = os.fork()
        if not child:
            asyncio.run(live(path, kind, ready))
            os._exit(0)
        if life:
            os.read(wait_on, 1)
            time.sleep(random.uniform(0, 0.04))
            os.kill(child, signal.SIGKILL)
        ended = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if ended > 0 or (life and not ended):
            print(kills)
            return ended
        kills += ended < 0
    return 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Format(sys.argv[2])))
