"""Fails if a public name or argument of a released commit is gone.

python -m scripts.released_api COMMIT...
"""

import subprocess
import sys
from collections.abc import Iterator
from io import BytesIO
from tarfile import TarFile
from tempfile import TemporaryDirectory

import griffe

_PACKAGES = ("bot", "cards_art", "engine")


def _loaded(folder: str) -> list[griffe.Object | griffe.Alias]:
    loader = griffe.GriffeLoader(search_paths=[folder], allow_inspection=False)
    packages = [loader.load(name, try_relative_path=False) for name in _PACKAGES]
    loader.resolve_aliases(external=False)
    return packages


def _breaks(released: str, present: str) -> Iterator[str]:
    for old, new in zip(_loaded(released), _loaded(present), strict=True):
        for breakage in griffe.find_breaking_changes(old, new):
            # Griffe compares the text of an assignment, even one in `__init__`.
            if breakage.kind is not griffe.BreakageKind.ATTRIBUTE_CHANGED_VALUE:
                yield breakage.explain()


def _main() -> int:
    found: list[str] = []
    for commit in sys.argv[1:]:
        archive = subprocess.check_output(["git", "archive", commit, *_PACKAGES])
        with TemporaryDirectory() as folder:
            TarFile(fileobj=BytesIO(archive)).extractall(folder)
            found += _breaks(folder, ".")
    print("\n".join(found) or "Every released name is still there.")
    return bool(found)


if __name__ == "__main__":
    sys.exit(_main())
