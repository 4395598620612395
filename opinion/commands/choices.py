"""The topic and engine options that `classify` and `compare` share."""

import argparse
from typing import TYPE_CHECKING

from opinion.engines import DEFAULT_ENGINE, ENGINES
from opinion.errors import OpinionError
from opinion.languages import LANGUAGES

if TYPE_CHECKING:
    from opinion.settings import Topic


def add_engine_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--engine", metavar="E", default=DEFAULT_ENGINE, help=f"one of {', '.join(ENGINES)}")


def add_choices(parser: argparse.ArgumentParser) -> None:
    add_engine_option(parser)
    parser.add_argument("--no-split", action="store_true", help="take each document as one sentence")
    add = parser.add_argument_group("topic").add_argument
    add("--topic", metavar="T", default="", help="terms separated by commas, in any language (default: everything)")
    add("--exact", action="store_true", help="use the typed terms only, without translations or related terms")
    add("--drop-term", metavar="T", action="append", default=[], help="do not use this proposed term")
    add("--exclude", metavar="T", action="append", default=[], help="leave out sentences that hold this term")
    add("--scope", choices=["sentence", "neighbours", "document"], default="sentence", help="what a mention brings in")


def topic_of(args: argparse.Namespace) -> "Topic":
    from opinion.settings import Topic

    removed = dict.fromkeys(LANGUAGES, args.drop_term) if args.drop_term else {}
    return Topic(args.topic, expand=not args.exact, removed=removed, excluded=args.exclude, scope=args.scope)


def assignments(option: str, typed: list[str]) -> list[tuple[str, str]]:
    if malformed := [item for item in typed if "=" not in item]:
        raise OpinionError(f"{option} {malformed[0]} has no equals sign. Write it as {option} KEY=VALUE.")
    return [(key, value) for key, _, value in (item.partition("=") for item in typed)]
