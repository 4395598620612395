"""Short English glosses of Chinese, Romanian and Spanish words, for a reader who has no translation."""

import gzip
import re
from functools import cache

from opinion.languages import LANGUAGES
from opinion.paths import shipped
from opinion.text.folding import fold_for_matching
from opinion.text.words import lemma, word_spans
from opinion.translation.cedict import definitions

_ASIDE = re.compile(r"\([^)]*\)|\[[^\]]*\]")


def senses(word: str) -> list[str]:
    """A simplified Chinese word's senses in CC-CEDICT, without notes, cross-references or the "to" of a verb."""
    parts = (part for sense in definitions().get(word, ()) for part in _ASIDE.sub("", sense).split(";"))
    return [part.split(",")[0].strip().removeprefix("to ") for part in parts if part.strip() and part.isascii()]


@cache
def _glossary(language: str) -> dict[str, str]:
    lines = gzip.decompress(shipped("models", "terms", f"{language}.tsv.gz").read_bytes()).decode().splitlines()
    return {fold_for_matching(line.split("\t")[0]): line.split("\t")[1] for line in lines}


def gloss(word: str, language: str) -> str:
    """A short English gloss of a word in any of its forms, or "" if it is unknown."""
    if language == "en":
        return word
    if language == "zh":
        return next(iter(senses(fold_for_matching(word))), "")
    glossary = _glossary(language)
    return glossary.get(fold_for_matching(lemma(word.lower(), language))) or glossary.get(fold_for_matching(word), "")


def gloss_sentence(text: str, language: str) -> list[tuple[str, str]]:
    """The content words that have a gloss, as written and in order, each with its gloss."""
    words = (text[start:end] for start, end in word_spans(text, language))
    content = (word for word in words if word.lower() not in LANGUAGES[language].function_words)
    return [(word, english) for word in content if (english := gloss(word, language))]
