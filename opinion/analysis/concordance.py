"""Finds a term in one language's sentences, regardless of case, script, diacritics and inflection."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from opinion.languages import LANGUAGES
from opinion.text.folding import HAN, HAN_RANGES, fold_for_matching
from opinion.text.inflection import forms, function_words
from opinion.text.words import WORD, word_spans

# The characters on either side that are enough to cut Chinese into words at one place.
_CONTEXT = 5


class Tokens(NamedTuple):
    """The running text as folded words, other than those in Han characters."""

    words: list[str]
    # For each position, an index into `words`, and the sentence.
    word: np.ndarray
    row: np.ndarray


class Concordance:
    def __init__(self, texts: pd.Series, language: str) -> None:
        self.texts = texts
        self.language = language
        self._found: dict[str, np.ndarray] = {}

    @cached_property
    def folded(self) -> list[str]:
        return [fold_for_matching(text) for text in self._written]

    @cached_property
    def vocabulary(self) -> Counter[str]:
        """How often each folded word occurs."""
        if LANGUAGES[self.language].spaced:
            return Counter(dict(zip(self.tokens.words, np.bincount(self.tokens.word).tolist(), strict=True)))
        return Counter(text[start:end] for text in self.folded for start, end in word_spans(text, self.language))

    @cached_property
    def tokens(self) -> Tokens:
        column = pa.array(self._written, pa.large_string())
        if not LANGUAGES[self.language].spaced:
            column = pc.replace_substring_regex(column, f"[{HAN_RANGES}，。、]+", " ")
        # Only the distinct chunks between spaces are folded and cut, and they are a small part of the text.
        chunks = pc.utf8_split_whitespace(column)
        distinct = chunks.flatten().dictionary_encode()
        cut = [WORD.findall(fold_for_matching(chunk)) for chunk in distinct.dictionary.to_pylist()]
        running = pa.array(cut, pa.list_(pa.string())).take(distinct.indices)
        words = running.flatten().dictionary_encode()
        rows = pc.list_parent_indices(chunks).take(pc.list_parent_indices(running))
        return Tokens(words.dictionary.to_pylist(), words.indices.to_numpy(), rows.to_numpy())

    @cached_property
    def han_text(self) -> str:
        """The folded sentences that have Han characters, a line each."""
        return "\n".join(self._han.values())

    def matches(self, term: str) -> np.ndarray:
        """For each sentence, whether it holds the term."""
        term = term.strip()
        if term not in self._found:
            self._found[term] = self._han_rows(term) if HAN.search(term) else self._spelt_rows(term)
        found = np.zeros(len(self.texts), dtype=bool)
        found[self._found[term]] = True
        return found

    def among(self, words: Iterable[str]) -> np.ndarray:
        """For each of `tokens.words`, whether it is one of these."""
        found = np.zeros(len(self.tokens.words), dtype=bool)
        found[[self._ids[word] for word in words if word in self._ids]] = True
        return found

    def as_written(self, term: str) -> str:
        """The term as these sentences most often spell it, with its capitals and diacritics."""
        wanted = [forms(word, self.language) for word in WORD.findall(fold_for_matching(term))]
        seen: Counter[str] = Counter()
        for row in np.flatnonzero(self.matches(term))[:8]:
            words = list(WORD.finditer(self._written[row]))
            folded = [fold_for_matching(word[0]) for word in words]
            for first in range(len(words) - len(wanted) + 1):
                if all(folded[first + offset] in options for offset, options in enumerate(wanted)):
                    seen[self._written[row][words[first].start() : words[first + len(wanted) - 1].end()]] += 1
        return max(seen, key=lambda form: (form.islower(), seen[form]), default=term)

    def words_around(self, character: str) -> Iterator[str]:
        """The Chinese word that each occurrence of a character belongs to."""
        for found in re.finditer(re.escape(character), self.han_text):
            yield from (self.han_text[a:b] for a, b in self._spans_at(found.start()) if a <= found.start() < b)

    @cached_property
    def _written(self) -> list[str]:
        return self.texts.tolist()

    @cached_property
    def _ids(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.tokens.words)}

    @cached_property
    def _han(self) -> dict[int, str]:
        if not LANGUAGES[self.language].spaced:
            return dict(enumerate(self.folded))
        rows = np.flatnonzero(self.texts.astype("str").str.contains(HAN.pattern)).tolist()
        return {row: fold_for_matching(self._written[row]) for row in rows}

    @cached_property
    def _han_lines(self) -> tuple[np.ndarray, np.ndarray]:
        """The sentence on each line of `han_text`, and where the line ends."""
        return np.fromiter(self._han, int), np.cumsum([len(text) + 1 for text in self._han.values()])

    def _han_rows(self, term: str) -> np.ndarray:
        # People type a foreign name's dot in several ways, and a space where the text has none.
        pieces = re.split(r"[\s·•‧・]+", fold_for_matching(term))
        starts = [found.start() for found in re.finditer("[ ·•‧・.]?".join(map(re.escape, pieces)), self.han_text)]
        if len(term) == 2:
            starts = [start for start in starts if not self._meet_by_chance(start)]
        rows, ends = self._han_lines
        return rows[np.searchsorted(ends, starts, side="right")]

    def _meet_by_chance(self, start: int) -> bool:
        """Whether two characters each belong to another word, as 中国 in 发展中国家 and 人权 in 个人权利."""
        import rjieba

        if any(a == start or b == start + 2 for a, b in self._spans_at(start)):
            return False
        # They may still be a word in the middle of a long name, as 卫生 in 世界卫生组织.
        return len(rjieba.cut(self.han_text[start + 1 : start + 2 + _CONTEXT], False)[0]) > 1

    def _spans_at(self, position: int) -> list[tuple[int, int]]:
        import rjieba

        start = max(position - _CONTEXT, 0)
        return [(start + a, start + b) for _, a, b in rjieba.tokenize(self.han_text[start : position + 2 + _CONTEXT])]

    def _spelt_rows(self, term: str) -> np.ndarray:
        words = WORD.findall(fold_for_matching(term))
        # The Romanian PAC is an acronym, whose forms do not include "pace".
        inflects = self.language == "en" or not (term.isupper() and len(term) <= 3)
        wanted = [self.among(forms(word, self.language) if inflects else [word]) for word in words]
        if not words or not all(options.any() for options in wanted):
            return np.array([], dtype=int)
        _, word, row = self.tokens
        starts = np.flatnonzero(wanted[0].take(word[: max(len(word) - len(words) + 1, 0)]))
        for offset, options in enumerate(wanted[1:], 1):
            starts = starts[options[word[starts + offset]] & (row[starts + offset] == row[starts])]
        if len(words) == 1 and words[0] in function_words(self.language) and (term.isupper() or len(term) == 2):
            # US, WHO and EU are not "us", "who" and the Romanian "eu".
            acronym = re.compile(rf"\b{words[0].upper()}\b")
            return np.array([at for at in np.unique(row[starts]) if acronym.search(self._written[at])], dtype=int)
        return row[starts]
