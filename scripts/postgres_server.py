"""A throwaway PostgreSQL server for tests and benchmarks, in a temporary folder and on loopback."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, Self

import psutil
import psycopg

from bot.database_url import DatabaseUrl
from bot.store.postgres import schema, session

FROM_CONDA = Path(__file__).parents[1] / ".venv" / "postgres"
_START_SECONDS = 60


def programs() -> Path | None:
    """The folder of `initdb` and `postgres`. Debian keeps it off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    folders = (os.environ.get("PATH", ""), *map(str, debian), str(FROM_CONDA / "bin"))
    found = shutil.which("initdb", path=os.pathsep.join(folders))
    return Path(found).resolve().parent if found else None


class PostgresServer:
    """`with PostgresServer() as server: url = server.new_database()`

    Without `durable` it never syncs. A kill still loses nothing, but commits cost too little.
    """

    def __init__(self, *, durable: bool = True) -> None:
        folder = programs()
        if folder is None:
            raise RuntimeError("PostgreSQL isn't installed. `make test-postgres` installs it.")
        self._programs = folder
        self._durable = durable
        self._numbers = count(1)
        self._process: subprocess.Popen[Any] | None = None
        self._has_template = False
        self.password = secrets.token_hex(12)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port: int = free.getsockname()[1]

    def __enter__(self) -> Self:
        self.folder = Path(tempfile.mkdtemp(prefix="trucobot-postgres-"))
        try:
            self._make_cluster()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self.folder)

    def _launch(self, program: str, *arguments: str) -> subprocess.Popen[Any]:
        # PostgreSQL refuses to run as root.
        who: dict[str, Any] = {"user": "nobody", "extra_groups": []} if os.getuid() == 0 else {}
        with (self.folder / "log").open("ab") as log:
            command = [str(self._programs / program), "-D", "data", *arguments]
            environment = {"PATH": os.defpath, "LC_ALL": "C"}
            return subprocess.Popen(
                command, cwd=self.folder, env=environment, stdout=log, stderr=log, **who
            )

    def _make_cluster(self) -> None:
        (self.folder / "password").write_text(self.password)
        if os.getuid() == 0:
            for path in (self.folder, self.folder / "password"):
                shutil.chown(path, "nobody")
        options = "-U trucobot --pwfile password -A scram-sha-256 -E UTF8 --no-sync"
        if self._launch("initdb", *options.split()).wait():
            raise RuntimeError(f"initdb failed:\n{self.log()}")

    def log(self) -> str:
        return (self.folder / "log").read_text(errors="replace")

    def start(self) -> None:
        """Returns once it takes connections. Also after `stop` or `kill`, on the same port."""
        settings = {
            "port": self.port,
            "listen_addresses": "127.0.0.1",
            "unix_socket_directories": "",
            "fsync": "on" if self._durable else "off",
            # In files of the folder, so that a kill leaves nothing outside it.
            "dynamic_shared_memory_type": "mmap",
        }
        options = (f"--{name}={value}" for name, value in settings.items())
        self._process = self._launch("postgres", *options)
        by = time.monotonic() + _START_SECONDS
        while self._process.poll() is None and time.monotonic() < by:
            with suppress(psycopg.OperationalError):
                return self.run("SELECT 1")
            time.sleep(0.05)
        raise RuntimeError(f"PostgreSQL didn't start:\n{self.log()}")

    def processes(self) -> list[psutil.Process]:
        """The first one's `cpu_times()` include those of the connections that have ended."""
        if self._process is None:
            return []
        first = psutil.Process(self._process.pid)
        return [first, *first.children()]

    def stop(self) -> None:
        """As a restart for an upgrade does: open transactions are rolled back."""
        if self._process:
            self._process.send_signal(signal.SIGINT)
            self._process.wait()
            self._process = None

    def kill(self) -> None:
        """`kill -9` of all its processes."""
        if self._process:
            # So that it starts no more of them meanwhile.
            self._process.send_signal(signal.SIGSTOP)
            doomed = self.processes() if self._process.poll() is None else []
            for process in doomed:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            self._process.wait()
            self._process = None
            while any(map(_is_alive, doomed)):
                time.sleep(0.01)

    def url(self, name: str) -> str:
        return f"postgresql://trucobot:{self.password}@127.0.0.1:{self.port}/{name}"

    def run(self, statement: str, database: str = "postgres") -> None:
        with psycopg.connect(self.url(database), autocommit=True) as link:
            link.execute(statement.encode())

    def new_database(self, *, empty: bool = False) -> str:
        """The URL of one with Trucobot's tables and no rows, or with `empty` not even tables."""
        name = f"club{next(self._numbers)}"
        self.run(f"CREATE DATABASE {name} TEMPLATE {'template0' if empty else self._template()}")
        return self.url(name)

    def drop_database(self, url: str) -> None:
        self.run(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def _template(self) -> str:
        if not self._has_template:
            self.run("CREATE DATABASE migrated")
            url = DatabaseUrl.parse(self.url("migrated"))
            with session.connect(url) as link:
                schema.migrate(link, url)
            self._has_template = True
        return "migrated"


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
