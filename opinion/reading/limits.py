"""Limits far above real use, so that an outsized or booby-trapped file is refused before it fills the memory."""

from dataclasses import dataclass

from opinion.errors import OpinionError


@dataclass(frozen=True)
class Limit:
    most: int
    unit: str

    def check(self, name: str, amount: float) -> None:
        if amount > self.most:
            raise OpinionError(
                f"{name} is too large: it has more than {self.most:,} {self.unit}. Split it into smaller files."
            )


MEGABYTE = 1 << 20
FILE_SIZE = Limit(1024, "MB")
UNPACKED_SIZE = Limit(1024, "MB once unpacked")
PACKED_FILES = Limit(100_000, "files")
ROWS = Limit(5_000_000, "rows")
COLUMNS = Limit(16_384, "columns")
CELLS = Limit(50_000_000, "cells")
DOCUMENT_LENGTH = Limit(20_000_000, "characters")


def check_shape(name: str, rows: int, columns: int) -> None:
    ROWS.check(name, rows)
    COLUMNS.check(name, columns)
    CELLS.check(name, rows * columns)
