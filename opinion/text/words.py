"""Words, and the forms under which they are looked up."""

import re
import threading
from functools import lru_cache

import Stemmer

from opinion.languages import LANGUAGES
from opinion.text.folding import HAN_RANGES, simplify

# Letters and digits other than Han, with any combining accents.
WORD = re.compile(f"(?:[^\\W_{HAN_RANGES}][\u0300-\u036f]*+)++")

_stemmers = {code: Stemmer.Stemmer(language.stemmer) for code, language in LANGUAGES.items() if language.stemmer}
_stemming = threading.Lock()


def word_spans(text: str, language: str) -> list[tuple[int, int]]:
    """The start and end of each word in `text`, without punctuation."""
    if LANGUAGES[language].spaced:
        return [word.span() for word in WORD.finditer(text)]
    import rjieba

    # jieba's dictionary is simplified, and simplifying keeps every character's position.
    return [(start, end) for word, start, end in rjieba.tokenize(simplify(text)) if word[0].isalnum()]


@lru_cache(maxsize=1 << 18)
def stem(word: str, language: str) -> str:
    """Snowball's stem of a lower-case word."""
    if language not in _stemmers:
        return word
    with _stemming:
        return str(_stemmers[language].stemWord(word))


@lru_cache(maxsize=1 << 18)
def lemma(word: str, language: str) -> str:
    """The dictionary form of a lower-case word, which must have its diacritics."""
    if not LANGUAGES[language].spaced:
        return word
    import simplemma

    return str(simplemma.lemmatize(word, lang=language)).lower()
