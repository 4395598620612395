"""What every engine offers."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

import pandas as pd

from opinion.table import PREDICTION_COLUMNS, PROBABILITY_COLUMNS

_TYPES = {"subjective": "boolean", "voice": "str", "polarity": "str"} | dict.fromkeys(PROBABILITY_COLUMNS, "float64")


@dataclass(frozen=True)
class Clue:
    """A stretch `text[start:end]` that moved the answer."""

    start: int
    end: int
    # What it pushes towards: positive, negative, subjective or fact. Empty for a modifier, such as a negation.
    towards: str
    # From 0 to 1, relative to the other clues of the sentence.
    strength: float
    note: str


@dataclass(frozen=True)
class Explanation:
    """Why an engine answered as it did. `text` is what it read: the sentence, or its translation."""

    text: str
    clues: list[Clue]
    # Short named findings, such as {"Subjectivity density": "0.25, above 0.10"}.
    figures: dict[str, str] = field(default_factory=dict)
    # The working, one row a step, for engines that have any.
    steps: pd.DataFrame | None = None


class Engine(Protocol):
    """Safe to share between threads. A sentence's answer never depends on the others in the call."""

    @property
    def name(self) -> str: ...

    @property
    def version(self) -> str:
        """Changes whenever the model or word lists do, so that stored answers are never mixed with new ones."""

    def predict(self, texts: Sequence[str], language: str) -> pd.DataFrame:
        """One row a text, built with `predictions`."""

    def explain(self, text: str, language: str) -> Explanation: ...


def fingerprint(*paths: Path) -> str:
    """A short version string for the contents of those of the files that exist."""
    checksum = 0
    for path in paths:
        checksum = zlib.crc32(path.read_bytes(), checksum) if path.is_file() else checksum
    return f"{checksum:08x}"


def predictions(**columns: Any) -> pd.DataFrame:
    """A typed table of `PREDICTION_COLUMNS`, in which what the engine cannot tell is missing.

    `polarity` is "none" for a fact. A row with `subjective` missing is never counted as evidence.
    """
    return pd.DataFrame(columns).reindex(columns=PREDICTION_COLUMNS).astype(_TYPES)
