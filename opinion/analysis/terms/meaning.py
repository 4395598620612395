"""Works out which language a typed term is in, and what it means in English."""

from dataclasses import dataclass

from opinion.analysis.terms.concepts import Concept, concept_of
from opinion.languages import LANGUAGES
from opinion.text.folding import HAN, fold_for_matching
from opinion.text.inflection import function_words
from opinion.text.words import WORD
from opinion.translation.glosses import gloss, known_forms

# A word of several languages, such as "pace", is English unless it is this many times commoner in another.
_ENGLISH_BIAS = 8


@dataclass(frozen=True)
class Meaning:
    typed: str
    language: str
    english: str
    concept: Concept | None

    def same_as(self, other: "Meaning") -> bool:
        return (self.concept or self.english.lower()) == (other.concept or other.english.lower())


def content_words(term: str, language: str) -> list[str]:
    return [word for word in WORD.findall(fold_for_matching(term)) if word not in function_words(language)]


def meaning_of(term: str) -> Meaning:
    language = _language_of(term)
    if concept := concept_of(term, language):
        return Meaning(term, language, term if language == "en" else concept.name, concept)
    if language == "en":
        return Meaning(term, language, term, concept_of(" ".join(content_words(term, "en")), "en"))
    english = gloss(term, language).replace(" + ", " ")
    # A phrase with an unknown word must not shrink to its other words.
    if language != "zh" and len(english.split()) < len(content_words(term, language)):
        english = term
    return Meaning(term, language, english, concept_of(english, "en"))


def _language_of(term: str) -> str:
    if HAN.search(term):
        return "zh"
    if concept_of(term, "en"):
        return "en"

    def evidence(language: str) -> tuple[float, bool]:
        rates = [
            sum(form.per_million for form in known_forms(word, language)) for word in content_words(term, language)
        ]
        rate, listed = min(rates, default=0), concept_of(term, language) is not None
        return (rate + listed) * (_ENGLISH_BIAS if language == "en" and term.isascii() else 1), listed

    return max((code for code, language in LANGUAGES.items() if language.spaced), key=evidence)
