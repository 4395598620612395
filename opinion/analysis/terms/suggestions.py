"""Suggests topics that all sides discuss."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache

import numpy as np
import pandas as pd

from opinion.analysis.concordance import Concordance
from opinion.analysis.terms.concepts import Concept, concept_of, concepts
from opinion.analysis.terms.proposals import propose_terms
from opinion.paths import shipped
from opinion.text.inflection import function_words
from opinion.translation.glosses import known_forms

MOST_TOPICS = 8
# Countries and organisations would otherwise fill the list.
MOST_NAMES = 2
# Sentences read from each side in each language.
SAMPLE = 2500
LEAST_SENTENCES = 2
# A word outside the concept list must be this many times commoner than usual, on every side.
LEAST_KEYNESS = 8
MOST_KEYWORDS = 6


def suggest_topics(concordances: Mapping[str, Concordance], sides: Mapping[str, np.ndarray] | None = None) -> list[str]:
    """English topics, by their share of the side that discusses them least, with names last.

    `sides` gives each language's sentences their side's name. By default each language is a side.
    """
    samples, names = {}, []
    for language, concordance in concordances.items():
        side = pd.Series(sides[language] if sides else language, index=range(len(concordance.texts))).dropna()
        kept = side.sample(frac=1, random_state=0).groupby(side).head(SAMPLE).sort_index()
        if len(kept):
            samples[language] = Concordance(concordance.texts.iloc[kept.index], language)
            names += kept.tolist()
    if not names:
        return []
    side = pd.factorize(pd.Series(names))[0]

    def holding(terms: Mapping[str, list[str]]) -> np.ndarray:
        return np.concatenate([_holding(terms[language], sample) for language, sample in samples.items()])

    found = {name: holding(_unambiguous(concept)) for name, concept in concepts().items()}
    for word in _keywords(samples):
        chosen = [proposal for proposal in propose_terms([word], samples) if proposal.chosen]
        found[word] = holding({code: [word, *(p.term for p in chosen if p.language == code)] for code in samples})
    counts = {topic: np.bincount(side, held) for topic, held in found.items()}
    shares = {topic: (n / np.bincount(side)).min() for topic, n in counts.items() if n.min() >= LEAST_SENTENCES}

    topics: list[str] = []
    for topic in sorted(shares, key=lambda topic: -shares[topic]):
        repeats = any((found[topic] & found[other]).sum() > 0.7 * found[topic].sum() for other in topics)
        if not repeats and (topic.islower() or sum(not other.islower() for other in topics) < MOST_NAMES):
            topics.append(topic)
    return sorted(topics[:MOST_TOPICS], key=lambda topic: not topic.islower())


@cache
def nouns() -> frozenset[str]:
    return frozenset(pd.read_parquet(shipped("models", "terms", "en-words.parquet")).query("noun")["word"])


def _holding(terms: list[str], concordance: Concordance) -> np.ndarray:
    return np.any([np.zeros(len(concordance.texts), dtype=bool), *map(concordance.matches, terms)], axis=0)


def _unambiguous(concept: Concept) -> dict[str, list[str]]:
    return {language: [term for term in terms if len(term) > 1] or terms for language, terms in concept.terms.items()}


def _keywords(samples: Mapping[str, Concordance]) -> Iterator[str]:
    """English nouns outside the concept list whose words are unusually common in every language."""
    rates = []
    for language, sample in samples.items():
        rate: Counter[str] = Counter()
        total = sample.vocabulary.total()
        for word, count in sample.vocabulary.most_common(300):
            if word in function_words(language) or not (entries := known_forms(word, language)):
                continue
            if count / total * 1e6 >= LEAST_KEYNESS * sum(entry.per_million for entry in entries):
                rate[entries[0].word if language == "en" else entries[0].gloss] += round(count / total * 1e6)
        rates.append(rate)
    shared = rates[0]
    for rate in rates[1:]:
        shared &= rate
    yield from [word for word, _ in shared.most_common() if word in nouns() and not concept_of(word, "en")][
        :MOST_KEYWORDS
    ]
