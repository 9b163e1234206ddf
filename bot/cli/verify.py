"""`trucobot verify`: an open record's hash, deals and moves."""

import sys
from argparse import Namespace

from bot.cli.record_files import Failure, play_file
from bot.languages import language_of, words_in
from engine.records.verifying import verify


def main(args: Namespace) -> int:
    words = words_in(language_of(args.language))
    played = play_file(args.file, verify, words)
    if isinstance(played, Failure):
        print(f"{args.file}: {played.error}", file=sys.stderr)
        return 1
    record = played.record
    shown_hash, cuts = record.document["seed_hash"], record.document.get("cuts")
    print(words("record-verified", deals=played.deals, moves=len(record.moves), hash=shown_hash))
    print(words("record-cuts", words=", ".join(cuts)) if cuts else words("record-uncut"))
    if not played.state.winners:
        print(words("record-unfinished"))
    return 0
