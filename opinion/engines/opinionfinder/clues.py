"""Strong and weak subjectivity clues, and the high-precision rules over them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from opinion.labels import TONES
from opinion.languages.base import word_set
from opinion.text.words import lemma

# Words, and the punctuation that ends a negation's reach.
TOKEN = re.compile(r"[^\W_]+(?:[-'’][^\W_]+)*|[,;:.!?]")

_NEGATIONS = word_set("not no never nobody none nothing neither nor cannot hardly scarcely without")
_CLAUSE_ENDS = word_set(", ; : . ! ? but")
_NEGATION_REACH = 4
_SIGNS = {"positive": 1, "negative": -1}


class Entry(NamedTuple):
    strong: bool
    # Its prior polarity: 1, -1, or 0 for neither or both.
    sign: int


def tokens_of(text: str) -> list[str]:
    return [token.lower() for token in TOKEN.findall(text.replace("’", "'"))]


def is_negation(token: str) -> bool:
    return token in _NEGATIONS or token.endswith("n't")


@dataclass(frozen=True)
class ClueList:
    exact: dict[str, Entry]
    # The clues that match their inflections too.
    stemmed: dict[str, Entry]

    @classmethod
    def of(cls, table: pd.DataFrame) -> "ClueList":
        """From rows of `word`, `strength`, `stemmed` and `polarity`."""
        return cls(_entries(table), _entries(table[table["stemmed"]]))

    @classmethod
    def read(cls, path: Path) -> "ClueList":
        return cls.of(pd.read_csv(path, sep="\t", keep_default_na=False).assign(stemmed=True))

    def match(self, tokens: Iterable[str]) -> list[Entry | None]:
        return [self.exact.get(token) or self.stemmed.get(lemma(token, "en")) for token in tokens]


def _entries(table: pd.DataFrame) -> dict[str, Entry]:
    """There is no tagger, so a word listed under several parts of speech is only as sure as all of them."""
    entries: dict[str, Entry] = {}
    for word, strength, polarity in zip(table["word"], table["strength"], table["polarity"], strict=True):
        entry = Entry(strength == "strong", _SIGNS.get(polarity, 0))
        other = entries.get(word, entry)
        entries[word] = Entry(entry.strong and other.strong, entry.sign if entry.sign == other.sign else 0)
    return entries


def by_rules(strong: int, weak: int) -> bool | None:
    """Subjective with two strong clues, objective with none and at most one weak one, and otherwise undecided."""
    if strong >= 2:
        return True
    return False if strong == 0 and weak <= 1 else None


def signs_in_context(tokens: Sequence[str], entries: Sequence[Entry | None]) -> list[int]:
    """Each token's polarity, reversed within a few words after a negation."""
    signs, reach = [], 0
    for token, entry in zip(tokens, entries, strict=True):
        signs.append(0 if entry is None else -entry.sign if reach > 0 else entry.sign)
        reach = _NEGATION_REACH if is_negation(token) else 0 if token in _CLAUSE_ENDS else reach - 1
    return signs


def tone(tokens: Sequence[str], entries: Sequence[Entry | None]) -> str:
    """The side with more clues, a strong one counting double."""
    signs = signs_in_context(tokens, entries)
    balance = sum(sign * (1 + entry.strong) for sign, entry in zip(signs, entries, strict=True) if entry)
    positive, neutral, negative = TONES
    return positive if balance > 0 else negative if balance < 0 else neutral
