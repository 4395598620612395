"""Word translations learnt by training/terms. A score is the chance that a use of the word means the English one."""

from functools import cache

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from opinion.paths import shipped
from opinion.translation.glosses import known_forms


def translations(english: str, language: str) -> dict[str, float]:
    """The words of a language for an English word, best first. Those of English are its near words."""
    return _look_up(language, "english", [entry.word for entry in known_forms(english, "en")], "word")


def meanings(word: str, language: str) -> dict[str, float]:
    """The English words for a foreign word, best first."""
    return _look_up(language, "word", [entry.word for entry in known_forms(word, language)], "english")


def _look_up(language: str, column: str, keys: list[str], wanted: str) -> dict[str, float]:
    pairs = _pairs(language)
    rows = pairs.filter(pc.is_in(pairs[column], pa.array(keys, pairs[column].type))).to_pylist()
    found: dict[str, float] = {}
    for row in sorted(rows, key=lambda row: -row["score"]):
        found.setdefault(row[wanted], row["score"])
    return found


@cache
def _pairs(language: str) -> pa.Table:
    return pq.ParquetFile(shipped("models", "terms", f"{language}-pairs.parquet")).read()
