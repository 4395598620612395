"""Text in pieces, and the one spelling under which a word is listed."""

import re
import unicodedata
from collections.abc import Sequence

from opinion.languages import LANGUAGES
from opinion.text.folding import fold_for_model, simplify

# A word with any inner apostrophes, combining accents or soft hyphens; or a mark that ends a clause.
TOKEN = re.compile(r"\w[\w\u0300-\u036f\u00ad]*(?:['’]\w+)?|[,;:.!?()–—…]")


def chunks(text: str, language: str) -> list[str]:
    """A fast first cut, at spaces or by jieba. Each is a stretch of `text`, or in Chinese of `simplify(text)`."""
    if LANGUAGES[language].spaced:
        return text.split()
    import rjieba

    return rjieba.cut(simplify(text))


def entry_parts(entry: str, language: str) -> Sequence[str]:
    """The smallest pieces in which an entry may be met. jieba keeps its own words whole, and cuts others anywhere."""
    if LANGUAGES[language].spaced:
        return entry.split()
    import rjieba

    return [entry] if rjieba.has_word(entry) else entry


def spelling(word: str) -> str:
    return fold_for_model(unicodedata.normalize("NFKC", word)).lower()


def headword(entry: str, language: str) -> str:
    """A word or phrase as the tables list it."""
    if LANGUAGES[language].spaced:
        return " ".join(TOKEN.findall(spelling(entry)))
    return "".join(spelling(entry).split())
