"""Finds a term in one language's sentences, regardless of case, script, diacritics and inflection."""

import re
from collections import Counter, defaultdict
from functools import cached_property

import numpy as np
import pandas as pd

from opinion.languages import LANGUAGES
from opinion.text.folding import HAN, fold_for_matching
from opinion.text.words import WORD, lemma, stem, word_spans


class Concordance:
    def __init__(self, texts: pd.Series, language: str) -> None:
        self.texts = texts
        self.language = language
        self.folded = [fold_for_matching(text) for text in texts]

    @cached_property
    def vocabulary(self) -> Counter[str]:
        """How often each folded word occurs."""
        return Counter(text[start:end] for text in self.folded for start, end in word_spans(text, self.language))

    def matches(self, term: str) -> np.ndarray:
        """For each sentence, whether it holds the term."""
        folded = fold_for_matching(term).strip()
        if HAN.search(folded):
            return np.array([folded in text for text in self.folded], dtype=bool)
        forms = [self._forms(word) for word in WORD.findall(term.lower())]
        found = np.zeros(len(self.folded), dtype=bool)
        if not forms or not all(forms):
            return found
        rows = set.intersection(*({row for form in options for row in self._rows[form]} for options in forms))
        if term.isupper() and folded in LANGUAGES[self.language].function_words:
            # US and WHO are not "us" and "who".
            acronym = re.compile(rf"\b{re.escape(term)}\b")
            rows = {row for row in rows if acronym.search(self.texts.iloc[row])}
        elif len(forms) > 1:
            phrase = re.compile(r"\W+".join(f"(?:{'|'.join(options)})" for options in forms) + r"(?![a-z0-9])")
            rows = {row for row in rows if phrase.search(self.folded[row])}
        found[list(rows)] = True
        return found

    @cached_property
    def _rows(self) -> dict[str, list[int]]:
        rows = defaultdict(list)
        for row, text in enumerate(self.folded):
            for word in set(WORD.findall(text)):
                rows[word].append(row)
        return rows

    @cached_property
    def _forms_by_root(self) -> dict[str, set[str]]:
        forms = defaultdict(set)
        for word in self._rows:
            for root in self._roots(word):
                forms[root].add(word)
        return forms

    def _roots(self, word: str) -> set[str]:
        # Stems miss irregular forms, and lemmas miss words typed without diacritics.
        return {stem(fold_for_matching(form), self.language) for form in (word, lemma(word, self.language))}

    def _forms(self, word: str) -> set[str]:
        return {form for root in self._roots(word) for form in self._forms_by_root.get(root, ())}
