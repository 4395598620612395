"""A study as five plain files: in a folder while it is worked on, or in one ZIP to take elsewhere."""

import io
import json
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any

import pandas as pd
import pyarrow

from opinion.engines.base import predictions
from opinion.errors import OpinionError
from opinion.reading import Reading, Upload
from opinion.reading.sources import open_archive
from opinion.settings import Settings
from opinion.study.answers import Answered
from opinion.study.corpus import Corpus
from opinion.study.labels import Label
from opinion.study.study import Study

FORMAT_VERSION = 1
ENDING = ".opinion"
MANIFEST = "study.json"

_DAMAGE = (
    KeyError,
    ValueError,
    TypeError,
    IndexError,
    OSError,
    EOFError,
    zipfile.BadZipFile,
    zlib.error,
    pyarrow.ArrowException,
)


@dataclass(frozen=True)
class Manifest:
    format_version: int
    title: str
    settings: Settings
    labels: tuple[Label, ...]
    problems: list[str]
    notes: list[str]


@dataclass(frozen=True)
class Part:
    # The objects that the part is made from, which are replaced and never altered: the same ones, the same part.
    sources: tuple[Any, ...]
    encode: Callable[[], bytes]


def _parquet(table: pd.DataFrame) -> bytes:
    return bytes(table.to_parquet(compression="zstd", write_page_checksum=True))


def _answers_table(known: dict[tuple[str, str], Answered]) -> pd.DataFrame:
    tables = [
        answered.table.assign(chosen=engine, language=language, version=answered.version)
        for (engine, language), answered in known.items()
    ]
    return pd.concat(tables) if tables else predictions().assign(engine="", chosen="", language="", version="")


def parts_of(study: Study) -> dict[str, Part]:
    """By file name. The manifest is last, so a folder that has one has the rest."""
    corpus, reading, known = study.corpus, study.corpus.reading, study.answers.known
    manifest = Manifest(FORMAT_VERSION, study.title, study.settings, study.labels, reading.problems, reading.notes)
    return {
        "documents.parquet": Part((corpus,), lambda: _parquet(corpus.documents)),
        "set_aside.parquet": Part((corpus,), lambda: _parquet(reading.set_aside)),
        "sentences.parquet": Part((corpus,), lambda: _parquet(corpus.spans)),
        "answers.parquet": Part((known,), lambda: _parquet(_answers_table(known))),
        MANIFEST: Part((manifest.settings, manifest.labels), lambda: json.dumps(asdict(manifest), indent=1).encode()),
    }


def from_parts(name: str, read: Callable[[str], bytes]) -> Study:
    try:
        return _decode(name, read)
    except _DAMAGE as error:
        raise _damaged(name) from error


def _damaged(name: str) -> OpinionError:
    return OpinionError(f"{name} is damaged, or is not a study. Open another copy of it, or download it again.")


def _decode(name: str, read: Callable[[str], bytes]) -> Study:
    from pydantic import TypeAdapter

    def table(part: str) -> pd.DataFrame:
        return pd.read_parquet(io.BytesIO(read(f"{part}.parquet")), page_checksum_verification=True)

    description = json.loads(read(MANIFEST))
    if description["format_version"] > FORMAT_VERSION:
        raise OpinionError(f"{name} was saved by a newer version of Opinion Explorer. Update this one to open it.")
    manifest = TypeAdapter(Manifest).validate_python(description)
    reading = Reading(table("documents"), table("set_aside"), manifest.problems, manifest.notes)
    study = Study(Corpus(reading, table("sentences")), manifest.settings)
    study.labels, study.is_touched = manifest.labels, True
    for (engine, language, version), rows in table("answers").groupby(["chosen", "language", "version"]):
        study.answers.known[engine, language] = Answered(version, rows.drop(columns=["chosen", "language", "version"]))
    if not all(0 <= label.row < len(study.corpus.sentences) for label in study.labels):
        raise _damaged(name)
    return study


def to_file(study: Study) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, part in parts_of(study).items():
            archive.writestr(name, part.encode())
    return buffer.getvalue()


def from_file(upload: Upload) -> Study:
    return from_parts(upload.name, lambda part: open_archive(upload).read(part))
