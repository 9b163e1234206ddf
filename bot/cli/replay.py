"""`trucobot replay`: recorded matches in words, or their last positions as JSON."""

import json
import sys
from argparse import Namespace

from bot.cli.record_files import Failure, files_named, play_file
from bot.languages import language_of, words_in
from bot.screens.narration import story
from engine.records.replaying import Replay


def main(args: Namespace) -> int:
    french_suits = getattr(args, "french_suits", False)
    words, failed = words_in(language_of(args.language), french_suits), False
    for path in (path for named in args.files for path in files_named(named)):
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
