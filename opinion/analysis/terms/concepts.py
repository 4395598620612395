"""A model-written list of policy concepts, with equally broad terms for each in every language."""

import csv
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from opinion.languages import LANGUAGES
from opinion.paths import shipped
from opinion.text.folding import HAN, fold_for_matching
from opinion.text.inflection import forms
from opinion.text.words import WORD


@dataclass(frozen=True, eq=False)
class Concept:
    name: str
    terms: Mapping[str, list[str]]
    # The names of neighbouring concepts, which are offered but never chosen.
    related: list[str]


@cache
def concepts() -> dict[str, Concept]:
    with shipped("models", "terms", "concepts.tsv").open(encoding="utf-8") as file:
        rows = [
            {column: cell.split(", ") if cell else [] for column, cell in row.items()}
            for row in csv.DictReader(file, delimiter="\t")
        ]
    return {
        row["en"][0]: Concept(row["en"][0], {code: row.get(code, []) for code in LANGUAGES}, row["related"])
        for row in rows
    }


def concept_of(term: str, language: str) -> Concept | None:
    """The concept that has this term in any of its forms. Of several, the one that lists it earliest."""
    wanted = [forms(word, language) for word in _words(term)]
    for words, concept in _listed(language):
        if len(words) == len(wanted) and all(word in options for word, options in zip(words, wanted, strict=True)):
            return concept
    return None


@cache
def _listed(language: str) -> list[tuple[list[str], Concept]]:
    listed = [(*ranked, concept) for concept in concepts().values() for ranked in enumerate(concept.terms[language])]
    return [(_words(term), concept) for _, term, concept in sorted(listed, key=lambda entry: entry[0])]


def _words(term: str) -> list[str]:
    folded = fold_for_matching(term)
    return [folded] if HAN.search(folded) else WORD.findall(folded)
