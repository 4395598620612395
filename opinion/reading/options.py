from collections.abc import Sequence
from dataclasses import dataclass

from opinion.errors import OpinionError
from opinion.languages import LANGUAGES


@dataclass(frozen=True, kw_only=True)
class Options:
    """What the analyst says about a file. None leaves it to be guessed, and a column of "" means there is none."""

    language: str | None = None
    # Several text columns hold translations of each other, or parts of one document.
    text_column: str | Sequence[str] | None = None
    id_column: str | None = None
    language_column: str | None = None
    date_column: str | None = None
    source_column: str | None = None
    # "dmy" or "mdy", for dates such as 03/04/2025.
    date_order: str | None = None
    encoding: str | None = None
    separator: str | None = None
    sheet: str | None = None
    # Counted from 1, without empty rows. 0 means that there is no header.
    header_row: int | None = None

    def __post_init__(self) -> None:
        if self.language not in (None, *LANGUAGES):
            raise OpinionError(f"The language “{self.language}” is not supported. Use one of {', '.join(LANGUAGES)}.")
        if self.date_order not in (None, "dmy", "mdy"):
            raise OpinionError(f"“{self.date_order}” is not a date order. Use dmy (day first) or mdy (month first).")
        if self.separator and not (len(self.separator) == 1 and self.separator.isascii() and self.separator != '"'):
            raise OpinionError(f"“{self.separator}” cannot separate columns. Give one character, such as ; or |.")
