"""Which sentences are on the topic."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from opinion.analysis.concordance import Concordance
from opinion.errors import OpinionError
from opinion.settings import SCOPES, Topic
from opinion.table import DOCUMENT_KEY
from opinion.text.folding import HAN, fold_for_matching

TYPED = "typed"
_SEPARATORS = re.compile(r"[,;，；、\n]")


@dataclass(frozen=True)
class Term:
    language: str
    term: str
    gloss: str
    hits: int
    origin: str
    used: bool


def split_terms(text: str) -> list[str]:
    terms = (term.strip().strip("\"'“”‘’„«»").strip() for term in _SEPARATORS.split(text))
    return list(dict.fromkeys(term for term in terms if term))


def topic_name(topic: Topic) -> str:
    """The typed terms as a phrase, leaving out Chinese ones where there are others."""
    terms = split_terms(topic.text)
    readable = [term for term in terms if not HAN.search(term)] or terms
    return " or ".join(readable[:3]) + (" or related terms" if len(readable) > 3 else "")


class TopicSearch:
    """Searches a table of sentences, which is folded and indexed once."""

    def __init__(self, sentences: pd.DataFrame) -> None:
        self._sentences = sentences
        self._rows = sentences.groupby("language", sort=False).indices

    @cached_property
    def concordances(self) -> Mapping[str, Concordance]:
        texts = self._sentences["text"]
        return {language: Concordance(texts.iloc[rows], language) for language, rows in self._rows.items()}

    def terms(self, topic: Topic) -> list[Term]:
        """Each language's typed, added and proposed terms that occur in it, and added ones that do not."""
        typed = split_terms(topic.text)
        if not typed:
            return []
        from opinion.analysis.terms import propose_terms
        from opinion.translation.glosses import gloss

        found: dict[tuple[str, str], Term] = {}

        def offer(language: str, term: str, meaning: str, hits: int, origin: str, *, chosen: bool) -> None:
            used = (chosen or term in topic.added.get(language, ())) and term not in topic.removed.get(language, ())
            found.setdefault((language, fold_for_matching(term)), Term(language, term, meaning, hits, origin, used))

        for language, concordance in self.concordances.items():
            for term in typed:
                if hits := int(concordance.matches(term).sum()):
                    offer(language, term, "", hits, TYPED, chosen=True)
        for proposal in propose_terms(typed, self.concordances) if topic.expand else ():
            offer(
                proposal.language, proposal.term, proposal.gloss, proposal.hits, proposal.origin, chosen=proposal.chosen
            )
        for language, concordance in self.concordances.items():
            for term in topic.added.get(language, ()):
                meaning = gloss(term, language) if language != "en" else ""
                offer(language, term, meaning, int(concordance.matches(term).sum()), "added", chosen=True)
        return list(found.values())

    def shared_topics(self, sides: pd.Series) -> list[str]:
        """Topics, in English, that all the sides discuss. `sides` gives each sentence's side."""
        from opinion.analysis.terms import suggest_topics

        return suggest_topics(self.concordances, {code: sides.to_numpy()[rows] for code, rows in self._rows.items()})

    def holding(self, terms: Mapping[str, list[str]]) -> np.ndarray:
        """For each sentence, whether it holds any of its language's terms."""
        found = np.zeros(len(self._sentences), dtype=bool)
        for language, rows in self._rows.items():
            for term in terms.get(language, ()):
                found[rows] |= self.concordances[language].matches(term)
        return found

    def matching(self, patterns: Mapping[str, re.Pattern[str]]) -> np.ndarray:
        """For each sentence, whether its language's pattern is found in the folded text."""
        found = np.zeros(len(self._sentences), dtype=bool)
        for language, rows in self._rows.items():
            found[rows] = [bool(patterns[language].search(text)) for text in self.concordances[language].folded]
        return found

    def select(self, topic: Topic, terms: list[Term]) -> np.ndarray:
        """For each sentence, whether it is on the topic."""
        if topic.scope not in SCOPES:
            raise OpinionError(f"There is no scope called {topic.scope!r}. Choose one of: {', '.join(SCOPES)}.")
        allowed = ~self.holding(dict.fromkeys(self._rows, topic.excluded))
        if not split_terms(topic.text):
            return allowed
        used = {code: [term.term for term in terms if term.used and term.language == code] for code in self._rows}
        hits = self.holding(used) & allowed
        if topic.scope == "sentence":
            return hits
        documents = self._sentences.groupby([*DOCUMENT_KEY, "language"], sort=False).ngroup().to_numpy()
        if topic.scope == "document":
            return np.isin(documents, documents[hits]) & allowed
        by_document = pd.Series(hits).groupby(documents)
        beside = by_document.shift(1, fill_value=False) | by_document.shift(-1, fill_value=False)
        return (hits | beside.to_numpy()) & allowed
