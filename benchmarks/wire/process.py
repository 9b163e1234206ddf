"""The bot, as a process of its own."""

import asyncio
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self

import psutil

from benchmarks.wire.payloads import TOKEN

LAUNCHER = ("-m", "benchmarks.wire.launcher")
_ROOT = Path(__file__).parents[2]


class Usage(NamedTuple):
    cpu_seconds: float
    rss_mb: float


def usage_of(pid: int) -> Usage:
    """Of a process and its descendants. The CPU includes those that have ended."""
    first = psutil.Process(pid)
    cpu = memory = 0.0
    for process in (first, *first.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            times = process.cpu_times()
            cpu += times.user + times.system + times.children_user + times.children_system
            memory += process.memory_info().rss
    return Usage(cpu, memory / 1e6)


class BotProcess:
    """`log` is everything that it has written, to either stream.

    One that was run by a `forking` Python is a process group, and `usage` can't see it.
    """

    def __init__(self, process: asyncio.subprocess.Process, *, group: bool) -> None:
        self.pid = process.pid
        self.signalled = False
        self._process = process
        self._kill = os.killpg if group else os.kill
        self._output = bytearray()
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def run(cls, database: Path, port: int, token: str = TOKEN) -> Self:
        return await cls.python(database, *LAUNCHER, str(port), token=token)

    @classmethod
    async def python(cls, database: Path, *arguments: str, token: str = TOKEN) -> Self:
        """In the database's folder."""
        settings = {"DISCORD_TOKEN": token, "TRUCOBOT_DB": str(database)}
        return await cls.start(arguments, database.parent, settings)

    @classmethod
    async def start(
        cls, arguments: Sequence[str], folder: Path, settings: dict[str, str], forking: str = ""
    ) -> Self:
        """With none of the developer's own settings."""
        inherited = {key: value for key, value in os.environ.items() if "TRUCOBOT" not in key}
        process = await asyncio.create_subprocess_exec(
            forking or sys.executable,
            *arguments,
            env=inherited | {"DISCORD_TOKEN": TOKEN, "PYTHONPATH": str(_ROOT)} | settings,
            cwd=folder,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            process_group=0 if forking else None,
        )
        return cls(process, group=bool(forking))

    async def _read(self) -> None:
        assert self._process.stdout is not None
        while chunk := await self._process.stdout.read(2**16):
            self._output += chunk

    @property
    def log(self) -> str:
        return self._output.decode(errors="replace")

    @property
    def running(self) -> bool:
        return self._process.returncode is None

    def usage(self) -> Usage:
        return usage_of(self.pid)

    def addresses(self) -> set[object]:
        """Its own end of each connection."""
        found: set[object] = set()
        for pid in psutil.pids():
            with suppress(OSError, psutil.Error):
                if self.pid in (pid, os.getpgid(pid)):
                    found.update(socket.laddr for socket in psutil.Process(pid).net_connections())
        return found

    async def wait(self) -> int:
        """Its exit status, once its workers too have let go of the log."""
        await asyncio.shield(self._reading)
        return await self._process.wait()

    async def stop(self, how: signal.Signals) -> int:
        self.send(how)
        return await self.wait()

    def send(self, how: signal.Signals) -> None:
        if self.running:
            self.signalled = True
            with suppress(ProcessLookupError):
                # The loop's own send_signal may reap the process, and so lose its status.
                self._kill(self.pid, how)
