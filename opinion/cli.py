"""The `opinion` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from opinion.commands import app, classify, compare, evaluate, lexicon, packages, project
from opinion.errors import OpinionError


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="opinion", description="Compare opinion across languages. With no command, start the app."
    )
    app.add_options(parser)
    subparsers = parser.add_subparsers(metavar="COMMAND")
    for command in (classify, compare, evaluate, lexicon, packages, project):
        command.add_parser(subparsers)
    args = parser.parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        args.run(args)
        sys.stdout.flush()
    except OpinionError as error:
        print(f"opinion: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("opinion: interrupted.", file=sys.stderr)
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has all it wants. Python would complain again on flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return int(getattr(args, "status", 0))
