"""Words that English, Romanian and Spanish share but for their spelling: "photography", "fotografía"."""

import re
from collections.abc import Sequence
from os.path import commonprefix

from opinion.analysis.concordance import Concordance
from opinion.text.folding import fold_for_matching

_RULES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(tions?|cion(es)?|ti(e|a|ei|ile|ilor)|tiun(e|ea|i|ii|ile))$", "ti"),
        (r"(sions?|siones|siun(e|ea|i|ii|ile))$", "si"),
        (r"(ty|ties|dad(es)?|tat(e|ea|ii|i))$", "t"),
        (r"(ul|ului|ilor|elor|ele|ii|ei|uri|urile|(?<!s)s)$", ""),
        (r"^e(?=s[cpt])", ""),
        (r"ph", "f"),
        (r"qu|k", "c"),
        (r"h", ""),
        (r"y", "i"),
        (r"z", "s"),
        (r"w", "v"),
        (r"nm", "m"),
        (r"(.)\1", r"\1"),
        (r"[aeiou]+$", ""),
    )
]
# Shorter skeletons coincide by chance.
_SHORTEST = 5


def common_start(words: Sequence[str]) -> str:
    return commonprefix(words)  # noqa: RUF071 (words, not paths)


def skeleton(word: str) -> str:
    """What is left of a word without its ending and each language's spelling habits."""
    word = fold_for_matching(word)
    for pattern, replacement in _RULES:
        word = pattern.sub(replacement, word)
    return word


def cognates(word: str, concordance: Concordance) -> list[str]:
    """The words of these sentences that have the same skeleton."""
    wanted = skeleton(word)
    if len(wanted) < _SHORTEST:
        return []
    # The rules never add these letters, so looking for them rules out most words cheaply.
    outline = re.compile(".*".join(re.findall("[abdgjlmoprtux]", wanted[:-1])))
    return [other for other in concordance.tokens.words if outline.search(other) and skeleton(other) == wanted]
