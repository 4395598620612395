"""Finds a lexicon's words and phrases in a sentence."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import accumulate, chain, pairwise

from opinion.engines.lexicon.categories import CLEAR_WORDS, DENSITY_WORDS, Category, Words
from opinion.engines.lexicon.orientation import Tendencies, negations_of
from opinion.engines.lexicon.spelling import spelling, tokens
from opinion.languages import LANGUAGES
from opinion.text.folding import simplify, strip_diacritics
from opinion.text.words import lemma, stem

# Stands for any mark that ends a clause.
BREAK = ","
_BREAKS = frozenset(",;:.!?()–—…，；：。！？（）")
_MODIFIERS = (Category.NEGATION, Category.INTENSIFIER)
_CACHED_TOKENS = 1 << 17

# The keys `first:end` of a sentence, their category, and the entry that they matched (empty if it was estimated).
Match = tuple[int, int, Category, str]


class Lexicon:
    """One language's words, ready for look-up. A sentence is first cut into keys: its words as they are listed."""

    def __init__(self, language: str, words: Words) -> None:
        self.language, self.words = language, words
        self._spaced = LANGUAGES[language].spaced
        self._joiner = " " if self._spaced else ""
        parts = [word.split() if self._spaced else word for word in words]
        self._beginnings = {self._joiner.join(part[:end]) for part in parts for end in range(1, len(part))}
        self._vocabulary = set(chain.from_iterable(parts))
        self._keys_of = lru_cache(_CACHED_TOKENS)(self._look_up)
        self.orientation = lru_cache(_CACHED_TOKENS)(self._orientation)

    def keys(self, text: str) -> list[str]:
        return list(chain.from_iterable(map(self._keys_of, tokens(text, self.language))))

    def spans(self, text: str) -> list[tuple[int, int]]:
        """Where each of `keys(text)` stands in `text`."""
        searched, end, spans = text if self._spaced else simplify(text), 0, list[tuple[int, int]]()
        for token in tokens(text, self.language):
            start = searched.index(token, end)
            end = start + len(token)
            if keys := self._keys_of(token):
                spans += pairwise([*accumulate(map(len, keys[:-1]), initial=start), end])
        return spans

    def matches(self, keys: list[str], orientation: float | None = None) -> Iterator[Match]:
        """The longest entries from left to right, and the unknown words that lean at least `orientation`."""
        words, beginnings, joiner = self.words, self._beginnings, self._joiner
        threshold = None if self._spaced else orientation
        taken, size = 0, len(keys)
        for first, entry in enumerate(keys):
            if first < taken:
                continue
            phrase, end = entry, first + 1
            taken = end
            while phrase in beginnings and end < size:
                phrase += joiner + keys[end]
                end += 1
                if phrase in words:
                    entry, taken = phrase, end
            if category := words.get(entry):
                if category is not Category.NONE:
                    yield first, taken, category, entry
            elif threshold is not None and (leaning := self.orientation(entry)) and abs(leaning) >= threshold:
                yield first, taken, Category.POS if leaning > 0 else Category.NEG, ""

    def _look_up(self, token: str) -> tuple[str, ...]:
        if token in _BREAKS:
            return (BREAK,)
        if not token[0].isalnum():
            return ()
        return (self._listed_form(spelling(token)),) if self._spaced else self._unfused(token)

    def _listed_form(self, word: str) -> str:
        if word in self._vocabulary or not word[:1].isalpha():
            return word
        if (base := lemma(word, self.language)) in self._vocabulary or self.language == "en":
            return base
        from simplemma import is_known

        # People often type without diacritics, which the lemmatiser needs.
        if word.isascii() and not is_known(word, self.language):
            return self._undotted.get(word) or self._undotted.get(stem(word, self.language), word)
        return base

    @cached_property
    def _undotted(self) -> dict[str, str]:
        """The words that have diacritics, by their plain spelling and its stem."""
        plain = {strip_diacritics(word): word for word in sorted(self._vocabulary) if not word.isascii()}
        return {stem(spelt, self.language): word for spelt, word in plain.items()} | plain

    def _unfused(self, word: str) -> tuple[str, ...]:
        """jieba fuses a modifier with its adjective (太贵), and set pairs of words (坚决反对)."""
        for cut in range(1, 1 if word in self.words else min(len(word), 5)):
            head, tail = self.words.get(word[:cut]), self.words.get(word[cut:])
            is_modified = head in _MODIFIERS and tail in DENSITY_WORDS
            if is_modified or (1 < cut < len(word) - 1 and CLEAR_WORDS & {head, tail}):
                return word[:cut], word[cut:]
        return (word,)

    @cached_property
    def _tendencies(self) -> Tendencies:
        return Tendencies(self.words, negations_of(self.words))

    def _orientation(self, word: str) -> float:
        return self._tendencies.orientation(word)
