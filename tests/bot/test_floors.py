"""What import-linter can't see: the parts that are reached through attributes."""

import ast
from pathlib import Path

import pytest

import bot.edge

EDGE = Path(bot.edge.__file__).parent
BEHIND_USE_CASES = {"database", "store", "tables", "settings", "thinker"}


def reached_through(owner, source):
    """The attributes that the code reads from anything named `owner`."""
    return {
        node.attr
        for node in ast.walk(ast.parse(source.read_text("utf-8")))
        if isinstance(node, ast.Attribute)
        and getattr(node.value, "attr", getattr(node.value, "id", "")).lstrip("_") == owner
    }


@pytest.mark.parametrize("source", sorted(EDGE.glob("handlers/*.py")), ids=lambda path: path.stem)
def test_a_handler_only_passes_the_house_on(source):
    assert "core" not in reached_through("request", source)
    assert not reached_through("house", source)


@pytest.mark.parametrize("source", sorted(EDGE.glob("delivery/*.py")), ids=lambda path: path.stem)
def test_delivery_reads_and_writes_through_use_cases(source):
    reached = reached_through("core", source) | reached_through("house", source)
    assert not reached & BEHIND_USE_CASES
