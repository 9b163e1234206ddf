import json
from pathlib import Path

import pytest

from engine.records.faults import RecordError
from engine.records.reading import read_record
from engine.records.replaying import Replay

FOLDER = Path(__file__).parents[1] / "cases"
CASES = [case for file in sorted(FOLDER.glob("*.json")) for case in json.loads(file.read_text())]


def replay(record):
    return Replay(read_record(json.dumps(record).encode()))


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['game']}: {case['name']}")
def test_worked_case(case):
    expect = dict(case["expect"])
    if "move" in expect:
        with pytest.raises(RecordError) as caught:
            replay(case)
        assert caught.value.move == expect["move"]
        return
    position = replay(case).position()
    assert set(expect.pop("allows", ())) <= set(position["legal"])
    assert not set(expect.pop("forbids", ())) & set(position["legal"])
    for key, value in expect.items():
        if key in ("legal", "lulos"):
            assert sorted(position[key]) == sorted(value)
        else:
            assert position[key] == value
