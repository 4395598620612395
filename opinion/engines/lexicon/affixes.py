"""Expansion of the Chinese lexicon by the paper's five classes of affix."""

from collections.abc import Iterator

import rjieba

from opinion.engines.lexicon.categories import OPINION_WORDS, Words
from opinion.engines.lexicon.tables import AFFIXES, read_rows


def expand(words: Words) -> Words:
    """The new words made by adding or removing one affix, each in the category of its source."""
    affixes = [(affix, position == "prefix") for _, position, affix in read_rows(AFFIXES)]
    # A single character has too many meanings to be a root: 可 and 能 do not make 可能.
    roots = [word for word, category in words.items() if category in OPINION_WORDS and len(word) > 1]
    made: Words = {}
    for affix, is_prefix in affixes:
        for root, word in _derivations(roots, affix, is_prefix):
            if word not in words:
                made.setdefault(word, words[root])
    return made


def _derivations(roots: list[str], affix: str, is_prefix: bool) -> Iterator[tuple[str, str]]:
    for root in roots:
        bare = root.removeprefix(affix) if is_prefix else root.removesuffix(affix)
        if bare != root:
            if len(bare) > 1:
                yield root, bare
        # The segmenter cuts a word that it does not know into the affix and the root, which is listed already.
        elif rjieba.has_word(word := affix + root if is_prefix else root + affix):
            yield root, word
