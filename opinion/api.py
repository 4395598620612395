"""The Python API, which the commands call too."""

import os
import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

import pandas as pd

from opinion.batch.chunks import classify_in_chunks
from opinion.engines import DEFAULT_ENGINE, engine_name
from opinion.errors import OpinionError
from opinion.languages import LANGUAGES
from opinion.pipeline import find_spans
from opinion.reading import Reading, Upload, read
from opinion.reading.sources import ENDINGS, load
from opinion.settings import Settings, Topic
from opinion.study.corpus import Corpus
from opinion.table import SENTENCE_COLUMNS

if TYPE_CHECKING:
    from opinion.study.finding import Finding
    from opinion.study.study import Study

__all__ = ["Topic", "classify", "compare", "open_study", "read"]

Documents: TypeAlias = Reading | pd.DataFrame | os.PathLike[str] | str | Sequence[str | os.PathLike[str]]
Engines = str | Mapping[str, str]
Progress = Callable[[int, int], None]


def classify(
    documents: Documents,
    *,
    topic: str | Topic = "",
    engine: Engines = DEFAULT_ENGINE,
    split: bool = True,
    progress: Progress | None = None,
) -> pd.DataFrame:
    """One row for each sentence on the topic, in input order.

    `documents` is what `read` returns, a DataFrame with a text column, a text, a file, or a list of either.
    `engine` is a name, or a name for each language. `progress` gets the sentences done and their total.
    """
    chunks = classify_in_chunks(
        _reading_of(documents).documents, settings_of(topic, engine), split=split, progress=progress
    )
    return pd.concat(chunks, ignore_index=True)


def compare(
    documents: Documents,
    *,
    topic: str | Topic = "",
    engine: Engines = DEFAULT_ENGINE,
    split: bool = True,
    progress: Progress | None = None,
    **choices: Any,
) -> "Finding":
    """Compares the sides of some documents, or of a table that `classify` returned, which is not classified again.

    `choices` are the other fields of `Settings`, such as `by`, `names`, `keep` and `equal_weight`.
    """
    return study_of(documents, settings_of(topic, engine, **choices), split=split).finding(progress)


def open_study(path: str | os.PathLike[str]) -> "Finding":
    """The finding of a study that was downloaded from the app, with its settings and labels."""
    from opinion.study.storing import from_file

    return from_file(load(path)).finding()


def settings_of(topic: str | Topic, engine: Engines, **choices: Any) -> Settings:
    engines = dict.fromkeys(LANGUAGES, engine) if isinstance(engine, str) else engine
    if unknown := engines.keys() - LANGUAGES.keys():
        raise OpinionError(f"There is no language {min(unknown)!r}. Choose from: {', '.join(LANGUAGES)}.")
    resolved = {language: engine_name(name, language) for language, name in engines.items()}
    return Settings(topic if isinstance(topic, Topic) else Topic(topic or ""), resolved, **choices)


def study_of(documents: Documents, settings: Settings, *, split: bool = True) -> "Study":
    from opinion.study.study import Study

    if isinstance(documents, pd.DataFrame) and set(SENTENCE_COLUMNS) <= set(documents.columns):
        return Study.of_classified(documents, settings)
    return Study(corpus_of(documents, split=split), settings)


def corpus_of(documents: Documents, *, split: bool = True) -> Corpus:
    reading = _reading_of(documents)
    return Corpus(reading, find_spans(reading.documents, split=split))


def _names_a_file(item: object) -> bool:
    if not isinstance(item, str) or len(item) > 250 or "\n" in item or "://" in item:
        return isinstance(item, os.PathLike)
    return item.lower().endswith(ENDINGS) or (os.sep in item and os.path.isdir(item))  # noqa: PTH112


def _reading_of(documents: Any) -> Reading:
    if isinstance(documents, Reading):
        return documents
    if isinstance(documents, pd.DataFrame):
        reading = read(Upload("table.parquet", documents.rename(columns=str).astype("str").to_parquet(index=False)))
    else:
        items = [documents] if isinstance(documents, str | os.PathLike) else list(documents)
        if items and all(map(_names_a_file, items)):
            reading = read(*items)
        else:
            reading = read(Upload("texts.parquet", pd.DataFrame({"text": items}, dtype="str").to_parquet(index=False)))
    # The caller never sees this reading, so must be told what it leaves out.
    if len(reading.set_aside) or reading.problems:
        warnings.warn(" ".join([*reading.problems, reading.summary()]), stacklevel=3)
    return reading
