"""`opinion classify`: one row a sentence."""

import argparse
from pathlib import Path

from opinion.commands.choices import add_choices, topic_of
from opinion.commands.inputs import add_input_options, read_inputs
from opinion.commands.progress import progress_line


def add_parser(subparsers: argparse._SubParsersAction) -> None:
    parser = subparsers.add_parser("classify", help="label every sentence", description=__doc__)
    parser.add_argument("-o", "--output", metavar="OUT", type=Path, help=".csv, .xlsx, .parquet or .jsonl")
    parser.add_argument("--translate", action="store_true", help="add a column with each sentence in English")
    add_choices(parser)
    add_input_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from opinion.api import classify_in_chunks, corpus_of, settings_of
    from opinion.output.exports import check_output, write_export, write_stdout
    from opinion.output.record import describe

    if args.output:
        check_output(args.output, args.files)
    settings = settings_of(topic_of(args), args.engine)
    corpus = corpus_of(read_inputs(args), split=not args.no_split)
    chunks = classify_in_chunks(corpus, settings, progress_line())
    if args.translate:
        from opinion.output.english import with_translations

        chunks = map(with_translations, chunks)
    if not args.output:
        write_stdout(chunks)
    elif args.output.suffix.lower() == ".xlsx":
        import pandas as pd

        from opinion.study.study import Study

        table = pd.concat(chunks, ignore_index=True)
        summary = Study.of_classified(table, settings_of("", args.engine)).finding().comparison.summary()
        write_export(table, args.output, inputs=args.files, summary=summary, settings=describe(settings, corpus))
    else:
        write_export(chunks, args.output, inputs=args.files)
