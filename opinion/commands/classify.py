"""`opinion classify`: one row a sentence."""

import argparse
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from opinion.commands.choices import add_choices, topic_of
from opinion.commands.inputs import add_input_options, read_inputs
from opinion.output.progress import progress_line

if TYPE_CHECKING:
    import pandas as pd

    from opinion.reading import Reading
    from opinion.settings import Settings


def add_parser(subparsers: argparse._SubParsersAction) -> None:
    parser = subparsers.add_parser("classify", help="label every sentence", description=__doc__)
    parser.add_argument("-o", "--output", metavar="OUT", type=Path, help=".csv, .xlsx, .parquet or .jsonl")
    parser.add_argument("--translate", action="store_true", help="add a column with each sentence in English")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="classify on the workers of this Dask scheduler")
    add_choices(parser)
    add_input_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from opinion.api import settings_of
    from opinion.batch.chunks import classify_in_chunks, in_this_process
    from opinion.batch.cluster import on_cluster
    from opinion.batch.resume import resumable
    from opinion.output.exports import check_output
    from opinion.pipeline import engine_versions

    if args.output:
        check_output(args.output, args.files)
    settings = settings_of(topic_of(args), args.engine)
    reading = read_inputs(args)
    with ExitStack() as stack:
        predictor = in_this_process(settings)
        versions = (
            engine_versions(settings, reading.documents["language"].unique()) if args.scheduler or args.output else {}
        )
        if args.scheduler:
            predictor = stack.enter_context(on_cluster(args.scheduler, settings, versions))
        if args.output:
            predictor = stack.enter_context(resumable(predictor, args.output, versions))
        chunks = classify_in_chunks(
            reading.documents, settings, split=not args.no_split, predictor=predictor, progress=progress_line()
        )
        _write(chunks, args, settings, reading)


def _write(
    chunks: Iterator["pd.DataFrame"], args: argparse.Namespace, settings: "Settings", reading: "Reading"
) -> None:
    from opinion.output.exports import write_export, write_stdout

    if args.translate:
        from opinion.output.english import with_translations

        chunks = map(with_translations, chunks)
    if not args.output:
        write_stdout(chunks)
    elif args.output.suffix.lower() == ".xlsx":
        import pandas as pd

        from opinion.api import compare, corpus_of
        from opinion.output.record import describe

        table = pd.concat(chunks, ignore_index=True)
        summary, record = (
            compare(table).comparison.summary(),
            describe(settings, corpus_of(reading, split=not args.no_split)),
        )
        write_export(table, args.output, inputs=args.files, summary=summary, settings=record)
    else:
        write_export(chunks, args.output, inputs=args.files)
