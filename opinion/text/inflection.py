"""The inflected forms of a folded word, by rule, so that no dictionary is loaded and diacritics do not matter.

The rules overgenerate: a form that is no word matches nothing. Stemming is not used because it joins
"housing" to "House", "customs" to "customer" and "salud" to "saludar".
"""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from opinion.languages import LANGUAGES
from opinion.languages.base import word_set
from opinion.text.folding import fold_for_matching


class Paradigm(NamedTuple):
    """A word made of a `base` and one of the `endings` also takes the other endings, and the `further` ones."""

    base: str
    endings: str
    further: str = ""


# "-" is no ending.
_PARADIGMS = {
    "en": [
        Paradigm(r".*[aeiouy].*[^se]|.{2,}e", "- s"),
        Paradigm(r".{2,}(s|x|z|ch|sh|o)", "- es"),
        Paradigm(r".+[^aeiou]", "y ies ied ying"),
        Paradigm(r".*[aeiouy].*[^ey]", "e es ed ing"),
        Paradigm(r".*[aeiouy].*([^aeiouy]{2}|[wxy])|.*[aeiouy].+[aeiou][^aeiouy]|.*[aeiou]{2}[^aeiouy]", "- s ed ing"),
        *(Paradigm(rf".*[^aeiou][aeiou]{c}", f"- s {c}ed {c}ing") for c in "bdglmnprt"),
        Paradigm(r".*(wo|sh|ess|ks|er|ce|es|ir)|", "man men"),
        Paradigm(r"child", "- ren"),
        Paradigm(r".{3,}", "is es"),
    ],
    "ro": [
        Paradigm(r".{2,}[^aeiou]|.{2,}[aeo]", "- ul ului i ii ilor uri urile urilor e ele elor", "a ei"),
        Paradigm(r".+[^aeiou]", "a e ei ele elor"),
        Paradigm(r".{2,}[^aeiou]", "a e ea ei i ii ile ilor"),
        Paradigm(r".{2,}", "ie ia iei ii iile iilor"),
        Paradigm(r".{2,}e", "ie ia ii i ile ilor"),
        Paradigm(r".{3,}", "u ul ului i ii ile ilor", "e ele elor"),
        Paradigm(r".{3,}", "esc easca esti escul escului estilor"),
        Paradigm(r".{3,}", "ean eanul eanului eana eni enii enilor ene enei enele enelor"),
        Paradigm(r".{3,}i", "an anul anului ana eni enii enilor ene enei enele enelor"),
        Paradigm(r".{3,}", "tor toare toarea toarei toarele toarelor"),
        Paradigm(r".{3,}", "ist istul isti istii istilor"),
        Paradigm(r".{2,}", "oi oiul oiului oaie oaiele oaielor"),
        Paradigm(r".{2,}", "oala olii oli olile olilor"),
        Paradigm(r".{3,}", "eaza", "a at and am ata ate ati eze"),
        Paradigm(r".{3,}", "a", "eaza eze at and"),
    ],
    "es": [
        Paradigm(r".{2,}[aeiou]", "- s"),
        Paradigm(r".+[^aeiou]|.{3,}[iu]", "- es"),
        Paradigm(r".{2,}", "z ces"),
        Paradigm(r".{2,}(ic|iv|ari|ori|an|in|ad|id|os|ens|er)|.{5,}", "o os a as"),
        Paradigm(r".{3,}(or|ol|es|an)", "- es", "a as"),
        Paradigm(r".{3,}", "ar ando aron aba aban", "a an amos ado ada ados adas ara aran"),
        Paradigm(r".{3,}", "er ir iendo ieron", "e en emos imos ido ida idos idas io"),
    ],
}
# Inflected in form, but with a meaning of their own.
FIXED = {
    "en": word_set(
        """aids arms banking building customs funding goods housing marketing means media mining news rights shipping
        spending states training warming"""
    ),
    "es": word_set("china chile estados"),
    "ro": frozenset[str](),
}


@cache
def function_words(language: str) -> frozenset[str]:
    """A language's function words, folded."""
    return frozenset(map(fold_for_matching, LANGUAGES[language].function_words))


@lru_cache(maxsize=1 << 14)
def forms(word: str, language: str) -> frozenset[str]:
    """A folded word and its other forms. A function word has no other forms, and is no other word's form."""
    if language not in _PARADIGMS or word in function_words(language) or word in FIXED[language]:
        return frozenset({word})
    found: set[str] = set()
    for paradigm in _PARADIGMS[language]:
        endings = [ending.strip("-") for ending in paradigm.endings.split()]
        for base in {word.removesuffix(ending) for ending in endings if word.endswith(ending)}:
            if re.fullmatch(paradigm.base, base):
                found.update(base + ending for ending in endings + paradigm.further.split())
    return frozenset(found - function_words(language)) | {word}
