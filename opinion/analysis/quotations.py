"""The sentences that best stand for a side's praise and criticism."""

import math
from collections import Counter

import pandas as pd

from opinion.analysis.vocabulary import content_words

QUOTATIONS_SHOWN = 3
_CANDIDATES = 150
# In UTF-8 bytes, which say about as much in Chinese as in English.
_READABLE = (50, 280)
_REPEAT = 0.4


def representative(evidence: pd.DataFrame) -> pd.DataFrame:
    """A few sentences for each side and polarity, the best first: sure, typical and unlike each other."""
    rows = []
    opinions = evidence[evidence["polarity"].isin(["positive", "negative", "neutral"])]
    for (_, polarity), sentences in opinions.groupby(["side", "polarity"], sort=False):
        confidence = (sentences["p_subjective"].fillna(1) * sentences[f"p_{polarity}"].fillna(1)).nlargest(_CANDIDATES)
        rows += _choose(sentences.loc[confidence.index], confidence)
    return evidence.loc[rows]


def _choose(sentences: pd.DataFrame, confidence: pd.Series) -> list[int]:
    texts, units = sentences["text"].to_dict(), sentences["unit"].to_dict()
    words = {row: set(content_words(texts[row][:2000], code)) for row, code in sentences["language"].items()}
    # By document, so that one speaker's refrain does not become the side's theme.
    usage = Counter(word for _, word in {(units[row], word) for row in words for word in words[row]})

    def merit(row: int) -> float:
        typicality = sum(math.log(usage[word]) for word in sorted(words[row])) / (len(words[row]) + 4)
        readable = _READABLE[0] <= len(texts[row].encode()) <= _READABLE[1]
        return float(confidence[row] ** 3 * (1 + typicality) * (1 if readable else 0.4))

    chosen: list[int] = []
    ranked = sorted(words, key=merit, reverse=True)
    for other_documents_only in (True, False):
        for row in ranked:
            if len(chosen) < QUOTATIONS_SHOWN and not any(
                texts[row] == texts[earlier]
                or (other_documents_only and units[row] == units[earlier])
                or len(words[row] & words[earlier]) > _REPEAT * max(min(len(words[row]), len(words[earlier])), 4)
                for earlier in chosen
            ):
                chosen.append(row)
    return chosen
