"""An English annotator after OpinionFinder: high-precision clue rules, and the classifier bootstrapped from them."""

import math
import zlib
from collections.abc import Sequence
from functools import cache

import pandas as pd

from opinion.engines.base import Clue, Engine, Explanation, predictions
from opinion.engines.opinionfinder.clues import TOKEN, ClueList, by_rules, signs_in_context, tokens_of, tone
from opinion.engines.opinionfinder.coverage import Coverage, Evidence, find_evidence
from opinion.errors import OpinionError
from opinion.labels import NO_POLARITY
from opinion.paths import shipped
from opinion.text.identify import language_name

CLUES = shipped("lexicons", "clues", "en.tsv")
COVERAGE = shipped("models", "opinionfinder", "coverage.json")

_RULE_WEIGHTS = {"strong clue": 1.0, "weak clue": 0.5}
_RULE_OUTCOMES = {
    True: "subjective: two strong clues or more",
    False: "objective: no strong clue, and at most one weak one",
    None: "undecided: too many clues for objective, too few for subjective",
}


class OpinionFinder:
    """With no `coverage` it is the high-precision classifier, which leaves many sentences undecided."""

    name = "opinionfinder"

    def __init__(self, clues: ClueList, coverage: Coverage | None) -> None:
        self._clues, self._coverage = clues, coverage
        self._patterns = coverage.patterns if coverage else {}

    @property
    def version(self) -> str:
        return f"{zlib.crc32(repr((self._clues, self._coverage)).encode()):08x}"

    def predict(self, texts: Sequence[str], language: str) -> pd.DataFrame:
        _require_english(language)
        rows = []
        for tokens in map(tokens_of, texts):
            entries = self._clues.match(tokens)
            subjective, probability = self._decide(find_evidence(tokens, entries, self._patterns))
            polarity = None if subjective is None else tone(tokens, entries) if subjective else NO_POLARITY
            rows.append((subjective, probability, polarity))
        return predictions(**pd.DataFrame(rows, columns=["subjective", "p_subjective", "polarity"]))

    def explain(self, text: str, language: str) -> Explanation:
        _require_english(language)
        tokens, spans = tokens_of(text), [token.span() for token in TOKEN.finditer(text)]
        entries = self._clues.match(tokens)
        signs = signs_in_context(tokens, entries)
        evidence = find_evidence(tokens, entries, self._patterns)
        weights = self._coverage.weights if self._coverage else _RULE_WEIGHTS
        found = [(feature, first, last) for feature in weights for first, last in evidence[feature]]
        heaviest = max((abs(weights[feature]) for feature, _, _ in found), default=0) or 1

        clues, marked = [], set[int]()
        for feature, first, last in found:
            if marked.isdisjoint((first, last)):
                marked.update((first, last))
                towards, note = "subjective" if weights[feature] > 0 else "fact", feature
                if (entry := entries[first]) and signs[first]:
                    towards = "positive" if signs[first] > 0 else "negative"
                    note += ", negated" if signs[first] != entry.sign else ""
                clues.append(Clue(spans[first][0], spans[last][1], towards, abs(weights[feature]) / heaviest, note))
        clues.sort(key=lambda clue: clue.start)

        strong, weak = len(evidence["strong clue"]), len(evidence["weak clue"])
        figures = {
            "Clues": f"{strong} strong, {weak} weak",
            "High-precision rules": _RULE_OUTCOMES[by_rules(strong, weak)],
        }
        if self._coverage is None:
            return Explanation(text, clues, figures)
        figures["High-coverage score"] = f"{self._coverage.log_odds(evidence):+.2f}; subjective above 0"
        steps = [
            (feature, len(places), round(len(places) * weights[feature], 2))
            for feature, places in evidence.items()
            if places
        ]
        return Explanation(text, clues, figures, pd.DataFrame(steps, columns=["evidence", "count", "subjectivity"]))

    def _decide(self, evidence: Evidence) -> tuple[bool | None, float | None]:
        if self._coverage is None:
            return by_rules(len(evidence["strong clue"]), len(evidence["weak clue"])), None
        log_odds = self._coverage.log_odds(evidence)
        return log_odds > 0, (1 + math.tanh(log_odds / 2)) / 2


def load(*, high_precision: bool = False, clues: pd.DataFrame | None = None) -> Engine:
    """The high-coverage classifier over the shipped clues, unless told otherwise. `clues` are imported ones."""
    shipped_clues, coverage = _shipped()
    return OpinionFinder(shipped_clues if clues is None else ClueList.of(clues), None if high_precision else coverage)


@cache
def _shipped() -> tuple[ClueList, Coverage]:
    return ClueList.read(CLUES), Coverage.read(COVERAGE)


def _require_english(language: str) -> None:
    if language != "en":
        raise OpinionError(
            f"The engine opinionfinder reads English, not {language_name(language)}. "
            "Choose translated to run it on translations, or papers for each language's own classifier."
        )
