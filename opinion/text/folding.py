"""Spelling differences that must not change a result. Users always see the original."""

import re
import unicodedata
from functools import cache

from opencc import OpenCC

HAN_RANGES = "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0002ffff"
HAN = re.compile(f"[{HAN_RANGES}]")

_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u2060\ufeff"))
_ONE_SPELLING = str.maketrans("şţŞŢ’‘“”„«»「」『』", "șțȘȚ''" + '"' * 9) | _INVISIBLE
_COMBINING_MARKS = re.compile("[\u0300-\u036f]")


@cache
def _simplifier() -> OpenCC:
    return OpenCC("t2s")


def simplify(text: str) -> str:
    """Traditional Chinese characters as simplified ones."""
    # OpenCC stops reading at a NUL.
    return str(_simplifier().convert(text.replace("\0", " "))) if HAN.search(text) else text


def strip_diacritics(text: str) -> str:
    return text if text.isascii() else _COMBINING_MARKS.sub("", unicodedata.normalize("NFKD", text))


def fold_for_model(text: str) -> str:
    """One script, one form of ș and ț, one kind of quotation mark, and no shouting."""
    if not text.isascii():
        text = simplify(unicodedata.normalize("NFC", text).translate(_ONE_SPELLING))
    return text.capitalize() if text.isupper() and not HAN.search(text) else text


def fold_for_matching(text: str) -> str:
    """As `fold_for_model`, and without case, diacritics or full-width forms."""
    if text.isascii():
        return text.lower()
    return simplify(strip_diacritics(text.translate(_ONE_SPELLING))).casefold()
