"""Translates a whole corpus, keeping what is done on disk so that an interrupted run carries on."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from opinion.errors import OpinionError
from opinion.translation.packages import require_package
from opinion.translation.translator import Progress, Translation, Translator, in_steps

# The format's version is in the table's name.
_SCHEMA = """create table if not exists translations_1 (
    package text, original text, translation text, flagged integer, primary key (package, original))"""


def translate_corpus(
    texts: Sequence[str], source: str, target: str, *, cache: Path, progress: Progress | None = None
) -> list[Translation]:
    """Greedy translations, which take half the time of a beam search and serve a bag of words as well."""
    translator = Translator(require_package(source, target), beam=1)
    package = f"{translator.package.folder.name} {translator.package.version}"
    try:
        cache.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(cache)) as database:
            database.execute(_SCHEMA)
            rows = database.execute("select * from translations_1 where package = ?", [package])
            done = {original: Translation(text, bool(flagged)) for _, original, text, flagged in rows}
            for step in in_steps(texts, done, progress):
                fresh = dict(zip(step, translator.translate(step), strict=True))
                with database:
                    rows_to_add = [(package, original, *translation) for original, translation in fresh.items()]
                    database.executemany("replace into translations_1 values (?, ?, ?, ?)", rows_to_add)
                done |= fresh
    except (OSError, sqlite3.Error) as error:
        raise OpinionError(
            f"Translations cannot be kept in {cache}: {error}. Delete that file, or choose another."
        ) from error
    return [done[text] for text in texts]
