from pathlib import Path

import pytest

WIRE = Path(__file__).with_name("wire")


def pytest_itemcollected(item):
    if WIRE in item.path.parents:
        item.add_marker(pytest.mark.slow)
