"""`trucobot try`, driven as its page drives it."""

import json
import subprocess
import sys
import time
from datetime import datetime
from urllib.request import ProxyHandler, Request, build_opener

import pytest

PATIENCE = 30


def serve():
    command = [sys.executable, "-m", "bot", "try", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as preview:
        try:
            yield preview.stdout.readline().split()[-1]
        finally:
            preview.terminate()


address = pytest.fixture(serve, scope="module", name="address")
own_address = pytest.fixture(serve, name="own_address")


def parts(part):
    if isinstance(part, dict):
        yield part
        part = list(part.values())
    if isinstance(part, list):
        for child in part:
            yield from parts(child)


class Tab:
    """Like the page, it acts on what it last read."""

    def __init__(self, address, person):
        self.root, self.capability = address.split("#")
        self.page, self.sequence = "", 0
        viewer = self._ask("api/pages", {})["viewers"][person]["id"]
        self.seen = self._ask("api/pages", {"viewer_id": viewer})
        self.page = self.seen["context"]["id"]

    def _ask(self, path, body=None):
        headers = {"X-Simcord-Capability": self.capability, "X-Simcord-Context": self.page}
        headers["Content-Type"] = "application/json"
        data = None if body is None else json.dumps(body).encode()
        request = Request(self.root + path, data, headers)
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
            return json.load(response)

    def read(self):
        self.seen = self._ask("api/state")
        return json.dumps(self.seen["messages"], ensure_ascii=False)

    def comes_to_show(self, text):
        deadline = time.monotonic() + PATIENCE
        while text not in self.read() and time.monotonic() < deadline:
            time.sleep(0.1)
        return text in self.read()

    def act(self, kind, **body):
        receipt = self._ask(
            "api/action",
            body
            | {"kind": kind, "protocol_version": 3, "request_id": str(time.monotonic())}
            | {"sequence": self.sequence + 1, "generation": self.seen["context"]["generation"]}
            | {"bot_generation": self.seen["botGeneration"]}
            | {"published_revision": self.seen["publishedRevision"]},
        )
        self.sequence = receipt["expectedSequence"]
        return not receipt["rejected"]

    def tap(self, label):
        key = [p for p in parts(self.seen["messages"]) if p.get("label") == label][-1][
            "control_key"
        ]
        return self.act("click", control_key=key, target_id=key.split(":")[1])


def test_another_person_s_tab_shows_a_move_by_itself(address):
    ana, joao = Tab(address, 0), Tab(address, 1)
    assert "João" not in ana.read()
    assert joao.tap("Join")
    assert ana.comes_to_show("João")


def test_a_tap_counts_though_something_else_has_changed_since_the_page_was_read(address):
    ana, lucia = Tab(address, 0), Tab(address, 2)
    assert ana.act("send_message", content="anyone?")
    assert lucia.tap("Join")
    assert lucia.comes_to_show("Lucía")


def test_waits_are_counted_from_the_present_after_an_idle_spell(address):
    ana = Tab(address, 0)
    time.sleep(1.5)
    ana.read()
    assert ana.act("send_message", content="still here")
    ana.read()
    newest = ana.seen["messages"][ana.seen["timeline"][-1]]["timestamp"]
    now = ana.seen["profile"]["presentationTime"]
    assert datetime.fromisoformat(now) >= datetime.fromisoformat(newest)


def test_a_tap_never_lands_on_the_button_that_took_its_place(own_address):
    ana, stefan = Tab(own_address, 0), Tab(own_address, 3)
    assert ana.tap("Start")
    assert ana.comes_to_show("My hand")
    assert not stefan.tap("Join")
