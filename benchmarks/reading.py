"""Reading and writing speed, in CPU seconds: `python -m benchmarks.reading DATA`."""

import io
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import docx
import pandas as pd

from opinion.analysis.copies import find_copies
from opinion.output.exports import FORMATS, export_bytes
from opinion.reading import Options, Upload, load_table, read

MEGABYTE = 1_000_000


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    def once() -> float:
        start = time.process_time()
        work()
        return time.process_time() - start

    return min(once() for _ in range(repeats))


def rows(documents: pd.DataFrame, size: int) -> pd.DataFrame:
    """About `size` bytes of CSV: real paragraphs in four languages, repeated under new ids."""
    table = documents.assign(text=documents["text"].str.split("\n")).explode("text")[
        ["language", "date", "source", "text"]
    ]
    table = table[table["text"].str.strip().str.len().between(1, 30_000)]
    count = len(table) * size // len(table.to_csv().encode())
    return table.sample(count, replace=True, random_state=0).reset_index(drop=True).rename_axis("id").reset_index()


def large_csv(documents: pd.DataFrame) -> None:
    table = rows(documents, 100 * MEGABYTE)
    upload = Upload("large.csv", table.to_csv(index=False).encode())
    bare = seconds(lambda: pd.read_csv(io.BytesIO(upload.data)), 3)
    print(f"{len(upload.data) / MEGABYTE:.0f} MB of CSV, {len(table):,} rows. pandas.read_csv: {bare:.2f} s")
    for label, work, repeats in (
        ("parsed", lambda: load_table(upload, Options()), 3),
        ("read into documents", lambda: read(upload), 3),
        ("read, identifying languages", lambda: read(upload, language_column=""), 1),
    ):
        taken = seconds(work, repeats)
        print(f"  {label:40}{taken:6.2f} s {taken / bare:5.1f} times pandas")


def files(table: pd.DataFrame) -> Iterator[Upload]:
    for format in FORMATS:
        yield Upload(f"a.{format}", export_bytes(table, format))
    yield Upload("a.json", table.to_json(orient="records").encode())
    paragraphs = table.loc[table["language"] == "en", "text"].tolist()
    for ending in ("txt", "md"):
        yield Upload(f"a.{ending}", "\n\n".join(paragraphs).encode())
    yield Upload("a.html", f"<article><p>{'</p><p>'.join(paragraphs)}</p></article>".encode())
    word, file = docx.Document(), io.BytesIO()
    for paragraph in paragraphs:
        word.add_paragraph(paragraph)
    word.save(file)
    yield Upload("a.docx", file.getvalue())


def main(data: str) -> None:
    documents = read(Path(data) / "documents").documents
    large_csv(documents)
    small, large = rows(documents, MEGABYTE // 2), rows(documents, 5 * MEGABYTE)
    print(f"{len(small):,} rows, then {len(large):,}; their English alone for running text")
    for pair in zip(files(small), files(large), strict=True):
        print(f"  read {pair[0].ending:10}", *(f"{seconds(partial(read, upload), 2):6.2f} s" for upload in pair))
    for format in FORMATS:
        print(
            f"  write .{format:8}",
            *(f"{seconds(partial(export_bytes, part, format)):6.2f} s" for part in (small, large)),
        )
    print(f"copies among {len(documents):,} whole documents: {seconds(partial(find_copies, documents)):.2f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
