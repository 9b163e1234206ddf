"""An earlier commit's load benchmark, with the delay and the count of bytes that it lacks.

Its players read its own screens and database, so its whole tree is taken from git's history.
This file then runs in that tree as a script, and so imports nothing of today's.
"""

import asyncio
import json
import os
import subprocess
import sys
from importlib import import_module
from io import BytesIO
from pathlib import Path
from random import uniform
from tarfile import TarFile
from tempfile import TemporaryDirectory
from typing import Any


def figures_at(commit: str, arguments: list[str], delay: tuple[float, float]) -> dict[str, Any]:
    archive = subprocess.check_output(["git", "archive", commit], cwd=Path(__file__).parents[1])
    with TemporaryDirectory(prefix="trucobot-earlier-") as tree:
        TarFile(fileobj=BytesIO(archive)).extractall(tree)
        printed = subprocess.check_output(
            [sys.executable, "-P", __file__, *map(str, delay), "--json", *arguments],
            cwd=tree,
            env=os.environ | {"PYTHONPATH": tree},
        )
    return dict(json.loads(printed))


def _run_in_its_tree(least_ms: float, most_ms: float) -> None:
    load: Any = import_module("benchmarks.load")
    stand_in = import_module("benchmarks.wire.standin").StandIn
    answer, measure, report = stand_in._answer, load.measure, load.report
    uploaded, kb_per_move = 0, 0.0

    async def delayed(discord: Any, request: Any, headers: Any) -> Any:
        nonlocal uploaded
        uploaded += request.content_length or 0
        if most_ms:
            await asyncio.sleep(uniform(least_ms, most_ms) / 1000)
        return await answer(discord, request, headers)

    async def counted(rig: Any, seconds: float) -> Any:
        nonlocal kb_per_move
        before, period = uploaded, await measure(rig, seconds)
        kb_per_move = round((uploaded - before) / 1000 / max(period.moves, 1), 1)
        return period

    async def with_bytes(*arguments: Any) -> Any:
        return await report(*arguments) | {"upload_kb_per_move": kb_per_move}

    stand_in._answer, load.measure, load.report = delayed, counted, with_bytes
    load.main()


if __name__ == "__main__":
    _run_in_its_tree(float(sys.argv.pop(1)), float(sys.argv.pop(1)))
