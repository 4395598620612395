"""The input options that the commands share."""

import argparse
import sys
from dataclasses import fields
from typing import TYPE_CHECKING

from opinion.errors import OpinionError
from opinion.languages import LANGUAGES
from opinion.text.terminal import printable

if TYPE_CHECKING:
    from opinion.reading import Reading

_LISTED_ROWS = 5


def add_input_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a table, a document, a ZIP archive or a folder")
    group = parser.add_argument_group("input", 'Each is guessed unless given. A column of "" means that there is none.')
    add = group.add_argument
    add("--language", choices=list(LANGUAGES), help="the language of every text")
    add("--text-column", metavar="C", action="append", help="give it twice for a text and its translation")
    add("--id-column", metavar="C", help="rows that share an id are one document")
    add("--language-column", metavar="C", help="the column that gives each text's language")
    add("--date-column", metavar="C", help="the column that gives each text's date")
    add("--source-column", metavar="C", help="the column that gives each text's outlet or author")
    add("--date-order", choices=["dmy", "mdy"], help="whether 03/04/2025 has the day or the month first")
    add("--encoding", metavar="E", help="such as utf-8, gb18030, big5, cp1250 or cp1252")
    add("--separator", metavar="S", type=_separator, help="between a text file's columns: one character, or tab")
    add("--sheet", metavar="NAME", help="the sheet of a workbook")
    add("--header-row", metavar="N", type=int, help="counted from 1 without empty rows; 0 for no header")
    add("--pair", action="store_true", help="the files are translations of each other, matched by id")


def read_inputs(args: argparse.Namespace) -> "Reading":
    """Reads the files and accounts for every row on standard error.

    A bad file among good ones sets `args.status` to 1: the command finishes with the rest, then exits with that.
    """
    from opinion.reading import Options, read

    reading = read(*args.files, pair=args.pair, **{field.name: getattr(args, field.name) for field in fields(Options)})
    listed = reading.set_aside.head(_LISTED_ROWS)
    lines = [*reading.problems, *reading.notes, f"{reading.summary()}."]
    lines += [f"  skipped {row.file}, document {row.document}: {row.reason}" for row in listed.itertuples()]
    if len(reading.set_aside) > len(listed):
        lines.append(f"  and {len(reading.set_aside) - len(listed):,} more")
    for line in lines:
        print(printable(line), file=sys.stderr)
    if reading.documents.empty:
        raise OpinionError(
            f"{', '.join(map(str, args.files))}: no text in a supported language was found. "
            "Name the column with --text-column, or the language with --language."
        )
    if reading.problems:
        args.status = 1
    return reading


def _separator(value: str) -> str:
    return "\t" if value in ("tab", "\\t") else value
