"""Reading from start to finish."""

from dataclasses import dataclass, replace
from typing import Any

import pandas as pd

from opinion.errors import OpinionError
from opinion.reading.cells import Table
from opinion.reading.documents import Reading, apply_layout, combine
from opinion.reading.formats import load_table
from opinion.reading.layout import Layout, guess_layout
from opinion.reading.options import Options
from opinion.reading.pairing import paired
from opinion.reading.sources import Source, Upload, collecting, load, unpack, unused_name

_PREVIEW_ROWS = 20
# What could not be decoded, and UTF-8 that was once read as a Windows code page.
_GARBLED = "\ufffd|Ã[¡-¿]|â€|Äƒ|È[™›]|ã€‚|ï¼Œ|锟斤拷"


@dataclass(frozen=True)
class FileReading:
    # The table's first rows only.
    preview: Table
    layout: Layout
    reading: Reading


def read(*sources: Source, pair: bool = False, **options: Any) -> Reading:
    """The documents in files, folders, ZIP archives and uploads.

    `options` are the fields of `Options`. With `pair`, rows of different files that share an id are translations.
    A file that cannot be read is reported in `Reading.problems`; if none can, `OpinionError` is raised.
    """
    chosen = Options(**options)
    readings: dict[str, Reading] = {}
    problems: list[str] = []
    notes: list[str] = []
    for source in sources:
        for upload in unpack(source, problems, notes):
            name = unused_name(upload.name, readings)
            with collecting(problems):
                readings[name] = read_file(upload, name, chosen).reading
    if not readings:
        raise OpinionError("\n".join(problems) or "There is nothing to read. Give at least one file.")
    parts = list(readings.values())
    return combine(
        [paired(parts, list(readings))] if pair and len(parts) + (not problems) > 1 else parts, problems, notes
    )


def read_pasted(text: str, name: str, language: str | None = None) -> Reading:
    """Pasted text as one document, or as one for each row if it was copied from a spreadsheet."""
    return read_file(pasted(text), name, Options(language=language, encoding="utf-8")).reading


def pasted(text: str) -> Upload:
    return Upload("The pasted text", text.encode(errors="replace") or b" ")


def read_table(source: Source, **options: Any) -> pd.DataFrame:
    """One file's cells as strings, under its own headers, with "" for an empty cell."""
    table = load_table(load(source), Options(**options))
    if table.unreadable:
        raise OpinionError(f"{table.name}: row {min(table.unreadable)} is malformed. Correct or remove it.")
    return table.cells.reset_index(drop=True)


def read_file(upload: Upload, name: str, options: Options) -> FileReading:
    table = load_table(upload, options)
    layout = guess_layout(table, options)
    reading = apply_layout(table.cells, layout, name)
    if table.unreadable:
        rows = [
            (name, f"row {number}", "unreadable (malformed row)", text) for number, text in table.unreadable.items()
        ]
        malformed = pd.DataFrame(rows, columns=reading.set_aside.columns, dtype="str")
        reading.set_aside = pd.concat([reading.set_aside, malformed], ignore_index=True)
    reading.notes = [*table.notes, *layout.notes, *_doubts(reading.documents, layout, name)]
    # A copy, because a slice would keep the whole table in memory.
    first_rows = table.cells.head(_PREVIEW_ROWS).astype(object).astype("str")
    return FileReading(replace(table, cells=first_rows), layout, reading)


def _doubts(documents: pd.DataFrame, layout: Layout, name: str) -> list[str]:
    doubts = []
    if layout.doubtful_date:
        doubts.append(
            f"{name}: dates such as {layout.doubtful_date} could have the day or the month first, "
            "and stay empty until you say which (--date-order dmy or mdy)."
        )
    elif layout.date_column in layout.kept:
        typed = documents[layout.kept[layout.date_column]]
        if len(odd := typed[documents["date"].isna() & (typed != "")]):
            doubts.append(
                f"{name}: dates that were not understood stay empty: {len(odd):,}, such as “{odd.iloc[0][:40]}”."
            )
    if damaged := documents["text"].str.contains(_GARBLED).sum():
        doubts.append(f"{name}: texts with garbled characters, such as � or Ã©: {damaged:,}. Check the encoding.")
    return doubts
