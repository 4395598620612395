"""The lexicon in use: the shipped table, the user's imports, and the user's own edits."""

from functools import lru_cache

from opinion.engines.lexicon import store
from opinion.engines.lexicon.categories import Category, Words, flattened, merge
from opinion.engines.lexicon.importers import SOURCES
from opinion.engines.lexicon.matching import Lexicon
from opinion.engines.lexicon.spelling import headword
from opinion.engines.lexicon.tables import FIRM_ORIGINS, read_table
from opinion.errors import OpinionError
from opinion.languages import LANGUAGES
from opinion.text.folding import HAN
from opinion.text.words import lemma

_LONGEST_ENTRY = 80


@lru_cache(maxsize=len(LANGUAGES))
def _layers(language: str, revision: tuple[object, ...]) -> dict[str, Words]:
    """The words by origin. A later layer overrides an earlier one."""
    shipped = read_table(language)
    firm = {origin: shipped.pop(origin) for origin in FIRM_ORIGINS & shipped.keys()}
    imports = merge(entry for source in SOURCES for entry in store.words(source).get(language, {}).items())
    if imports:
        # Forms and phrases of words that are already settled ("used", 将在) would make most sentences subjective.
        settled = Lexicon(language, flattened(firm))
        imports = {word: kind for word, kind in imports.items() if not settled.words.keys() >= set(settled.keys(word))}
    return shipped | {"imported": imports} | firm | {"yours": own_words(language)}


def expanded(language: str, words: Words) -> Lexicon:
    if LANGUAGES[language].spaced:
        return Lexicon(language, words)
    from opinion.engines.lexicon.affixes import expand

    return Lexicon(language, words | expand(words))


def shipped_lexicon(language: str) -> Lexicon:
    """Without the user's words, for measuring."""
    return expanded(language, flattened(read_table(language)))


def current_lexicon(language: str) -> Lexicon:
    return _lexicon(language, store.revision())


@lru_cache(maxsize=len(LANGUAGES))
def _lexicon(language: str, revision: tuple[object, ...]) -> Lexicon:
    words = flattened(_layers(language, revision))
    if own := own_words(language):
        # VADER lists inflected forms, which must follow the user's edit to their dictionary form.
        words = {word: kind for word, kind in words.items() if word in own or lemma(word, language) not in own}
    return expanded(language, words)


def own_words(language: str) -> Words:
    return store.words(store.OWN_WORDS).get(language, {})


def look_up(entry: str, language: str) -> list[tuple[str, Category, str]]:
    """The entries that the classifier finds in `entry`, or that say to ignore it, with their category and origin."""
    lexicon = current_lexicon(language)
    keys = lexicon.keys(entry)
    found = [word for *_, word in lexicon.matches(keys)] or [headword(entry, language), *keys]
    layers = _layers(language, store.revision())
    origins = {word: origin for origin, words in layers.items() for word in words.keys() & found}
    listed = [word for word in dict.fromkeys(found) if word in lexicon.words]
    return [(word, lexicon.words[word], origins.get(word, "expanded")) for word in listed]


def set_words(entries: list[str], language: str, category: Category | None) -> None:
    """Gives words or phrases the user's category, or with None takes the user's edits back. All change, or none."""
    with store.editing:
        stored = store.words(store.OWN_WORDS)
        words = stored.setdefault(language, {})
        for entry in entries:
            word = _checked_headword(entry, language)
            if category is not None:
                words[word] = category
            elif words.pop(word, None) is None:
                name = LANGUAGES[language].name
                raise OpinionError(f"“{entry}” is not among your {name} edits. Check its spelling.")
        store.write(store.OWN_WORDS, stored)


def _checked_headword(entry: str, language: str) -> str:
    word = headword(entry, language)
    is_words = word.replace(" ", "").replace("'", "").isalnum()
    if not is_words or len(word) > _LONGEST_ENTRY or bool(HAN.search(word)) == LANGUAGES[language].spaced:
        raise OpinionError(
            f"“{entry[:_LONGEST_ENTRY]}” cannot be listed under {LANGUAGES[language].name}. "
            "Give one word or short phrase in that language, without punctuation."
        )
    return word
