"""The paper's preprocessing: words without diacritics or numbers, and the stop words to leave out."""

import re

from opinion.languages import LANGUAGES
from opinion.text.folding import fold_for_matching

_LETTERS = re.compile(r"[^\W\d_]+")
_ONLY_ASCII_LETTERS = bytes(code if code < 128 and chr(code).isalpha() else 32 for code in range(256))


def words_of(text: str, language: str) -> set[str]:
    """The distinct folded words of a text, since the weights are binary."""
    folded = fold_for_matching(text)
    if language == "zh":
        import rjieba

        return set(filter(str.isalpha, rjieba.cut(folded)))
    if folded.isascii():
        # The same words as below, three times as fast.
        return set(folded.encode().translate(_ONLY_ASCII_LETTERS).decode().split())
    return set(_LETTERS.findall(folded))


def stop_words(language: str) -> set[str]:
    """Empty for a language that has no file in `opinion.languages`."""
    return set(map(fold_for_matching, LANGUAGES[language].function_words if language in LANGUAGES else ()))
