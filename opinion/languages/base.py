from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Language:
    """What the pipeline knows about a language. Word lists are in lower case."""

    code: str
    name: str
    # What files call it, in a language column or as the header of a text column.
    aliases: frozenset[str]
    # Headers that mark a column as holding the text, id, language, date or source.
    headers: Mapping[str, frozenset[str]]
    # What gives away a very short text: word endings that related languages lack, and usual answers in surveys.
    endings: tuple[str, ...]
    answers: frozenset[str]
    months: tuple[str, ...]
    # Snowball's name for it. None where words are neither inflected nor separated by spaces.
    stemmer: str | None
    # Abbreviations that never end a sentence, and those that do not before a number or a lower-case word.
    titles: frozenset[str]
    before_numbers: frozenset[str]
    function_words: frozenset[str]
    # Words that cannot end a line unless the sentence goes on in the next.
    dangling_words: frozenset[str]

    @property
    def spaced(self) -> bool:
        return self.stemmer is not None


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def word_list(words: str) -> tuple[str, ...]:
    return tuple(words.split())
