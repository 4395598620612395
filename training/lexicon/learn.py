"""What the labelled training sentences say about each word."""

from collections import Counter
from math import sqrt

import pandas as pd
import rjieba

from opinion.engines.lexicon.categories import SIGNS, Category, Words
from opinion.engines.lexicon.matching import Lexicon
from opinion.languages import LANGUAGES
from opinion.text.words import WORD

FEWEST_SENTENCES = 6
FEWEST_FACTS = 2
# Standard errors by which a word's sentences must differ from all sentences.
SIGNIFICANT = 2.5


def labelled_sentences(rows: pd.DataFrame, language: str) -> pd.DataFrame:
    """The `text` and `polarity` ("none" for a fact) of the rows that have a version in the language."""
    rows = rows[rows[language] != ""]
    return pd.DataFrame({"text": rows[language], "polarity": rows["tone"].where(rows["voice"] != "fact", "none")})


def learn(sentences: pd.DataFrame, lexicon: Lexicon) -> Words:
    """New opinion words, and corrections to listed words that the sentences contradict."""
    usual = sentences["polarity"].value_counts(normalize=True).to_dict()
    names = _names(sentences["text"], lexicon)
    learnt = {}
    for word, counts in _polarities(sentences, lexicon).items():
        if counts.total() >= FEWEST_SENTENCES:
            category: Category | None
            if listed := lexicon.words.get(word):
                category = _corrected(listed, counts, usual)
            else:
                category = None if word in names or _is_grammar(word, lexicon.language) else _new(counts, usual)
            if category and category != listed:
                learnt[word] = category
    return learnt


def common_words(sentences: pd.DataFrame, lexicon: Lexicon) -> Words:
    """Unlisted words that recur in statements of fact. Imported lists hold many, which must not count."""
    seen = _polarities(sentences, lexicon)
    return {word: Category.NONE for word in seen if seen[word]["none"] >= FEWEST_FACTS and word not in lexicon.words}


def _polarities(sentences: pd.DataFrame, lexicon: Lexicon) -> dict[str, Counter[str]]:
    """For each word, the number of sentences of each polarity that hold it."""
    seen: dict[str, Counter[str]] = {}
    for text, polarity in zip(sentences["text"], sentences["polarity"], strict=True):
        for key in set(filter(str.isalpha, lexicon.keys(text))):
            seen.setdefault(key, Counter())[polarity] += 1
    return seen


def _corrected(listed: Category, counts: Counter[str], usual: dict[str, float]) -> Category:
    if counts["none"] / counts.total() >= usual["none"]:
        return Category.NONE
    if listed in SIGNS:
        own, other = ("positive", "negative")[:: SIGNS[listed]]
        if counts[own] / usual[own] <= counts[other] / usual[other]:
            return Category.NEU if counts["none"] / counts.total() < usual["none"] / 2 else Category.NONE
    return listed


def _new(counts: Counter[str], usual: dict[str, float]) -> Category | None:
    def excess(polarity: str) -> float:
        expected = counts.total() * usual[polarity]
        return (counts[polarity] - expected) / sqrt(expected * (1 - usual[polarity]))

    if counts["none"] / counts.total() > usual["none"] / 3:
        return None
    for polarity, clear in (("positive", Category.POS), ("negative", Category.NEG)):
        if excess(polarity) >= SIGNIFICANT and (share := counts[polarity] / counts.total()) >= 0.55:
            return clear if share >= 0.8 else Category(f"{clear}+NEU")
    return Category.NEU if excess("none") <= -SIGNIFICANT else None


def _is_grammar(word: str, language: str) -> bool:
    return len(word) < (3 if LANGUAGES[language].spaced else 2) or word in LANGUAGES[language].function_words


def _names(texts: pd.Series, lexicon: Lexicon) -> set[str]:
    """Names of people, places and bodies: who is talked about must not decide the tone."""
    if lexicon.language == "zh":
        tagged = (pair for text in texts for pair in rjieba.tag("".join(lexicon.keys(text))))
        return {word for word, tag in tagged if tag.startswith(("nr", "ns", "nt", "nz", "j", "eng"))}
    counts = Counter(word for text in texts for word in WORD.findall(text)[1:])
    return {key for word, count in counts.items() if count > counts[word.lower()] for key in lexicon.keys(word)}
