"""Text as tokens, and the one spelling under which a word is listed."""

import re
import unicodedata

from opinion.languages import LANGUAGES
from opinion.text.folding import fold_for_model, simplify

# A word with any inner apostrophes, combining accents or soft hyphens; or a mark that ends a clause.
_TOKEN = re.compile(r"\w[\w\u0300-\u036f\u00ad]*(?:['’]\w+)?|[,;:.!?()–—…]")


def tokens(text: str, language: str) -> list[str]:
    """Words and punctuation, in order. Each is a stretch of `simplify(text)` in Chinese, and of `text` otherwise."""
    if LANGUAGES[language].spaced:
        return _TOKEN.findall(text)
    import rjieba

    return rjieba.cut(simplify(text))


def spelling(word: str) -> str:
    return fold_for_model(unicodedata.normalize("NFKC", word)).lower()


def headword(entry: str, language: str) -> str:
    """A word or phrase as the tables list it."""
    if LANGUAGES[language].spaced:
        return " ".join(_TOKEN.findall(spelling(entry)))
    return "".join(spelling(entry).split())
