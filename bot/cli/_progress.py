"""The progress bar of a copy."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tqdm import tqdm


@contextmanager
def rows_bar(stage: str, total: int, *, hidden: bool = False) -> Iterator[Callable[[int], object]]:
    with tqdm(desc=stage, total=total, unit="row", disable=hidden) as bar:
        yield bar.update
