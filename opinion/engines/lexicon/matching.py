"""Finds a lexicon's words and phrases in a sentence."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain, compress

from opinion.engines.lexicon.categories import CLEAR_WORDS, DENSITY_WORDS, Category, Words, sided
from opinion.engines.lexicon.orientation import Tendencies, negations_of
from opinion.engines.lexicon.spelling import TOKEN, chunks, entry_parts, spelling
from opinion.languages import LANGUAGES
from opinion.text.folding import simplify, strip_diacritics
from opinion.text.words import lemma, stem

# Stands for any mark that ends a clause.
BREAK = ","
_BREAKS = frozenset(",;:.!?()–—…，；：。！？（）")
_MODIFIERS = (Category.NEGATION, Category.INTENSIFIER)
_CACHED_WORDS = 1 << 17

# The keys `first:end` of a sentence, their category, and the entry that they matched (empty if it was estimated).
Match = tuple[int, int, Category, str]


class Lexicon:
    """One language's words, ready for look-up. A sentence is first cut into keys: its words as they are listed."""

    def __init__(self, language: str, words: Words) -> None:
        self.language, self.words = language, words
        self._spaced = LANGUAGES[language].spaced
        self._joiner = " " if self._spaced else ""
        parts = [entry_parts(word, language) for word in words]
        self._beginnings = {self._joiner.join(part[:end]) for part in parts for end in range(1, len(part))}
        self._openers = self._beginnings | {word for word, kind in words.items() if kind is not Category.NONE}
        self._vocabulary = set(chain.from_iterable(parts))
        self._keys_of = lru_cache(_CACHED_WORDS)(self._look_up)
        self.orientation = lru_cache(_CACHED_WORDS)(self._orientation)

    def keys(self, text: str) -> list[str]:
        return list(chain.from_iterable(map(self._keys_of, chunks(text, self.language))))

    def spans(self, text: str) -> list[tuple[int, int]]:
        """Where each of `keys(text)` stands in `text`."""
        searched, end, spans = text if self._spaced else simplify(text), 0, []
        for token in chain.from_iterable(map(self._tokens, chunks(text, self.language))):
            start = searched.index(token, end)
            end = start + len(token)
            spans.append((start, end))
        return spans

    def matches(self, keys: list[str], orientation: float | None = None) -> Iterator[Match]:
        """The longest entries from left to right, and the unknown words that lean at least `orientation`."""
        words, beginnings, joiner = self.words, self._beginnings, self._joiner
        threshold = None if self._spaced else orientation
        taken, size = 0, len(keys)
        # Most words begin no entry, and are skipped without a turn of the loop.
        for first in compress(range(size), map(self._openers.__contains__, keys) if threshold is None else keys):
            if first < taken:
                continue
            phrase = entry = keys[first]
            taken = end = first + 1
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

    def _tokens(self, chunk: str) -> Sequence[str]:
        if self._spaced:
            return TOKEN.findall(chunk)
        return self._unfused(chunk) if chunk[0].isalnum() or chunk in _BREAKS else ()

    def _look_up(self, chunk: str) -> tuple[str, ...]:
        return tuple(BREAK if token in _BREAKS else self._listed_form(token) for token in self._tokens(chunk))

    def _listed_form(self, token: str) -> str:
        word = spelling(token) if self._spaced else token.lower()
        if not self._spaced or word in self._vocabulary or not word[:1].isalpha():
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
        # The clear words alone are too few: a character seen once among them would lean all the way.
        return Tendencies(sided(self.words), negations_of(self.words))

    def _orientation(self, word: str) -> float:
        is_compound = len(word) > 1 and word not in LANGUAGES[self.language].function_words
        return self._tendencies.orientation(word) if is_compound else 0.0
