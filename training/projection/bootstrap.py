"""Bootstraps the high-coverage classifier from the high-precision rules and unlabelled English."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from sklearn.naive_bayes import MultinomialNB

from opinion.engines.opinionfinder.clues import ClueList, by_rules, tokens_of
from opinion.engines.opinionfinder.coverage import FEATURES, Coverage, find_evidence, patterns_of
from opinion.text.words import lemma
from training.projection.clues import names_in

_ROUNDS = 2
_FEWEST_SENTENCES = 10
_SUBJECTIVE_SHARE, _OBJECTIVE_SHARE = 0.95, 0.15
# The part of the corpus that each round keeps as the next one's examples.
_SUREST = 0.5


def bootstrap(texts: Sequence[str], clues: ClueList) -> Coverage:
    """The rules label what they can. Each round learns patterns and Naive Bayes from the labels, then relabels."""
    tokens = [tokens_of(text) for text in texts]
    entries = [clues.match(sentence) for sentence in tokens]
    names = names_in(texts)

    def count(patterns: dict[str, str]) -> np.ndarray:
        evidence = (find_evidence(*sentence, patterns) for sentence in zip(tokens, entries, strict=True))
        return np.array([[len(found[feature]) for feature in FEATURES] for found in evidence])

    labels = {row: label for row, counts in enumerate(count({})) if (label := by_rules(*counts[:2])) is not None}
    for _ in range(_ROUNDS):
        patterns = _learn_patterns(tokens, labels, clues, names)
        counts = count(patterns)
        bayes = MultinomialNB().fit(counts[list(labels)], list(labels.values()))
        weights, prior = np.diff(bayes.feature_log_prob_, axis=0)[0], np.diff(bayes.class_log_prior_)[0]
        log_odds = counts @ weights + prior
        order, each = np.argsort(log_odds, kind="stable"), int(len(texts) * _SUREST / 2)
        labels = dict.fromkeys(order[:each], False) | dict.fromkeys(order[-each:], True)
    return Coverage(patterns, round(float(prior), 4), dict(zip(FEATURES, weights.round(4).tolist(), strict=True)))


def _learn_patterns(
    tokens: list[list[str]], labels: dict[int, bool], clues: ClueList, names: set[str]
) -> dict[str, str]:
    seen, subjective = Counter[str](), Counter[str]()
    for row, label in labels.items():
        found = {pattern for pattern, _, _ in patterns_of(tokens[row])}
        seen.update(found)
        subjective.update(found if label else ())
    patterns = {}
    for pattern, count in sorted(seen.items()):
        words = pattern.split()
        # A pattern that holds a clue would only count the clue twice.
        if (
            count >= _FEWEST_SENTENCES
            and not any(clues.match(words))
            and names.isdisjoint(lemma(word, "en") for word in words)
        ):
            if subjective[pattern] >= _SUBJECTIVE_SHARE * count:
                patterns[pattern] = "subjective pattern"
            elif subjective[pattern] <= _OBJECTIVE_SHARE * count:
                patterns[pattern] = "objective pattern"
    return patterns
