"""The routes from a typed term's meaning to candidate terms in one language."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from opinion.analysis.concordance import Concordance
from opinion.analysis.terms.concepts import concept_of, concepts
from opinion.analysis.terms.dictionary import headwords
from opinion.analysis.terms.learnt import translations
from opinion.analysis.terms.meaning import Meaning, content_words
from opinion.analysis.terms.phrases import phrases
from opinion.analysis.terms.spelling import cognates
from opinion.text.inflection import forms, function_words
from opinion.translation.glosses import entries, known_forms, known_gloss

# Scores from here up are used by default, and lower ones offered.
CHOSEN = 0.12
OFFERED = 0.06
_FAMILY = 0.6


class Candidate(NamedTuple):
    term: str
    english: str
    score: float


def listed(meaning: Meaning, concordance: Concordance) -> Iterator[Candidate]:
    if concept := meaning.concept:
        yield from (Candidate(term, concept.name, 1) for term in concept.terms[concordance.language])


def related(meaning: Meaning, concordance: Concordance) -> Iterator[Candidate]:
    for name in meaning.concept.related if meaning.concept else ():
        terms = concepts()[name].terms[concordance.language]
        yield Candidate(max(terms, key=lambda term: concordance.matches(term).sum()), name, CHOSEN - 0.01)


def learnt(meaning: Meaning, concordance: Concordance) -> Iterator[Candidate]:
    if concordance.language == "en" and meaning.language != "en":
        yield Candidate(meaning.english, meaning.english, 0.9)
    if len(words := content_words(meaning.english, "en")) == 1:
        # "Rejection" is often translated by a word for "reject".
        family = {word: _FAMILY for word, score in translations(words[0], "en").items() if score >= CHOSEN}
        for english, weight in ({words[0]: 1.0} | (family if concordance.language != "en" else {})).items():
            for word, score in translations(english, concordance.language).items():
                yield Candidate(word, english, weight * score)


def defined(meaning: Meaning, concordance: Concordance) -> Iterator[Candidate]:
    if concordance.language == "zh" and content_words(meaning.english, "en"):
        # The learnt scores already weigh the dictionary's senses, for the words that they cover.
        covered = entries("zh") if known_forms(meaning.english, "en") else {}
        yield from (Candidate(*found) for found in headwords(meaning.english) if found[0] not in covered)


def spelt_alike(meaning: Meaning, concordance: Concordance) -> Iterator[Candidate]:
    if concordance.language not in ("zh", meaning.language) and len(words := content_words(meaning.english, "en")) == 1:
        for word in cognates(words[0], concordance):
            # Where the table knows both words and does not pair them, they are false friends.
            judged = known_forms(words[0], "en") and known_gloss(word, concordance.language)
            yield Candidate(word, words[0], OFFERED if judged else 0.5)


def combined(meaning: Meaning, concordance: Concordance) -> Iterator[Candidate]:
    words = content_words(meaning.english, "en")
    if len(words) < 2 or meaning.concept:
        return
    choices = [_word_choices(word, concordance) for word in words]
    yield from (Candidate(phrase, meaning.english, 0.5) for phrase in phrases(choices, concordance))
    # A word alone is broader than the phrase, but may be what the analyst wants when the phrase is rare.
    for word, options in zip(words, choices, strict=True):
        if found := next((option for option in options if concordance.matches(option).any()), None):
            yield Candidate(found, word, OFFERED)


def _word_choices(word: str, concordance: Concordance) -> list[str]:
    """Even unlikely translations, since finding them side by side confirms them."""
    language = concordance.language
    alone = Meaning(word, "en", word, concept_of(word, "en"))
    found = [candidate for route in (listed, learnt, spelt_alike) for candidate in route(alone, concordance)]
    if language == "zh":
        found += [Candidate(*entry) for entry in headwords(word) if entry[1].lower() in forms(word, "en")]
    least = CHOSEN if language == "en" else 0
    likely = [candidate.term for candidate in found if candidate.score >= least]
    # A name is the same in every language.
    own = [word] if word not in function_words(language) else []
    return list(dict.fromkeys(own + likely if language == "en" else likely + own))


# By the origin that the analyst sees.
ROUTES: dict[str, Callable[[Meaning, Concordance], Iterator[Candidate]]] = {
    "concept list": listed,
    "learnt": learnt,
    "dictionary": defined,
    "spelling": spelt_alike,
    "phrase": combined,
    "related": related,
}
