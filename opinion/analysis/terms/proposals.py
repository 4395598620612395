"""Proposes terms for a topic, among those that occur in the documents."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from opinion.analysis.concordance import Concordance
from opinion.analysis.terms.concepts import concept_of
from opinion.analysis.terms.meaning import Meaning, meaning_of
from opinion.analysis.terms.routes import CHOSEN, OFFERED, ROUTES, Candidate
from opinion.text.folding import HAN, fold_for_matching
from opinion.translation.glosses import gloss, known_gloss, senses

# For each typed term and language.
MOST_CHOSEN = 15
MOST_OFFERED = 6
CHOSEN_BESIDE_LIST = 0.2
SURE_NAME = 0.3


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
    if "concept list" not in routes:
        meanings = [replace(meaning, concept=None) for meaning in meanings]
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
    found = [
        (candidate, origin, int(concordance.matches(candidate.term).sum()))
        for origin in routes
        for candidate in ROUTES[origin](meaning, concordance)
        if candidate.score >= OFFERED
        and not _is_ambiguous_character(candidate, concordance)
        and not (origin == "learnt" and _is_doubtful_name(candidate, concordance))
    ]
    # Listed terms keep their order, and the rest go by the sentences on the topic that they should bring.
    found.sort(key=lambda entry: -np.inf if entry[0].score == 1 else -entry[0].score * entry[2])
    alike = [other for other in meanings if other.same_as(meaning)]
    # Who types one topic in two languages has picked the words, and gets only variants of those.
    own = [other.typed for other in alike if other.language == concordance.language]
    picked = own if len({other.language for other in alike}) > 1 else []

    def sure(candidate: Candidate) -> bool:
        if picked and not any(_is_variant(candidate.term, term) for term in picked):
            return False
        if meaning.concept and candidate.score < 1:
            # The list is nearly complete, and knows that "sindicato" is about trade unions, not trade.
            return candidate.score >= CHOSEN_BESIDE_LIST and not concept_of(candidate.term, concordance.language)
        return candidate.score >= CHOSEN

    return [(candidate, origin, sure(candidate)) for candidate, origin, hits in found if hits]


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
    return len(unrelated) > len(words) / 5


def _is_doubtful_name(candidate: Candidate, concordance: Concordance) -> bool:
    """Word vectors put a name near any word that starts alike: "Bidasoa" near "Biden"."""
    if candidate.score >= SURE_NAME or HAN.search(candidate.term):
        return False
    return not concordance.as_written(candidate.term).islower()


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
    return (gloss(term, language) if language == "zh" and senses(term) else known_gloss(term, language)) or meant
