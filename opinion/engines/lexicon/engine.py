"""The rules and word lists behind the engine protocol."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import pandas as pd

from opinion.engines.base import Explanation, fingerprint, predictions
from opinion.engines.lexicon import dependency, store
from opinion.engines.lexicon.explaining import explanation
from opinion.engines.lexicon.matching import Lexicon
from opinion.engines.lexicon.rules import Rules, Scope
from opinion.engines.lexicon.scoring import tally
from opinion.engines.lexicon.tables import AFFIXES, table_path
from opinion.engines.lexicon.user_words import current_lexicon
from opinion.labels import NO_POLARITY
from opinion.languages import LANGUAGES


@dataclass(frozen=True)
class LexiconEngine:
    # By language.
    rules: Mapping[str, Rules]
    name = "lexicon"

    @property
    def version(self) -> str:
        lists = fingerprint(AFFIXES, *map(table_path, LANGUAGES), *store.files())
        return f"{zlib.crc32(f'{lists}{self.rules}'.encode()):08x}"

    def predict(self, texts: Sequence[str], language: str) -> pd.DataFrame:
        lexicon, rules = self._lexicon(language), self.rules[language]
        polarity = pd.Series([rules.polarity(tally(text, lexicon, rules)) for text in texts], dtype="str")
        subjective = polarity != NO_POLARITY
        # The method cannot tell whose opinion it is.
        return predictions(subjective=subjective, voice=subjective.map({False: "fact"}), polarity=polarity)

    def explain(self, text: str, language: str) -> Explanation:
        return explanation(text, self._lexicon(language), self.rules[language])

    def _lexicon(self, language: str) -> Lexicon:
        if self.rules[language].negation is Scope.DEPENDENCY:
            dependency.require_parser(language)
        return current_lexicon(language)
