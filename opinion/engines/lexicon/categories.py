"""The 13 categories of the paper's Table 1, and how word lists merge."""

from collections.abc import Iterable
from enum import StrEnum


class Category(StrEnum):
    POS = "POS"
    NEG = "NEG"
    NEU = "NEU"
    POS_NEU = "POS+NEU"
    NEG_NEU = "NEG+NEU"
    POS_NEG = "POS+NEG"
    POS_NEU_NEG = "POS+NEU+NEG"
    OPERATOR = "operator"
    INDICATOR = "indicator"
    NEGATION = "negation"
    FUNCTIONAL_NEGATION = "functional negation"
    INTENSIFIER = "intensifier"
    QUANTIFIER = "quantifier"
    # Not the paper's: a word that was pruned or removed, which no expansion or estimate may bring back.
    NONE = "none"


Words = dict[str, Category]

_BY_SENSES = {frozenset(category.split("+")): category for category in Category if category.isupper()}
OPINION_WORDS = frozenset(_BY_SENSES.values())
CLEAR_WORDS = frozenset({Category.POS, Category.NEG})
NEGATIONS = frozenset({Category.NEGATION, Category.FUNCTIONAL_NEGATION})
SIGNS = {Category.POS: 1, Category.POS_NEU: 1, Category.NEG: -1, Category.NEG_NEU: -1}
# The paper's step 1 leaves POS+NEG out of its list.
DENSITY_WORDS = OPINION_WORDS - {Category.POS_NEG} | {Category.OPERATOR, Category.INDICATOR, Category.INTENSIFIER}

MEANINGS = {
    Category.POS: "positive",
    Category.NEG: "negative",
    Category.NEU: "an opinion with no direction",
    Category.POS_NEU: "positive or neutral, by context",
    Category.NEG_NEU: "negative or neutral, by context",
    Category.POS_NEG: "positive or negative, by context",
    Category.POS_NEU_NEG: "any tone, by context",
    Category.OPERATOR: "a verb that introduces an opinion",
    Category.INDICATOR: "a sign of the speaker's stance",
    Category.NEGATION: "reverses what follows",
    Category.FUNCTIONAL_NEGATION: "a verb that works as a negation",
    Category.INTENSIFIER: "a word of degree",
    Category.QUANTIFIER: "a subjective quantity",
    Category.NONE: "not an opinion word",
}


def sided(words: Words) -> Words:
    """The words that lean one way, as plain POS and NEG."""
    return {word: Category.POS if SIGNS[kind] > 0 else Category.NEG for word, kind in words.items() if kind in SIGNS}


def flattened(layers: dict[str, Words]) -> Words:
    """Lists by origin as one list, in which a later origin overrides an earlier one."""
    return {word: category for words in layers.values() for word, category in words.items()}


def merge(entries: Iterable[tuple[str, Category]]) -> Words:
    """One category a word. Orientations add up, so POS and NEU make POS+NEU; otherwise the first closed class wins."""
    merged: Words = {}
    for word, category in entries:
        earlier = merged.setdefault(word, category)
        if earlier != category and earlier in OPINION_WORDS:
            merged[word] = _BY_SENSES.get(frozenset(f"{earlier}+{category}".split("+")), category)
    return merged
