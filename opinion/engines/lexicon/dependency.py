"""The reach of a negation by syntactic dependency. It needs the `parser` extra and a spaCy model."""

import threading
from functools import cache, lru_cache
from importlib.util import find_spec
from typing import Any

from opinion.errors import OpinionError
from opinion.languages import LANGUAGES
from opinion.text.folding import simplify

MODELS = {"en": "en_core_web_sm", "zh": "zh_core_web_sm", "ro": "ro_core_news_sm", "es": "es_core_news_sm"}
# Relations that begin another clause, which a negation does not enter.
_OTHER_CLAUSES = frozenset({"conj", "cc", "advcl", "parataxis", "punct"})
_COMPLEMENTS = frozenset({"dobj", "obj", "pobj", "attr", "acomp", "ccomp", "xcomp", "pcomp"})
_parsing = threading.Lock()


def has_parser(language: str) -> bool:
    return bool(find_spec("spacy") and find_spec(MODELS[language]))


def require_parser(language: str) -> None:
    if not has_parser(language):
        raise OpinionError(
            f"Dependency scope needs a parser for {LANGUAGES[language].name}, and none is installed. Choose another "
            f"scope, or run: pip install spacy spacy-pkuseg && python -m spacy download {MODELS[language]}"
        )


@cache
def _parser(language: str) -> Any:
    import spacy

    return spacy.load(MODELS[language], enable=["tok2vec", "parser"])


@lru_cache(maxsize=4)
def parse(text: str, language: str) -> Any:
    """A spaCy document. The last few are kept, because an answer and its explanation need the same one."""
    with _parsing:
        parser = _parser(language)
        return parser(simplify(text)[: parser.max_length])


def governed(parsed: Any, start: int, end: int) -> set[int]:
    """The positions of the characters that the negation at `start:end` governs.

    A negation with a complement of its own ("stop the crime") governs that. Any other ("not a stupid mistake")
    governs the word that it depends on, with that word's dependents in the same clause.
    """
    negation = parsed.char_span(start, end, alignment_mode="expand")
    if not negation:
        return set()
    root = negation.root
    has_complement = any(child.idx >= end and child.dep_ in _COMPLEMENTS for child in root.children)
    head = root if has_complement else root.head
    branches = [child.subtree for child in head.children if child.dep_ not in _OTHER_CLAUSES]
    words = [head, *(word for branch in branches for word in branch)]
    return {position for word in words for position in range(word.idx, word.idx + len(word))}
