"""Proposes terms for a topic, among those that occur in the documents."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from opinion.analysis.concordance import Concordance
from opinion.translation.glosses import gloss


@dataclass(frozen=True)
class Proposal:
    language: str
    term: str
    gloss: str
    hits: int
    origin: str
    # Used by default, or only offered.
    chosen: bool


def propose_terms(typed: Sequence[str], concordances: Mapping[str, Concordance]) -> list[Proposal]:
    wanted = {term.lower() for term in typed}
    return [
        Proposal(language, word, english, int(concordance.matches(word).sum()), "dictionary", True)
        for language, concordance in concordances.items()
        for word in concordance.vocabulary
        if language != "en" and (english := gloss(word, language)).lower() in wanted
    ]
