"""Signs that a machine translation is no evidence of what the sentence says."""

import re

_THRICE = re.compile(r"([^\W\d_].{1,80}?)(?:\W*+\1){2}", re.IGNORECASE)
_LETTER = re.compile(r"[^\W\d_]")
# A few words, or a row of names, may rightly read the same in both languages.
_SHARED_WORDS = 3


def has_letters(text: str) -> bool:
    return bool(_LETTER.search(text))


def is_suspect(original: str, translation: str) -> bool:
    """Whether a translation is empty, loops where the original does not, or is the original handed back."""
    if not has_letters(translation):
        return True
    if translation == original:
        return sum(word.islower() for word in original.split()) > _SHARED_WORDS
    return bool(_THRICE.search(translation)) and not _THRICE.search(original)
