"""The sentence table as CSV, XLSX, Parquet or JSON Lines, and back."""

import codecs
import io
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, TypeAlias

import pandas as pd

from opinion.errors import OpinionError
from opinion.output.formulas import escape
from opinion.storage import writing_output
from opinion.table import PROBABILITY_COLUMNS, SENTENCE_COLUMNS

if TYPE_CHECKING:
    from opinion.reading.sources import Source, Upload

FORMATS = ("csv", "xlsx", "parquet", "jsonl")
ENDINGS = tuple(f".{format}" for format in FORMATS)

Chunks: TypeAlias = pd.DataFrame | Iterable[pd.DataFrame]
Settings = Mapping[str, object]
Location = str | os.PathLike[str]

_TYPES = {"sentence": "int64", "subjective": "boolean", **dict.fromkeys(PROBABILITY_COLUMNS, "float64")}
_BOOLEANS = {
    "true": True,
    "verdadero": True,
    "adevărat": True,
    "1": True,
    "false": False,
    "falso": False,
    "fals": False,
    "0": False,
}


def export_bytes(
    sentences: pd.DataFrame, format: str, *, summary: pd.DataFrame | None = None, settings: Settings | None = None
) -> bytes:
    """A file for downloading. Only XLSX has room for the summary and the settings."""
    if format not in FORMATS:
        raise OpinionError(f"“{format}” is not an export format. Use one of {', '.join(FORMATS)}.")
    buffer = io.BytesIO()
    _write(sentences, buffer, format, summary, settings)
    return buffer.getvalue()


def check_output(path: Location, inputs: Iterable[Location], endings: Iterable[str] = ENDINGS) -> None:
    """Refuses, before any work is done, an output that could not be written or would replace an input."""
    path, endings = Path(path), [f".{ending.lstrip('.')}" for ending in endings]
    if path.suffix.lower() not in endings:
        raise OpinionError(f"{path} has no ending that can be written. End its name with one of {', '.join(endings)}.")
    if path.is_dir():
        raise OpinionError(f"{path} is a folder. Give the name of a file.")
    if not path.parent.is_dir():
        raise OpinionError(
            f"{path} cannot be written, because the folder {path.parent} does not exist. Create it first."
        )
    if not os.access(path.parent, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
        raise OpinionError(f"{path} cannot be written: permission is denied. Choose another name or folder.")
    for source in map(Path, inputs) if path.exists() else ():
        if source.exists() and (source.samefile(path) or source.resolve() in path.resolve().parents):
            raise OpinionError(f"{path} is also an input, and would be overwritten. Choose another name.")


def write_export(
    sentences: Chunks,
    path: Location,
    *,
    inputs: Iterable[Location],
    summary: pd.DataFrame | None = None,
    settings: Settings | None = None,
) -> None:
    """Writes the format that `path` ends with, whole or not at all. Chunks have the columns of the first."""
    path = Path(path)
    check_output(path, inputs)
    with writing_output(path) as unfinished, unfinished.open("wb") as file:
        _write(sentences, file, path.suffix.lower()[1:], summary, settings)


def write_stdout(chunks: Chunks) -> None:
    """CSV with the raw text, in UTF-8 whatever the terminal's encoding."""
    sys.stdout.flush()
    _write_csv(_uniform(chunks), sys.stdout.buffer)


def read_classified(source: "Source") -> pd.DataFrame | None:
    """The typed sentence table in one of our exports. None for any other file."""
    from opinion.reading import Options, load_table
    from opinion.reading.sources import Upload, load

    name = source.name if isinstance(source, Upload) else os.fspath(source)
    try:
        if not name.lower().endswith(ENDINGS) or not _mentions_predictions(upload := load(source)):
            return None
        table = load_table(upload, Options())
    except OpinionError:
        # Reading it as documents reports the same fault, among any others.
        return None
    cells = table.cells.reset_index(drop=True)
    if not set(SENTENCE_COLUMNS) <= set(cells.columns):
        return None
    if table.unreadable:
        raise OpinionError(f"{name}: row {min(table.unreadable)} is damaged. Correct or remove it, or export again.")
    for column in ("voice", "polarity", "engine", "date", *_TYPES):
        cells[column] = cells[column].mask(cells[column] == "")
    for column, kind in _TYPES.items():
        typed = cells[column].str.lower().map(_BOOLEANS) if kind == "boolean" else cells[column].str.replace(",", ".")
        try:
            if (typed.isna() != cells[column].isna()).any():
                raise ValueError(column)
            cells[column] = typed.astype(kind)
        except (ValueError, TypeError) as error:
            raise OpinionError(
                f"{name}: the column “{column}” has been changed, and cannot be read. Export again."
            ) from error
    return cells


def _mentions_predictions(upload: "Upload") -> bool:
    """A quick look, which spares most other files from being parsed twice."""
    if upload.ending != ".xlsx":
        return b"p_subjective" in upload.data
    from opinion.reading.sources import open_archive, reporting_damage

    with reporting_damage(upload.name):
        archive = open_archive(upload)
        return any(b"p_subjective" in archive.open(member).read(1 << 20) for member in archive.namelist())


def _uniform(chunks: Chunks) -> Iterator[pd.DataFrame]:
    """At least one chunk, and all with the same columns."""
    remaining = iter([chunks] if isinstance(chunks, pd.DataFrame) else chunks)
    first = next(remaining, pd.DataFrame(columns=SENTENCE_COLUMNS, dtype="str").astype(_TYPES))
    for chunk in chain([first], remaining):
        chunk = chunk[first.columns]
        # Single precision would be written with a tail of meaningless digits.
        single = {column: chunk[column].astype("str").astype("float64") for column in chunk.select_dtypes("float32")}
        yield chunk.assign(**single)


def _write(
    chunks: Chunks, file: BinaryIO, format: str, summary: pd.DataFrame | None, settings: Settings | None
) -> None:
    uniform = _uniform(chunks)
    if format == "csv":
        # Without the mark, Excel takes the file to be in the computer's own code page.
        file.write(codecs.BOM_UTF8)
        _write_csv(map(escape, uniform), file)
    elif format == "jsonl":
        for chunk in uniform:
            if len(chunk):
                file.write(chunk.to_json(orient="records", lines=True, force_ascii=False).encode())
    elif format == "parquet":
        _write_parquet(uniform, file)
    else:
        from opinion.output.workbook import write_workbook

        write_workbook(uniform, file, summary, settings)


def _write_csv(chunks: Iterable[pd.DataFrame], file: BinaryIO) -> None:
    for number, chunk in enumerate(chunks):
        file.write(chunk.to_csv(index=False, header=number == 0, lineterminator="\r\n").encode())
        file.flush()


def _write_parquet(chunks: Iterator[pd.DataFrame], file: BinaryIO) -> None:
    import pyarrow as pa
    from pyarrow import parquet

    def typed(chunk: pd.DataFrame) -> pa.Table:
        """A column that is empty in one chunk must have the same type as in the next."""
        untyped = dict.fromkeys(chunk.select_dtypes(["object", "category", "str"]), "str")
        known = {column: _TYPES.get(column, "str") for column in SENTENCE_COLUMNS if column in chunk}
        return pa.Table.from_pandas(chunk.astype(untyped | known), preserve_index=False)

    first = typed(next(chunks))
    with parquet.ParquetWriter(file, first.schema, compression="zstd") as writer:
        for table in chain([first], map(typed, chunks)):
            writer.write_table(table.cast(first.schema))
