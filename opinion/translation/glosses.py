"""Short English glosses of Chinese, Romanian and Spanish words, for a reader who has no translation."""

import re
from functools import cache
from typing import NamedTuple

import pyarrow.parquet as pq

from opinion.languages import LANGUAGES
from opinion.paths import shipped
from opinion.text.folding import HAN, fold_for_matching
from opinion.text.inflection import forms, function_words
from opinion.text.words import WORD, lemma, word_spans
from opinion.translation.cedict import definitions

_ASIDE = re.compile(r"\([^)]*\)|\[[^\]]*\]")
_ABBREVIATION = re.compile(r"^(abbr\. for|short for|also written|same as|see|(\w+ )?variant of) \S*[^\x00-\x7f]\S*,?")
_NO_MEANING = re.compile(r"(CL:|surname |classifier |also pr|Taiwan pr|used in |abbr\. |see also )")
_LONGEST_GLOSS = 40
# Function words without which a gloss would say the opposite of its sentence.
_TURNS = {
    "zh": dict.fromkeys(["不", "没", "没有", "不是", "未", "并不", "并非"], "not")
    | {"但": "but", "但是": "but", "虽然": "although"},
    "ro": {"nu": "not", "n": "not", "nici": "nor", "fara": "without", "dar": "but", "insa": "but", "ci": "but"},
    "es": {
        "no": "not",
        "ni": "nor",
        "sin": "without",
        "nada": "nothing",
        "pero": "but",
        "sino": "but",
        "aunque": "although",
    },
}


class Entry(NamedTuple):
    word: str
    per_million: float
    gloss: str


@cache
def entries(language: str) -> dict[str, Entry]:
    """The words of the shipped table, under their spelling with and without diacritics."""
    table = pq.ParquetFile(shipped("models", "terms", f"{language}-words.parquet")).read().to_pydict()
    rows = list(map(Entry, table["word"], table["per_million"], table["gloss"]))
    # The commonest word comes first in the table, and is the one that a folded spelling should mean.
    return dict(zip(table["folded"][::-1], rows[::-1], strict=True)) | dict(zip(table["word"], rows, strict=True))


def known_forms(word: str, language: str) -> list[Entry]:
    """The table's entries for a word's forms: the word itself, then the commonest first."""
    table, folded = entries(language), fold_for_matching(word)
    found = {table[form] for form in forms(folded, language) if form in table}
    return sorted(found, key=lambda entry: (fold_for_matching(entry.word) != folded, -entry.per_million, entry.word))


def known_gloss(word: str, language: str) -> str:
    """The table's gloss for any of a word's regular forms. Unlike `gloss`, this loads no dictionary."""
    return next((entry.gloss for entry in known_forms(word, language) if entry.gloss), "")


def senses(word: str) -> list[str]:
    """A simplified Chinese word's senses in CC-CEDICT, without notes, cross-references or the "to" of a verb."""
    parts = (part.strip() for sense in definitions().get(word, ()) for part in _ASIDE.sub("", sense).split(";"))
    plain = (" ".join(_ABBREVIATION.sub("", part).split(", ")[0].split()).removeprefix("to ") for part in parts)
    return [sense for sense in plain if sense and not HAN.search(sense) and not _NO_MEANING.match(sense)]


def gloss(word: str, language: str) -> str:
    """A short English gloss of a word in any of its forms, or "" if it is unknown. A phrase is glossed word by word."""
    if language == "en":
        return word
    if language == "zh":
        return _chinese_gloss(fold_for_matching(word).strip())
    words = WORD.findall(word.lower().replace("ş", "ș").replace("ţ", "ț"))
    content = (word for word in words if word not in LANGUAGES[language].function_words)
    return " ".join(filter(None, (_spelt_gloss(word, language) for word in content)))


def gloss_sentence(text: str, language: str) -> list[tuple[str, str]]:
    """The content words, negations and contrasts that have a gloss, as written and in order, each with its gloss."""
    glossed = []
    for start, end in word_spans(text, language):
        word, folded = text[start:end], fold_for_matching(text[start:end])
        english = _TURNS.get(language, {}).get(folded) or (
            folded not in function_words(language) and gloss(word, language)
        )
        if english:
            glossed.append((word, english))
    return glossed


def _spelt_gloss(word: str, language: str) -> str:
    table = entries(language)
    entry = table.get(lemma(word, language)) or table.get(word)
    if entry and entry.gloss:
        return entry.gloss
    return known_gloss(word, language)


def _chinese_gloss(word: str) -> str:
    if whole := _first_sense(word):
        return whole
    # A compound that the dictionary lacks is read from the left, the longest known piece first.
    pieces = []
    while HAN.match(word):
        length = next((n for n in range(min(len(word), 8), 0, -1) if _first_sense(word[:n])), 1)
        if length == 1 and word[0] not in LANGUAGES["zh"].function_words and not known_gloss(word[0], "zh"):
            # A character's first sense is no guide to its use in a name.
            return ""
        piece = word[:length]
        pieces.append(_TURNS["zh"].get(piece) or (_first_sense(piece) if length > 1 else known_gloss(piece, "zh")))
        word = word[length:]
    return " + ".join(filter(None, pieces))


def _first_sense(word: str) -> str:
    if known := known_gloss(word, "zh"):
        return known
    found = senses(word)
    return next((sense for sense in found if len(sense) <= _LONGEST_GLOSS), found[0] if found else "")
