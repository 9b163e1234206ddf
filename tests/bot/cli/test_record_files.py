"""Records as editors, chats and shells deliver them to `replay` and `verify`."""

import io
import json
import unicodedata
from pathlib import Path

import pytest

from engine.dealing import cut_key, first_dealer, keyed_shuffle, make_deal, seed_hash
from engine.games import GAMES
from engine.records.writing import write_deal

SEED = "ab" * 32


def open_record(cut):
    shuffle = keyed_shuffle(cut_key(SEED, [cut]))
    record = {
        "game": "cruce",
        "dealer": first_dealer(4, shuffle),
        "deals": [write_deal(make_deal(GAMES["cruce"], 4, shuffle, 1))],
        "moves": [],
        "names": ["Ana", "João", "Bia", "Zé"],
    }
    record |= {"seed": SEED, "seed_hash": seed_hash(SEED), "cuts": [cut]}
    return json.dumps(record, indent=1, ensure_ascii=False)


TEXT = open_record("coração")


def saved(data):
    Path("match.json").write_bytes(data if isinstance(data, bytes) else data.encode())
    return "match.json"


@pytest.mark.parametrize(
    "data",
    [unicodedata.normalize("NFD", TEXT), TEXT.encode("utf-16-le"), TEXT.encode("utf-32")],
    ids=["decomposed", "UTF-16 with no mark", "UTF-32"],
)
def test_an_honest_record_verifies_however_it_was_saved(trucobot, data):
    ran = trucobot("verify", saved(data))
    assert (ran.status, ran.err) == (0, "")


def test_windows_old_encoding_is_read_with_a_warning(trucobot):
    ran = trucobot("replay", saved(TEXT.encode("cp1252")))
    assert ran.status == 0
    assert "João" in ran.out
    assert "isn't in UTF-8" in ran.err


@pytest.mark.parametrize(
    "data",
    [open_record("noroc\u0103").encode("cp1250", "replace"), TEXT.encode("ascii", "replace")],
    ids=["another code page", "letters lost"],
)
def test_a_garbled_cut_doesn_t_pass_for_a_crooked_deal(trucobot, data):
    ran = trucobot("verify", saved(data))
    assert ran.status == 1
    assert "download the record again" in ran.err


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty or cut short"),
        (TEXT[:60], "empty or cut short"),
        (f"```json\n{TEXT}\n```", "backticks"),
        (f"// mine\n{TEXT}", "comment"),
        (TEXT.replace("]\n}", "],\n}"), "comma"),
        (TEXT.replace('"game"', "“game”"), "straight double quotes"),
        (TEXT.replace("\n ", "\n\u00a0"), "invisible"),
        (r"{\rtf1\ansi}", "rich text"),
    ],
    ids=lambda value: value[:8],
)
def test_a_slip_in_the_json_is_named(trucobot, data, cause):
    ran = trucobot("replay", saved(data))
    assert ran.status == 1
    assert cause in ran.err


@pytest.mark.parametrize("command", ["replay", "verify"])
def test_a_record_can_be_piped_into_a_container(trucobot, monkeypatch, command):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(TEXT.encode())))
    assert trucobot(command, "-").status == 0


def test_a_wildcard_that_the_shell_left_is_expanded(trucobot):
    for name in ("a.json", "b[1].json"):
        Path(name).write_bytes(TEXT.encode())
    ran = trucobot("replay", "--json", "*.json", "b[1].json")
    assert (ran.status, len(ran.out.splitlines())) == (0, 3)


def test_cruce_is_told_in_either_pack(trucobot):
    assert "over-knave of acorns" in trucobot("replay", saved(TEXT)).out
    assert "queen of clubs" in trucobot("replay", "--french-suits", saved(TEXT)).out
