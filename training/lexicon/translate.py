"""Candidate entries from open sources: an English lexicon, and its translations."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from importlib.resources import files

import pandas as pd
from simplemma import is_known

from opinion.engines.lexicon.categories import (
    CLEAR_WORDS,
    NEGATIONS,
    OPINION_WORDS,
    SIGNS,
    Category,
    Words,
    merge,
    sided,
)
from opinion.engines.lexicon.matching import Lexicon
from opinion.engines.lexicon.orientation import Tendencies
from opinion.engines.lexicon.rules import B1, Scope
from opinion.engines.lexicon.scoring import tally
from opinion.text.folding import HAN
from opinion.text.words import lemma
from opinion.translation.cedict import definitions
from training.terms.alignment import lemmas, link_counts

# VADER's ratings run from -4 to 4. A word nearer to 0 than this is often neutral.
CLEAR_RATING = 1.5
LONGEST_GLOSS = 9
# How far a word's characters must lean to count as evidence.
LEANING = 0.15

_ASIDE = re.compile(r"\(.*?\)|^\s*(?:fig\. )?(?:to be |to |an? )?|\b(?:sb|sth|one's)\b")
_NOT_A_SENSE = re.compile(r"^[A-Z]|^(?:see|lit\.|abbr\.|classifier|surname) |variant of|\[")
_TECHNICAL = re.compile(r"\((?:med|math|chem|phys|comput|bird|bot|biol|zool|geol|anat|TCM|ling|music|Buddh)")
_GLOSS_RULES = replace(B1, negation=Scope.TWO_WORDS)

# English endings, and what they become in a cognate.
_ENDINGS = {
    "ro": "tion:ție tion:re sion:siune ity:itate ous:os ive:iv ble:bil ful:os ism:ism ist:ist ic:ic ical:ic al:al "
    "ant:ant ent:ent ance:anță ence:ență ate:a ated:at ize:iza ify:ifica ory:oriu ary:ar ment:ment id:id",
    "es": "tion:ción sion:sión ity:idad ous:oso ive:ivo ble:ble ism:ismo ist:ista ic:ico ical:ico al:al ant:ante "
    "ent:ente ance:ancia ence:encia ate:ar ated:ado ize:izar ify:ificar ory:orio ary:ario ment:mento id:ido",
}
_RESPELLINGS = [("ph", "f"), ("th", "t"), ("y", "i"), (r"([bcdfglmnpst])\1", r"\1")]


def vader() -> Words:
    """VADER's words (Hutto and Gilbert 2014), without its emoticons and chat abbreviations."""
    lines = (files("vaderSentiment") / "vader_lexicon.txt").read_text(encoding="utf-8").splitlines()
    ratings = {word: float(rating) for word, rating, *_ in (line.split("\t") for line in lines)}
    return {
        word: Category(("POS" if rating > 0 else "NEG") + "+NEU" * (abs(rating) < CLEAR_RATING))
        for word, rating in ratings.items()
        if word.isalpha() and len(word) > 2 and is_known(word, "en")
    }


def _senses() -> Iterator[tuple[str, list[str]]]:
    """CC-CEDICT's common words of two characters or more, with their bare English senses."""
    for word, glosses in definitions().items():
        if len(word) > 1 and all(map(HAN.match, word)) and not _TECHNICAL.search(glosses[0]):
            senses = [sense for gloss in glosses for sense in gloss.split("; ") if not _NOT_A_SENSE.search(sense)]
            yield word, [" ".join(_ASIDE.sub("", sense).split()) for sense in senses]


def through_cedict(english: Words) -> Words:
    """The Chinese words of which a third of the senses or more are English entries."""
    found = {}
    for word, senses in _senses():
        votes = [english[sense] for sense in senses if english.get(sense, Category.NONE) is not Category.NONE]
        if votes and 3 * len(votes) >= len(senses) and (category := _verdict(votes)):
            mostly = 2 * len(votes) > len(senses) or category not in CLEAR_WORDS
            found[word] = category if mostly else Category(f"{category}+NEU")
    return found


def _verdict(votes: list[Category]) -> Category | None:
    signs = {SIGNS[vote] for vote in votes if vote in SIGNS}
    if len(signs) == 2:
        return Category.POS_NEG
    if signs:
        clear = Category.POS if 1 in signs else Category.NEG
        return clear if clear in votes else Category(f"{clear}+NEU")
    # Natural negations are a closed class, which is written out.
    winner = Counter(votes).most_common(1)[0][0]
    return None if winner is Category.NEGATION or 2 * votes.count(winner) <= len(votes) else winner


def through_glosses(english: Words, tendencies: Tendencies) -> Words:
    """Chinese words with a longer gloss, such as "to harm others for gain", whose characters lean the same way."""
    lexicon = Lexicon("en", {word: kind for word, kind in english.items() if kind in NEGATIONS} | sided(english))
    found = {}
    for word, senses in _senses():
        sums = [tally(sense, lexicon, _GLOSS_RULES) for sense in senses if len(sense.split()) <= LONGEST_GLOSS]
        total, leaning = sum(each.positivity + each.negativity for each in sums), tendencies.orientation(word)
        side = "POS" if leaning > 0 else "NEG"
        if total * leaning > 0 and abs(leaning) >= LEANING:
            found[word] = Category(side if abs(total) > 1 or len(word) == 4 else f"{side}+NEU")
    return found


def idioms(listed: Words, tendencies: Tendencies) -> Words:
    """The set phrases in jieba's dictionary. Most pass judgement, and their characters hint at which."""
    rows = (line.split() for line in (files("jieba") / "dict.txt").read_text(encoding="utf-8").splitlines())
    phrases = [word for word, _, tag in rows if tag == "i" and len(word) >= 4]
    # jieba gives the same tag to pairs of ordinary words, which are better looked up one by one.
    leanings = {word: tendencies.orientation(word) for word in phrases if not {word[:2], word[2:]} & listed.keys()}
    return {
        word: Category.POS_NEU if leaning > LEANING else Category.NEG_NEU if leaning < -LEANING else Category.NEU
        for word, leaning in leanings.items()
    }


def through_alignment(english: Words, rows: pd.DataFrame, language: str) -> Words:
    """The words that are mostly aligned with English opinion words in the parallel sentences among `rows`."""
    both = rows[(rows["en"] != "") & (rows[language] != "")]
    pairs = [(lemmas(own, language), lemmas(en, "en")) for own, en in zip(both[language], both["en"], strict=True)]
    links: dict[str, list[str]] = {}
    for (word, translation), count in link_counts(pairs).items():
        links.setdefault(word, []).extend([translation] * count)
    found = {}
    for word, translations in links.items():
        votes = [english[each] for each in translations if english.get(each) in OPINION_WORDS]
        if 2 * len(votes) > len(translations) and word.isalpha() and is_known(word, language):
            found[word] = Counter(votes).most_common(1)[0][0]
    return found


def through_cognates(english: Words, language: str) -> Words:
    """Latinate words, respelt by rule and kept where the language's dictionary has the result."""
    endings = [ending.split(":") for ending in _ENDINGS[language].split()]
    found = []
    for word, category in english.items():
        for ending, translated in endings:
            if category in OPINION_WORDS and word.endswith(ending) and len(word) > 6:
                root = word.removesuffix(ending)
                for pattern, spelt in _RESPELLINGS:
                    root = re.sub(pattern, spelt, root)
                if is_known(root + translated, language) and lemma(root + translated, language).startswith(root):
                    found.append((root + translated, category))
    return merge(found)
