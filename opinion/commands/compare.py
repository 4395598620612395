"""`opinion compare`: the shares of each side, their differences and a verdict."""

import argparse
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from opinion.commands.choices import add_choices, assignments, topic_of
from opinion.commands.inputs import add_input_options, read_inputs
from opinion.errors import OpinionError
from opinion.output.progress import progress_line

if TYPE_CHECKING:
    from opinion.study.study import Study

ANALYSES = (
    "terms",
    "topics",
    "usual",
    "make-up",
    "actors",
    "words",
    "quotations",
    "time",
    "holders",
    "pairs",
    "documents",
)


def add_parser(subparsers: argparse._SubParsersAction) -> None:
    parser = subparsers.add_parser("compare", help="say whether the sides differ", description=__doc__)
    add = parser.add_argument
    add("--json", action="store_true", help="print JSON")
    add("--report", metavar="OUT", type=Path, help="write the briefing, as .html or .docx")
    add("--show", choices=[*ANALYSES, "all"], action="append", default=[], help="print this analysis too")
    add("--breakdown", metavar="COLUMN", action="append", default=[], help="print each side's shares by this column")
    add = parser.add_argument_group("sides").add_argument
    add("--by", metavar="COLUMN", default="language", help="any column, file or year (default: language)")
    add("--side", metavar="VALUE", action="append", default=[], help="compare only the sides given")
    add("--name", metavar="SIDE=NAME", action="append", default=[], help="what to call a side")
    add("--keep", metavar="COLUMN=VALUE", action="append", default=[], help="count only documents with these values")
    add("--opinions", choices=["both", "author", "reported"], default="both", help="whose opinions count")
    add("--calls-to-action", action="store_true", help="count only sentences that say what should be done")
    add("--equal-weight", action="store_true", help="weigh each document equally, instead of each sentence")
    add("--count-copies", action="store_true", help="count every copy of a long text")
    add_choices(parser)
    add_input_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from opinion.output import console
    from opinion.output.exports import check_output

    if args.report:
        check_output(args.report, args.files, (".html", ".docx"))
    finding = _study(args).finding(progress_line())
    if copies := len(finding.selection.copies):
        print(f"Copies of other documents, left out: {copies:,}. --count-copies counts them.", file=sys.stderr)
    tables = {name: console.analysis(finding, name) for name in (ANALYSES if "all" in args.show else args.show)}
    tables |= {f"by {column}": finding.breakdown(column) for column in args.breakdown}
    if args.report:
        from opinion.output.briefing import write_briefing

        write_briefing(finding, args.report)
    if args.json:
        records = {name: json.loads(table.to_json(orient="records")) for name, table in tables.items()}
        print(json.dumps(finding.to_dict() | ({"analyses": records} if records else {}), ensure_ascii=False, indent=1))
    else:
        print(console.as_text(finding, tables))


def _study(args: argparse.Namespace) -> "Study":
    import pandas as pd

    from opinion.api import settings_of, study_of
    from opinion.output.exports import read_classified

    keep: dict[str, list[str]] = {}
    for column, value in assignments("--keep", args.keep):
        keep.setdefault(column, []).append(value)
    switches = {
        name: getattr(args, name) for name in ("by", "opinions", "calls_to_action", "equal_weight", "count_copies")
    }
    names = dict(assignments("--name", args.name))
    settings = settings_of(topic_of(args), args.engine, sides=args.side, names=names, keep=keep, **switches)

    tables = {file: read_classified(file) for file in args.files}
    if all(table is None for table in tables.values()):
        return study_of(read_inputs(args), settings, split=not args.no_split)
    if raw := [file for file, table in tables.items() if table is None]:
        raise OpinionError(f"{raw[0]} is not classified, and other files are. Run `opinion classify` on it first.")
    print("The sentences are already classified, and their labels are used as they are.", file=sys.stderr)
    return study_of(pd.concat(tables.values(), ignore_index=True), settings)
