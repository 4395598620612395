"""Which language a text is in: by its script, then by Compact Language Detector 2, then by the texts around it."""

import re
from collections import Counter
from collections.abc import Iterable

import pycld2

from opinion.languages import LANGUAGES
from opinion.text.folding import HAN_RANGES, fold_for_matching, strip_diacritics

_SAMPLE = 600
# The detector is often wrong about fewer words than this, so they count only where nothing else speaks.
_ENOUGH_WORDS = 4
_NOT_TEXT = re.compile(r"https?://\S+|www\.\S+|[@#]\w+|[\x00-\x1f\x7f-\x9f\ufdd0-\ufdef\ufffe\uffff]")
_HAN = re.compile(f"[{HAN_RANGES}]")
_KANA = re.compile("[\u3041-\u3096\u30a1-\u30fa\uff66-\uff9d]")
_LATIN_WORD = re.compile("[a-zA-ZÀ-ÖØ-öø-ɏ]+")
_OTHER_LETTER = re.compile(f"[^\\W\\d_\\x00-\u036f\u1e00-\u214f\uff00-\uff65{HAN_RANGES}]")

_NAMES = {code.split("-")[0]: name.replace("_", " ").title() for name, code in reversed(pycld2.LANGUAGES)}
_CODES = {
    **{
        spelling: code for code, name in _NAMES.items() for spelling in (code, name.lower()) if code not in ("un", "xx")
    },
    **{fold_for_matching(alias): code for code, language in LANGUAGES.items() for alias in language.aliases},
}
_COMMON_WORDS = {
    code: frozenset(map(strip_diacritics, language.function_words))
    for code, language in LANGUAGES.items()
    if language.spaced
}


def language_code(label: str) -> str | None:
    """The code for what a language column says, such as `en-GB`, `Română` or `French`."""
    label = fold_for_matching(label).strip()
    return _CODES.get(label) or _CODES.get(re.split(r"[-_ (]", label)[0])


def language_name(code: str) -> str:
    return LANGUAGES[code].name if code in LANGUAGES else _NAMES.get(code, code)


def usual_language(texts: Iterable[str]) -> str | None:
    """The language of most of `texts`, or of all of them together where each is too short to tell."""
    texts = list(texts)
    votes = Counter(filter(None, map(identify, texts)))
    return votes.most_common(1)[0][0] if votes else identify(" ".join(texts))


def identify(text: str, usual: str | None = None) -> str | None:
    """The code of the language of `text`, which may be unsupported; `usual` where the text cannot tell."""
    sample = _NOT_TEXT.sub(" ", text[:_SAMPLE])
    words = _LATIN_WORD.findall(sample)
    if not sample.isascii():
        han, other = len(_HAN.findall(sample)), len(_OTHER_LETTER.findall(sample))
        if 5 * len(_KANA.findall(sample)) > han + len(words):
            return "ja"
        if other > han + 2 * len(words):
            return _detect(_LATIN_WORD.sub("", sample), guess=True) or "un"
        if han and han >= len(words):
            return "zh"
    if len(words) >= _ENOUGH_WORDS and (detected := _detect(sample)):
        return detected
    folded = [strip_diacritics(word.lower()) for word in words]
    hits = {code: sum(word in common for word in folded) for code, common in _COMMON_WORDS.items()}
    best = max(hits, key=lambda code: (hits[code], code == usual))
    return best if hits[best] else usual


def _detect(sample: str, guess: bool = False) -> str | None:
    try:
        code = pycld2.detect(sample, isPlainText=True, bestEffort=guess)[2][0][1]
    except pycld2.error:
        return None
    return None if code == "un" else str(code.split("-")[0])
