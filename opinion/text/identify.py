"""Which language a text is in: by its script, then by Compact Language Detector 2, then by the texts around it."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

import pycld2

from opinion.languages import LANGUAGES
from opinion.text.folding import HAN_RANGES, fold_for_matching, strip_diacritics

_SAMPLE = 400
# The detector is believed on a few words if it finds an expected language, and on many whatever it finds.
_FEW_WORDS, _MANY_WORDS = 2, 12
# Being the language of the column is worth this many of a language's common words.
_EXPECTED = 1.5
_NOT_TEXT = re.compile(r"https?://\S+|www\.\S+|[@#]\w+|[\x00-\x1f\x7f-\x9f\ufdd0-\ufdef\ufffe\uffff]")
_BEYOND_LATIN = re.compile("[\u0370-\u1dff\u3040-\U0002ffff]")
_HAN = re.compile(f"[{HAN_RANGES}]+")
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
    code: frozenset(
        form for word in language.function_words | language.answers for form in (word, strip_diacritics(word))
    )
    for code, language in LANGUAGES.items()
    if language.spaced
}


def language_code(label: str) -> str | None:
    """The code for what a language column says, such as `en-GB`, `Română` or `French`."""
    label = fold_for_matching(label).strip()
    return _CODES.get(label) or _CODES.get(re.split(r"[-_ (]", label)[0])


def language_name(code: str) -> str:
    return LANGUAGES[code].name if code in LANGUAGES else _NAMES.get(code, code)


def languages_of(texts: Iterable[str]) -> tuple[str, ...]:
    """The languages of a column, commonest first: of all its texts together where each is too short to tell."""
    texts = list(texts)
    votes = Counter(filter(None, map(identify, texts)))
    if 5 * votes.total() <= len(texts) and (together := _by_words(" ".join(dict.fromkeys(texts))[:5000], LANGUAGES)):
        votes[together] += len(texts) - votes.total()
    return tuple(code for code, count in votes.most_common() if 50 * count >= votes.total())


def identify(text: str, expected: Sequence[str] = ()) -> str | None:
    """The code of the language of `text`, which may be unsupported.

    A text too short to tell takes the likeliest of the `expected` languages, which come commonest first.
    """
    if len(text) > 3 * _SAMPLE:
        # An opening is often a list of names, or a greeting in another language.
        text = " ".join(text[start : start + _SAMPLE] for start in (0, len(text) // 3, 2 * len(text) // 3))
    if not text.isprintable() or "@" in text or "/" in text or "#" in text:
        text = _NOT_TEXT.sub(" ", text)
    if _BEYOND_LATIN.search(text) and (code := _by_script(text)):
        return code
    spaces = text.count(" ")
    if spaces >= _FEW_WORDS and (code := _detect(text)) and (code in expected or spaces >= _MANY_WORDS):
        return code
    return _by_words(text, expected) or next(iter(expected), None)


def _by_script(text: str) -> str | None:
    han, words = len(text) - len(_HAN.sub("", text)), len(_LATIN_WORD.findall(text))
    other = len(_OTHER_LETTER.findall(text))
    if other and 8 * len(_KANA.findall(text)) > han + words:
        return "ja"
    if other > han + 2 * words:
        return _detect(_LATIN_WORD.sub("", text), guess=True) or "un"
    return "zh" if han >= max(words, 1) else None


def _by_words(text: str, expected: Collection[str]) -> str | None:
    """Weighs a short text's common words and letters against the detector. None where nothing stands out."""
    words = _LATIN_WORD.findall(text.lower())
    if not words:
        return None
    scores: dict[str, float] = dict.fromkeys(expected, _EXPECTED)
    for code, common in _COMMON_WORDS.items():
        own_letter = any(letter in text for letter in LANGUAGES[code].letters)
        scores[code] = scores.get(code, 0) + len(common.intersection(words)) + own_letter
    if sure := _detect(text):
        scores[sure] = scores.get(sure, 0) + min(len(words), 6) * 0.75
    elif guess := _detect(text, guess=True):
        scores[guess] = scores.get(guess, 0) + min(len(words), 6) * 0.4
    if "zh" in scores and len(words) > 1:
        del scores["zh"]
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] > _EXPECTED else None


def _detect(sample: str, guess: bool = False) -> str | None:
    try:
        code = pycld2.detect(sample, isPlainText=True, bestEffort=guess)[2][0][1]
    except pycld2.error:
        return None
    return None if code == "un" else str(code.split("-")[0])
