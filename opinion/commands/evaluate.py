"""`opinion evaluate`: scores an engine on a file with one labelled sentence a row."""

import argparse
import json
from pathlib import Path

from opinion.commands.choices import add_engine_option
from opinion.errors import OpinionError
from opinion.languages import LANGUAGES

_TASKS = ("subjective", "author", "tone", "voice")


def add_parser(subparsers: argparse._SubParsersAction) -> None:
    parser = subparsers.add_parser("evaluate", help="score an engine on labelled sentences", description=__doc__)
    add = parser.add_argument
    add("file", metavar="FILE", type=Path)
    add_engine_option(parser)
    add("--task", choices=_TASKS, help="what the labels mean (default: from the file's name or its labels)")
    add("--language", choices=list(LANGUAGES), help="the language of every text")
    add("--text-column", metavar="C", help="guessed unless given")
    add("--label-column", metavar="C", default="label", help="default: label")
    add("--json", action="store_true", help="print JSON")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from opinion.analysis.scoring import TASKS, answers_for, score
    from opinion.api import settings_of
    from opinion.pipeline import predict
    from opinion.reading import read

    reading = read(args.file, language=args.language, text_column=args.text_column)
    rows = reading.documents
    # A column named like one of ours, such as `voice`, is read under another name.
    column = next((name for name in (args.label_column, f"input_{args.label_column}") if name in rows), None)
    if column is None or rows.empty:
        raise OpinionError(
            f"{args.file} has no texts with a “{args.label_column}” column. Name it with --label-column."
        )
    truth = rows[column].str.strip().str.lower()
    named = [task for task in _TASKS if args.file.name.startswith(f"{task}_")]
    task = args.task or max(named or _TASKS, key=lambda task: truth.isin(TASKS[task]).sum())
    if len(odd := truth[~truth.isin(TASKS[task])]):
        raise OpinionError(f"{args.file} has the label “{odd.iloc[0]}”. For {task}, use {', '.join(TASKS[task])}.")

    predicted = predict(rows.assign(quoted=False), settings_of("", args.engine))
    scores = score(truth, answers_for(task, predicted), TASKS[task], rows["document"])
    if args.json:
        figures = {name: getattr(scores, name) for name in ("macro_f1", "low", "high", "accuracy")}
        tables = {"labels": scores.by_label.to_dict("index"), "confusion": scores.confusion.to_dict("index")}
        counts = {"sentences": len(rows), "set_aside": len(reading.set_aside)}
        print(json.dumps({"task": task, "engine": args.engine} | counts | figures | tables, indent=1))
    else:
        print(f"{args.engine} on {task}. {reading.summary()}.")
        print(
            f"Macro-F1 {scores.macro_f1:.3f} (95% interval {scores.low:.3f} to {scores.high:.3f}), "
            f"accuracy {scores.accuracy:.3f}"
        )
        print(f"\n{scores.by_label.round(3)}\n\nLabels in rows, answers in columns:\n{scores.confusion}")
