"""The orientation of an unknown Chinese word, from its characters (Ku et al. 2006, extended by Wu and Oard)."""

import re
from collections import Counter
from collections.abc import Iterable

from opinion.engines.lexicon.categories import CLEAR_WORDS, Category, Words


class Tendencies:
    """How strongly each character leans to positive words (up to 1) or negative ones (down to -1).

    `negations` are stripped from every word, which reverses it, both in training and in use.
    """

    def __init__(self, words: Words, negations: Iterable[str]) -> None:
        short = sorted((negation for negation in negations if len(negation) <= 2), key=len, reverse=True)
        self._negation = re.compile("|".join(map(re.escape, short)) or "$^")
        roots: dict[int, list[str]] = {1: [], -1: []}
        for word, category in words.items():
            if category in CLEAR_WORDS:
                root, sign = self._without_negation(word)
                roots[sign if category == Category.POS else -sign].append(root)
        positive, negative = _rates(roots[1]), _rates(roots[-1])
        self._leanings = {}
        for character in positive.keys() | negative.keys():
            for_it, against_it = positive.get(character, 0.0), negative.get(character, 0.0)
            self._leanings[character] = (for_it - against_it) / (for_it + against_it)

    def orientation(self, word: str) -> float:
        """The mean tendency of the word's characters, in which an unseen one counts as 0."""
        root, sign = self._without_negation(word)
        return sign * sum(self._leanings.get(character, 0.0) for character in root) / max(len(root), 1)

    def _without_negation(self, word: str) -> tuple[str, int]:
        root, negations = self._negation.subn("", word)
        return root, -1 if negations % 2 else 1


def negations_of(words: Words) -> list[str]:
    return [word for word, category in words.items() if category == Category.NEGATION]


def _rates(words: list[str]) -> dict[str, float]:
    characters = "".join(words)
    return {character: count / len(characters) for character, count in Counter(characters).items()}
