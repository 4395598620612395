"""The high-coverage classifier: Naive Bayes over counts of clues, learnt patterns and word classes."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from opinion.engines.opinionfinder.clues import Entry
from opinion.languages.base import word_set

FEATURES = (
    "strong clue",
    "weak clue",
    "subjective pattern",
    "objective pattern",
    "pronoun",
    "modal",
    "adverb",
    "number",
)
_PRONOUNS = word_set("i me my we us our you your he him his she her they them their it i'm we're it's")
_MODALS = word_set("can cannot could may might must ought shall should would can't couldn't shouldn't wouldn't")

# For each of `FEATURES`, the first and last token of every occurrence.
Evidence = dict[str, list[tuple[int, int]]]


def patterns_of(tokens: Sequence[str]) -> list[tuple[str, int, int]]:
    """Words and word pairs, with their first and last token. They stand in for a parser's extraction patterns."""
    words = [(token, place, place) for place, token in enumerate(tokens) if token[0].isalpha()]
    return words + [
        (f"{one} {two}", first, last) for (one, first, _), (two, last, _) in pairwise(words) if last == first + 1
    ]


@dataclass(frozen=True)
class Coverage:
    # Each pattern's feature: "subjective pattern" or "objective pattern".
    patterns: dict[str, str]
    # Log odds of subjective: to start with, and for each occurrence of a feature.
    prior: float
    weights: dict[str, float]

    @classmethod
    def read(cls, path: Path) -> "Coverage":
        return cls(**json.loads(path.read_bytes()))

    def log_odds(self, evidence: Evidence) -> float:
        return self.prior + sum(self.weights[feature] * len(found) for feature, found in evidence.items())


def find_evidence(tokens: Sequence[str], entries: Sequence[Entry | None], patterns: dict[str, str]) -> Evidence:
    evidence: Evidence = {feature: [] for feature in FEATURES}
    for place, (token, entry) in enumerate(zip(tokens, entries, strict=True)):
        if feature := _feature(token, entry):
            evidence[feature].append((place, place))
    for pattern, first, last in patterns_of(tokens):
        if pattern in patterns:
            evidence[patterns[pattern]].append((first, last))
    return evidence


def _feature(token: str, entry: Entry | None) -> str | None:
    if entry:
        return "strong clue" if entry.strong else "weak clue"
    if token in _PRONOUNS:
        return "pronoun"
    if token in _MODALS:
        return "modal"
    if token[0].isdigit():
        return "number"
    return "adverb" if token.endswith("ly") else None
