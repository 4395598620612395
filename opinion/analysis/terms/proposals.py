"""Proposes terms for a topic, among those that occur in the documents."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from opinion.analysis.concordance import Concordance
from opinion.analysis.terms.meaning import Meaning, meaning_of
from opinion.analysis.terms.routes import CHOSEN, OFFERED, ROUTES, Candidate
from opinion.text.folding import HAN, fold_for_matching
from opinion.translation.glosses import gloss, known_forms, senses

# For each typed term and language.
MOST_CHOSEN = 12
MOST_OFFERED = 6


@dataclass(frozen=True)
class Proposal:
    language: str
    term: str
    gloss: str
    hits: int
    origin: str
    # Used by default, or only offered.
    chosen: bool


def propose_terms(
    typed: Sequence[str], concordances: Mapping[str, Concordance], *, routes: Collection[str] = ROUTES.keys()
) -> list[Proposal]:
    """Each language's terms for the typed ones, chosen ones first. Each finds a sentence that those before it miss."""
    meanings = [meaning_of(term.strip()) for term in typed if term.strip()]
    return [found for concordance in concordances.values() for found in _proposals(meanings, concordance, routes)]


def _proposals(meanings: list[Meaning], concordance: Concordance, routes: Collection[str]) -> Iterator[Proposal]:
    covered = np.zeros(len(concordance.texts), dtype=bool)
    for meaning in meanings:
        covered |= concordance.matches(meaning.typed)

    def adding(ranked: list[tuple[Candidate, str, bool]], chosen: bool) -> Iterator[Proposal]:
        for candidate, origin, sure in ranked:
            if sure == chosen and ((found := concordance.matches(candidate.term)) & ~covered).any():
                covered[found] = True
                term = _shown(candidate.term, origin, concordance)
                english = _gloss(term, candidate.english, concordance.language)
                yield Proposal(concordance.language, term, english, int(found.sum()), origin, chosen)

    rankings = [_ranked(meaning, meanings, concordance, routes) for meaning in meanings]
    for chosen, most in ((True, MOST_CHOSEN), (False, MOST_OFFERED)):
        for ranked in rankings:
            yield from islice(adding(ranked, chosen), most)


def _ranked(
    meaning: Meaning, meanings: list[Meaning], concordance: Concordance, routes: Collection[str]
) -> list[tuple[Candidate, str, bool]]:
    """Candidates, best first, each with its origin and whether to choose it."""
    found = [(candidate, origin) for origin in routes for candidate in ROUTES[origin](meaning, concordance)]
    found = sorted((pair for pair in found if pair[0].score >= OFFERED), key=lambda pair: -pair[0].score)
    alike = [other for other in meanings if other.same_as(meaning)]
    # Who types one topic in two languages has picked the words, and gets only variants of those.
    own = [other.typed for other in alike if other.language == concordance.language]
    picked = own if len({other.language for other in alike}) > 1 else []

    def sure(candidate: Candidate) -> bool:
        if picked and not any(_is_variant(candidate.term, term) for term in picked):
            return False
        return candidate.score >= CHOSEN and not _is_ambiguous_character(candidate, concordance)

    return [(candidate, origin, sure(candidate)) for candidate, origin in found]


def _is_variant(term: str, typed: str) -> bool:
    term, typed = fold_for_matching(term), fold_for_matching(typed)
    return len(term) > 1 and (term in typed or term[:5] == typed[:5])


def _is_ambiguous_character(candidate: Candidate, concordance: Concordance) -> bool:
    """Whether these sentences use a lone character mostly in unrelated words, as 水 (water) in 水平 (level)."""
    if len(candidate.term) > 1:
        return False
    words = list(islice(concordance.words_around(candidate.term), 200))
    wanted = candidate.english.lower()[:4]
    unrelated = [word for word in words if senses(word) and wanted not in " ".join(senses(word)).lower()]
    return len(unrelated) > len(words) / 4


def _shown(term: str, origin: str, concordance: Concordance) -> str:
    """The documents' own spelling of a term, where that finds the same sentences."""
    if HAN.search(term) or origin in ("concept list", "related"):
        return term
    written = concordance.as_written(term)
    return written if np.array_equal(concordance.matches(written), concordance.matches(term)) else term


def _gloss(term: str, meant: str, language: str) -> str:
    if language == "en":
        return term
    # A word's own gloss lets the analyst see a wrong proposal. A phrase reads better as a whole.
    known = senses(term) if language == "zh" else known_forms(term, language)
    return (gloss(term, language) if known else "") or meant
