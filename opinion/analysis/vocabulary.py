"""The words that set a side's positive and negative sentences apart."""

from collections import Counter, defaultdict

import numpy as np
import pandas as pd

from opinion.languages import LANGUAGES
from opinion.text.folding import fold_for_matching, simplify
from opinion.text.words import stem, word_spans

WORDS_SHOWN = 10
# The prior weighs as much as this many words of the side's own text.
_PRIOR_WORDS = 500
_SMALLEST_SCORE = 1.0


def content_words(text: str, language: str) -> list[str]:
    """In lower case and simplified script, without function words, numbers or single characters."""
    plain, skipped = simplify(text), LANGUAGES[language].function_words
    words = (plain[start:end].lower().replace("ş", "ș").replace("ţ", "ț") for start, end in word_spans(text, language))
    return [word for word in words if len(word) > 1 and word not in skipped and not word[0].isdigit()]


def distinctive_words(evidence: pd.DataFrame) -> pd.DataFrame:
    """By log-odds with an informative prior (Monroe, Colaresi and Quinn 2008), positive sentences against negative.

    `score` is the z-score, and `rows` are the side's sentences of that polarity that hold the word in any form.
    """
    from opinion.translation.glosses import gloss

    found = []
    polar = evidence[evidence["polarity"].isin(["positive", "negative"])]
    for (side, language), sentences in polar.groupby(["side", "language"], sort=False):
        rows, spellings = _occurrences(sentences, language)
        counts = pd.DataFrame({tone: {root: len(own) for root, own in rows[tone].items()} for tone in rows}).fillna(0)
        if len(counts) < 2:
            continue
        prior = _PRIOR_WORDS * counts.sum(axis=1) / counts.to_numpy().sum()
        smoothed = counts.add(prior, axis=0)
        log_odds = np.log(smoothed / (smoothed.sum() - smoothed))
        scores = (log_odds["positive"] - log_odds["negative"]) / np.sqrt((1 / smoothed).sum(axis=1))
        for tone, signed in (("positive", scores), ("negative", -scores)):
            for root, score in signed[(signed >= _SMALLEST_SCORE) & (counts[tone] > 1)].nlargest(WORDS_SHOWN).items():
                word, own = spellings[root].most_common(1)[0][0], rows[tone][root]
                meaning = "" if language == "en" else gloss(word, language)
                found.append((side, tone, language, word, meaning, score, len(own), own))
    return pd.DataFrame(found, columns=["side", "polarity", "language", "word", "gloss", "score", "sentences", "rows"])


def _occurrences(
    sentences: pd.DataFrame, language: str
) -> tuple[dict[str, dict[str, list[int]]], dict[str, Counter[str]]]:
    """The rows that hold each stem, by polarity, and each stem's spellings."""
    rows: dict[str, dict[str, list[int]]] = {"positive": defaultdict(list), "negative": defaultdict(list)}
    roots: dict[str, str] = {}
    uses: Counter[str] = Counter()
    for row, text, tone in zip(
        sentences.index, sentences["text"].tolist(), sentences["polarity"].tolist(), strict=True
    ):
        words = content_words(text, language)
        uses.update(words)
        roots.update({word: stem(fold_for_matching(word), language) for word in words if word not in roots})
        for root in dict.fromkeys(roots[word] for word in words):
            rows[tone][root].append(row)
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for word, root in roots.items():
        spellings[root][word] = uses[word]
    return rows, spellings
