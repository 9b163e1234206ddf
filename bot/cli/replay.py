"""`trucobot replay`: recorded matches in words, or their last positions as JSON."""

import json
import sys
from argparse import Namespace

from bot.cli.record_files import Failure, play_file
from bot.languages import language_of, words_in
from bot.screens.narration import story
from engine.records.replaying import Replay


def main(args: Namespace) -> int:
    words, failed = words_in(language_of(args.language)), False
    for path in args.files:
        played = play_file(path, Replay, words)
        failed |= isinstance(played, Failure)
        if args.json:
            print(
                json.dumps(played._asdict() if isinstance(played, Failure) else played.position())
            )
        elif isinstance(played, Failure):
            print(f"{path}: {played.error}", file=sys.stderr)
        else:
            print(f"{path}:", "\n".join(story(played, words)), end="\n\n")
    return int(failed)
