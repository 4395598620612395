"""The shipped tables in `lexicons/`."""

from pathlib import Path

from opinion.engines.lexicon.categories import Category, Words
from opinion.errors import OpinionError
from opinion.paths import shipped

AFFIXES = shipped("lexicons", "affixes.tsv")
# Entries that rest on reading or on the training corpus, which an imported list does not override.
FIRM_ORIGINS = frozenset({"written", "checked", "learnt", "common"})


def table_path(language: str) -> Path:
    return shipped("lexicons", f"{language}.tsv")


def read_rows(path: Path) -> list[list[str]]:
    """The rows of an unquoted TSV file, after its header."""
    return [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()[1:] if line]


def read_table(language: str) -> dict[str, Words]:
    """A language's words, grouped by origin."""
    path, by_origin = table_path(language), dict[str, Words]()
    try:
        for word, category, origin in read_rows(path):
            by_origin.setdefault(origin, {})[word] = Category(category)
    except ValueError as error:
        raise OpinionError(
            f"{path} has a faulty row ({error}). Each needs a word, a category and an origin, separated by tabs."
        ) from error
    return by_origin
