"""A trained classifier as a table of word weights, which Naive Bayes and a linear SVM both reduce to."""

import json
import zipfile
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat
from pathlib import Path

import numpy as np

from opinion.errors import OpinionError
from opinion.projection.features import words_of
from opinion.storage import replacing

_FORMAT = 1


@dataclass(frozen=True, eq=False)
class WordWeights:
    language: str
    # How it was made, for the user.
    origin: str
    words: list[str]
    # Shapes (words, outputs) and (outputs,). The first output is the log odds of subjective. The logits of
    # `TONES` follow, if the corpus had polarity.
    weights: np.ndarray
    bias: np.ndarray

    @property
    def has_tone(self) -> bool:
        return len(self.bias) > 1

    @cached_property
    def rows(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.words)}

    @cached_property
    def _columns(self) -> np.ndarray:
        """The weights by output, each ending with a zero for unknown words."""
        return np.pad(self.weights.T.astype(np.float64), [(0, 0), (0, 1)])

    def scores(self, texts: Sequence[str]) -> np.ndarray:
        """Shape (texts, outputs)."""
        rows: list[int] = []
        counts = []
        for text in texts:
            words = words_of(text, self.language)
            rows += map(self.rows.get, words, repeat(-1))
            counts.append(len(words))
        found, owners = np.array(rows, dtype=np.intp), np.repeat(np.arange(len(counts)), counts)
        # Half-precision weights add up exactly in double precision, so the order of a set cannot show.
        sums = [np.bincount(owners, column[found], len(counts)) for column in self._columns]
        return np.column_stack(sums) + self.bias

    def save(self, path: Path) -> None:
        about = {"format": _FORMAT, "language": self.language, "origin": self.origin, "words": self.words}
        packed = np.frombuffer(json.dumps(about, ensure_ascii=False).encode(), np.uint8)
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as unfinished, unfinished.open("wb") as file:
            np.savez_compressed(file, about=packed, weights=self.weights, bias=self.bias)

    @classmethod
    def load(cls, path: Path) -> "WordWeights":
        try:
            with path.open("rb") as file, np.load(file) as stored:
                about = json.loads(stored["about"].tobytes())
                if about["format"] != _FORMAT:
                    raise OpinionError(f"{path} is from another version. Build it again with `opinion project`.")
                return cls(about["language"], about["origin"], about["words"], stored["weights"], stored["bias"])
        except (EOFError, KeyError, OSError, TypeError, ValueError, zipfile.BadZipFile, zlib.error) as error:
            raise OpinionError(f"{path} is damaged, or is no model. Build it again with `opinion project`.") from error
