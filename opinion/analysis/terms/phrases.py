"""Finds how the documents put a phrase's words together: "supply chain" is "lanțul de aprovizionare"."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import permutations

import numpy as np

from opinion.analysis.concordance import Concordance
from opinion.languages import LANGUAGES
from opinion.text.folding import fold_for_matching
from opinion.text.inflection import forms, function_words

MOST_WORDS = 4
# Function words that may stand between two of the words.
_MOST_LINKS = 2


def phrases(choices: Sequence[Collection[str]], concordance: Concordance) -> list[str]:
    """Runs of text, commonest first, that hold one word from each of the `choices`, in any order."""
    if not all(choices) or len(choices) > MOST_WORDS:
        return []
    find = _spaced_runs if LANGUAGES[concordance.language].spaced else _han_runs
    return [run for run, _ in Counter(find(choices, concordance)).most_common()]


def _han_runs(choices: Sequence[Collection[str]], concordance: Concordance) -> list[str]:
    options = [f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})" for words in choices]
    return [run for order in permutations(options) for run in re.findall("[的之]?".join(order), concordance.han_text)]


def _spaced_runs(choices: Sequence[Collection[str]], concordance: Concordance) -> list[str]:
    language, (words, word, row) = concordance.language, concordance.tokens
    content = np.flatnonzero(~concordance.among(function_words(language)).take(word))
    fits = [
        concordance.among(form for choice in options for form in forms(fold_for_matching(choice), language))
        for options in choices
    ]
    if len(content) < len(choices):
        return []
    windows = np.lib.stride_tricks.sliding_window_view(content, len(choices))
    windows = windows[np.any(fits, axis=0).take(word[windows[:, 0]])]
    windows = windows[(row[windows[:, 0]] == row[windows[:, -1]]) & (np.diff(windows) <= _MOST_LINKS + 1).all(axis=1)]
    return [
        " ".join(words[number] for number in word[window[0] : window[-1] + 1])
        for order in permutations(fits)
        for window in windows[np.all([fit[word[windows[:, at]]] for at, fit in enumerate(order)], axis=0)]
    ]
