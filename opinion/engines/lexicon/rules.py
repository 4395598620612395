"""The paper's systems, as data over one decision."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from opinion.labels import NO_POLARITY


class Scope(StrEnum):
    """How far a negation reaches."""

    ONE_WORD = "1 word"
    TWO_WORDS = "2 words"
    DEPENDENCY = "dependency"


class Tally(NamedTuple):
    """All that the decision needs to know of a sentence. Negativity is zero or less, as in the paper."""

    density: float = 0.0
    operators: int = 0
    positivity: int = 0
    negativity: int = 0


@dataclass(frozen=True, kw_only=True)
class Rules:
    negation: Scope = Scope.ONE_WORD
    # A sentence is strongly subjective with an opinion operator, or with at least this share of opinion words.
    density: float = 0.5
    # Any other is subjective if either sum reaches this, provided that their total is 0 or beyond `margin`.
    strong_polarity: int | None = None
    margin: int = 0
    # An unknown Chinese word counts if its characters lean at least this far, on a scale of 0 to 1.
    orientation: float | None = None
    # The polarity of a strongly subjective sentence whose sums cancel.
    tie: str = "neutral"
    reads_words: bool = True

    def __post_init__(self) -> None:
        # A scope may be given by its value, such as "2 words".
        object.__setattr__(self, "negation", Scope(self.negation))

    def is_strong(self, tally: Tally) -> bool:
        return tally.operators > 0 or tally.density >= self.density

    def polarity(self, tally: Tally) -> str:
        """Positive, negative or neutral for a subjective sentence, and `NO_POLARITY` for any other."""
        total = tally.positivity + tally.negativity
        sign = "positive" if total > 0 else "negative"
        if self.is_strong(tally):
            return sign if total else self.tie
        if self.strong_polarity is None or max(tally.positivity, -tally.negativity) < self.strong_polarity:
            return NO_POLARITY
        if total == 0:
            return "neutral"
        return sign if abs(total) > self.margin else NO_POLARITY


B0 = Rules(reads_words=False, density=0.0, tie="negative")
B1 = Rules()
A5B1 = replace(B1, strong_polarity=4)
W3B1 = replace(B1, orientation=0.8)
W6B1 = replace(W3B1, negation=Scope.TWO_WORDS)
W7B1 = replace(W3B1, negation=Scope.DEPENDENCY)
B2 = replace(B1, tie="negative")
C2B2 = replace(B2, strong_polarity=4, margin=4)
C3B2 = replace(B2, negation=Scope.DEPENDENCY)
C6B2 = replace(B2, negation=Scope.TWO_WORDS)

PAPER_VARIANTS = {
    "B0": B0,
    "B1": B1,
    "A5B1": A5B1,
    "W3B1": W3B1,
    "W6B1": W6B1,
    "W7B1": W7B1,
    "B2": B2,
    "C2B2": C2B2,
    "C3B2": C3B2,
    "C6B2": C6B2,
}

# The best on the dev split: python -m training.lexicon.tune DATA
DEFAULT = "Default"
_TUNED = replace(A5B1, strong_polarity=1)
_TUNED_DENSITY = {"en": 0.03, "zh": 0.15, "ro": 0.05, "es": 0.03}

VARIANTS = {DEFAULT: {language: replace(_TUNED, density=density) for language, density in _TUNED_DENSITY.items()}} | {
    name: dict.fromkeys(_TUNED_DENSITY, rules) for name, rules in PAPER_VARIANTS.items()
}
