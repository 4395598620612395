"""Files are written whole or not at all."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from opinion.errors import OpinionError


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a temporary path to write, which becomes `path` only if the block finishes."""
    unfinished = path.with_name(f".{uuid.uuid4().hex}{path.suffix}.partial")
    try:
        yield unfinished
        with unfinished.open("rb+") as written:
            os.fsync(written.fileno())
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


@contextmanager
def writing_output(path: Path) -> Iterator[Path]:
    """As `replacing`, for a file that the user named."""
    try:
        with replacing(path) as unfinished:
            yield unfinished
    except OSError as error:
        raise OpinionError(
            f"{path} could not be written: {error.strerror}. Close it if it is open, or choose another place."
        ) from error
