"""CC-CEDICT read backwards, which also finds compounds: 防洪 is "flood control"."""

import re
from collections.abc import Iterator
from functools import cache

from opinion.analysis.terms.spelling import common_start
from opinion.text.inflection import forms
from opinion.text.words import WORD
from opinion.translation.cedict import definitions
from opinion.translation.glosses import senses


def headwords(english: str) -> Iterator[tuple[str, str, float]]:
    """Each Chinese word with a sense that holds the English term, that sense, and a score like the learnt ones."""
    words = [sorted(forms(word, "en")) for word in WORD.findall(english.lower())]
    phrase = re.compile(r"\b" + r"\W+".join(f"(?:{'|'.join(options)})" for options in words) + r"\b", re.IGNORECASE)
    beginning = max((common_start(options) for options in words), key=len, default="\n")
    for headword in [headword for headword, text in _searchable() if beginning in text and phrase.search(text)]:
        own = senses(headword)
        if holding := [sense for sense in own if phrase.search(sense)]:
            sense = min(holding, key=len)
            # A word means the term less surely the more else its definition says.
            score = 0.6 * (len(holding) / len(own)) ** 0.7 * (len(words) / max(len(sense.split()), len(words)))
            yield headword, sense, score


@cache
def _searchable() -> list[tuple[str, str]]:
    return [(headword, "/".join(texts).lower()) for headword, texts in definitions().items()]
