"""Paths, folders, archives and uploads, as a flat run of named files."""

import io
import os
import zipfile
from collections.abc import Container, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from opinion.errors import OpinionError
from opinion.reading import limits

DELIMITED = (".csv", ".tsv", ".tab")
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
RECORDS = (".json", ".jsonl", ".ndjson")
PROSE = (".txt", ".text", ".md", ".markdown", ".html", ".htm", ".docx", ".pdf")
ENDINGS = (*DELIMITED, *WORKBOOKS, *RECORDS, ".parquet", *PROSE, ".zip")


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes = field(repr=False)

    @property
    def ending(self) -> str:
        return PurePosixPath(self.name).suffix.lower()


Source = str | os.PathLike[str] | Upload


@contextmanager
def reporting_damage(name: str) -> Iterator[None]:
    """Each format's library fails in its own ways, and all of them mean the same to the analyst."""
    try:
        yield
    except (OpinionError, ImportError):
        raise
    except MemoryError as error:
        raise OpinionError(f"{name} does not fit in this computer's memory. Split it into smaller files.") from error
    except Exception as error:
        raise OpinionError(
            f"{name} could not be opened: it is damaged, protected by a password, or not what its name says. "
            "Open it in the program that made it and save it again."
        ) from error


def load(source: Source, name: str | None = None) -> Upload:
    if isinstance(source, Upload):
        limits.FILE_SIZE.check(source.name, len(source.data) / limits.MEGABYTE)
        return source
    path = Path(source)
    try:
        limits.FILE_SIZE.check(str(path), path.stat().st_size / limits.MEGABYTE)
        return Upload(_printable(name or path.name), path.read_bytes())
    except OSError as error:
        raise OpinionError(f"{path} could not be read: {error.strerror}. Check its name and permissions.") from error


def open_archive(upload: Upload) -> zipfile.ZipFile:
    """A ZIP, or an office file, that is safe to unpack: `zipfile` never reads past a member's declared size."""
    archive = zipfile.ZipFile(io.BytesIO(upload.data))
    limits.PACKED_FILES.check(upload.name, len(archive.infolist()))
    limits.UNPACKED_SIZE.check(upload.name, sum(member.file_size for member in archive.infolist()) / limits.MEGABYTE)
    return archive


def unpack(source: Source, problems: list[str], notes: list[str]) -> Iterator[Upload]:
    """The files in `source`, one at a time. What cannot be read, or is passed over, is added to the lists."""
    if not isinstance(source, Upload) and Path(source).is_dir():
        folder = Path(source).resolve()
        paths = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*")) if path.is_file()}
        for name in _readable(str(source), list(paths), problems, notes):
            yield from _unpack_file(paths[name], f"{folder.name}/{name}", problems, notes)
    else:
        yield from _unpack_file(source, None, problems, notes)


def _unpack_file(source: Source, name: str | None, problems: list[str], notes: list[str]) -> Iterator[Upload]:
    with collecting(problems):
        upload = load(source, name)
        if upload.ending != ".zip":
            yield upload
            return
        with reporting_damage(upload.name):
            archive = open_archive(upload)
        members = [member for member in archive.infolist() if not member.is_dir()]
        readable = set(_readable(upload.name, [member.filename for member in members], problems, notes))
        for member in members:
            if member.filename in readable:
                name = f"{upload.name}/{member.filename}"
                with collecting(problems), reporting_damage(name):
                    yield Upload(name, archive.read(member))


def _readable(container: str, names: list[str], problems: list[str], notes: list[str]) -> list[str]:
    # Hidden files, macOS's resource forks and Office's lock files are nobody's documents.
    names = [
        name
        for name in names
        if not any(part.startswith((".", "__MACOSX", "~$")) for part in PurePosixPath(name).parts)
    ]
    others = [name for name in names if not name.lower().endswith(ENDINGS)]
    if len(others) == len(names):
        problems.append(f"{container} holds no file that can be read. These kinds can: {' '.join(ENDINGS)}.")
    elif others:
        listed = ", ".join(others[:5]) + (f" and {len(others) - 5:,} more" if len(others) > 5 else "")
        notes.append(_printable(f"{container}: files of other kinds were left out: {listed}."))
    return [name for name in names if name.lower().endswith(ENDINGS)]


@contextmanager
def collecting(problems: list[str]) -> Iterator[None]:
    """One bad file does not lose the others."""
    try:
        yield
    except OpinionError as error:
        problems.append(str(error))


def unused_name(name: str, taken: Container[str]) -> str:
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name} ({number})"
    return candidate


def _printable(name: str) -> str:
    return name.encode(errors="replace").decode()
