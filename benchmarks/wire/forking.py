"""A Python that starts at once, because each run is forked from a process that is ready.

A start of the bot costs over a second of CPU, nearly all of it in imports, languages and fonts.
`forking_python` gives a program that takes `-m MODULE ARGUMENTS` as Python does. The fork gets
its streams, folder, environment and process group, so a signal must be sent to the whole group.
"""

import gc
import marshal
import os
import runpy
import socket
import socketserver
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from itertools import islice
from pathlib import Path
from subprocess import PIPE, Popen
from tempfile import TemporaryDirectory

from bot.edge import commands
from bot.screens.samples import sample_scenes, sample_tables
from cards_art import render
from engine.games import GAMES
from engine.players import decide

_PRELOADED = ("bot.cli.run", "bot.store.postgres.database")
_WARMING_PICTURES = 150
_STREAMS = (0, 1, 2)

# With nothing from site-packages, it starts in a hundredth of a second.
_PROGRAM = """#!{python} -SI
import marshal, os, signal, socket, sys
for number in (signal.SIGINT, signal.SIGTERM):
    signal.signal(number, signal.SIG_IGN)
fork = socket.socket(socket.AF_UNIX)
fork.connect(sys.argv[0] + ".socket")
asked = sys.argv, os.getcwd(), dict(os.environ), os.getpgid(0)
socket.send_fds(fork, [marshal.dumps(asked)], {streams})
fork.send(fork.recv(1))
sys.exit((fork.recv(1) or [1])[0])
"""


@contextmanager
def forking_python() -> Iterator[str]:
    with TemporaryDirectory(prefix="trucobot-fork-") as folder:
        program = Path(folder) / "python"
        program.write_text(_PROGRAM.format(python=sys.executable, streams=_STREAMS))
        program.chmod(0o700)
        command = (sys.executable, "-m", __name__, f"{program}.socket")
        with Popen(command, cwd=Path(__file__).parents[2], stdout=PIPE) as parent:
            try:
                if not (parent.stdout and parent.stdout.readline()):
                    raise RuntimeError("The process to fork from didn't start")
                yield str(program)
            finally:
                parent.kill()


class _Fork(socketserver.BaseRequestHandler):
    def handle(self) -> None:
        asked, streams, _, _ = socket.recv_fds(self.request, 2**18, len(_STREAMS))
        try:
            arguments, folder, environment, group = marshal.loads(asked)
            os.setpgid(0, group)
            # Its echo shows that the group wasn't killed just before this joined it.
            self.request.send(b"?")
            if not self.request.recv(1):
                return
        except (OSError, EOFError):
            return
        for stream, number in zip(streams, _STREAMS, strict=True):
            os.dup2(stream, number)
            os.close(stream)
        os.chdir(folder)
        os.environ.clear()
        os.environ.update(environment)
        # The bot's workers are then forked too.
        sys.executable, sys.argv = arguments[0], arguments[arguments.index("-m") + 1 :]
        self.request.send(bytes([_exit_status(sys.argv[0])]))


def _exit_status(module: str) -> int:
    try:
        runpy.run_module(module, run_name="__main__", alter_sys=True)
    except SystemExit as ended:
        return int(ended.code or 0)
    except Exception:
        traceback.print_exc()
        return 1
    finally:
        sys.stdout.flush()
    return 0


class _Parent(socketserver.ForkingMixIn, socketserver.UnixStreamServer):
    max_children = request_queue_size = 100
    block_on_close = False
    launched_by = os.getppid()

    def service_actions(self) -> None:
        super().service_actions()
        if os.getppid() != self.launched_by:
            os._exit(0)


def _get_ready() -> None:
    for module in _PRELOADED:
        import_module(module)
    # Or a worker that runs one of these would be warned that it is already imported.
    for module in ("bot.painting.worker", "bot.thinking.worker"):
        sys.modules.pop(module, None)
    commands.definitions()
    for game in GAMES:
        for scene in islice(sample_scenes(game, seed=0), _WARMING_PICTURES):
            render(scene)
        match = next(sample_tables(game, seed=0)).match
        decide(game, "hard", match.view(match.waiting[0]), 0)
    gc.freeze()


if __name__ == "__main__":
    _get_ready()
    with _Parent(sys.argv[1], _Fork) as parent:
        print(flush=True)
        parent.serve_forever()
