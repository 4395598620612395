"""Word alignment of parallel sentences: IBM Model 1 with a preference for the diagonal, as in fast_align."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import pandas as pd

from opinion.text.folding import fold_for_matching
from opinion.text.inflection import FIXED
from opinion.text.words import lemma, word_spans

Pair = tuple[Sequence[str], Sequence[str]]

ITERATIONS = 6
TENSION = 3.0
UNALIGNED = 0.08
# A few thousand sentences hold most words only once, and a shared beginning is then the best evidence there is.
COGNATE_BOOST = 8.0
AGREEMENT = 0.25


def lemmas(text: str, language: str) -> list[str]:
    """A sentence's words in dictionary form, Chinese ones simplified."""
    text = text.lower().replace("ş", "ș").replace("ţ", "ț")
    words = (text[start:end] for start, end in word_spans(text, language))
    if language == "zh":
        return [fold_for_matching(word) for word in words]
    return [word if word in FIXED[language] else lemma(word, language) for word in words]


def align(pairs: Sequence[Pair]) -> list[list[tuple[int, int]]]:
    """For each pair of word lists, the positions `(i, j)` that the models of both directions link."""
    lengths = np.array([(len(left), len(right)) for left, right in pairs])
    # One cell for each left word and right word of the same pair.
    cells = lengths.prod(axis=1)
    pair = np.repeat(np.arange(len(pairs)), cells)
    i, j = np.divmod(np.arange(cells.sum()) - (cells.cumsum() - cells)[pair], lengths[pair, 1])
    starts = lengths.cumsum(axis=0) - lengths
    left_token, right_token = starts[pair, 0] + i, starts[pair, 1] + j + lengths[:, 0].sum()

    tokens = [word for side in (0, 1) for words in pairs for word in words[side]]
    word, spellings = pd.factorize(np.array(tokens, dtype=object))
    beginning = pd.factorize(np.array([fold_for_matching(spelling)[:4] for spelling in spellings]))[0][word]
    prior = np.exp(-TENSION * np.abs((i + 0.5) / lengths[pair, 0] - (j + 0.5) / lengths[pair, 1]))
    prior[beginning[left_token] == beginning[right_token]] *= COGNATE_BOOST

    both = _posterior(word, left_token, right_token, prior) * _posterior(word, right_token, left_token, prior)
    links: list[list[tuple[int, int]]] = [[] for _ in pairs]
    for cell in np.flatnonzero(both > AGREEMENT):
        links[pair[cell]].append((int(i[cell]), int(j[cell])))
    return links


def link_counts(pairs: Sequence[Pair]) -> Counter[tuple[str, str]]:
    """How often each left word is linked to each right word."""
    return Counter(
        (left[i], right[j]) for (left, right), links in zip(pairs, align(pairs), strict=True) for i, j in links
    )


def _posterior(word: np.ndarray, source: np.ndarray, target: np.ndarray, prior: np.ndarray) -> np.ndarray:
    """For each cell, the chance that its source token gave rise to its target token, by expectation maximisation."""
    size = word.max() + 1
    entry, entries = pd.factorize(word[source] * size + word[target])
    giver = entries // size
    prior = (1 - UNALIGNED) * prior / np.bincount(target, prior)[target]
    from_nothing = UNALIGNED * (np.bincount(word) / len(word))[word[target]]
    table = np.ones(len(entries))
    for _ in range(ITERATIONS):
        weight = prior * table[entry]
        posterior = weight / (np.bincount(target, weight)[target] + from_nothing)
        counts = np.bincount(entry, posterior)
        # The added count keeps a rare word from explaining all its neighbours.
        table = counts / (np.bincount(giver, counts)[giver] + 1)
    return posterior
