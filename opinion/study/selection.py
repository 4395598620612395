"""Which sentences a comparison counts, and on which side."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
import pandas as pd

from opinion.analysis.speech import calls_to_action
from opinion.analysis.topic import Term
from opinion.errors import OpinionError
from opinion.languages import LANGUAGES
from opinion.settings import Settings
from opinion.study.corpus import Corpus

MOST_SIDES = 50
USUAL_SIDES = 6


@dataclass(frozen=True)
class Selection:
    terms: list[Term]
    # Each side's value in the column, and what the analyst calls it.
    labels: dict[str, str]
    # Each sentence's side.
    sides: pd.Series
    # The rows that count, and those that would but for the topic.
    rows: np.ndarray
    off_topic: np.ndarray
    # The rows of the documents that were left out as copies.
    copies: np.ndarray


def side_names(corpus: Corpus, by: str) -> list[str]:
    names = list(corpus.values(by).unique())
    if by == "language":
        return [code for code in LANGUAGES if code in names]
    return sorted(names) if by == "year" else names


def usual_sides(corpus: Corpus, by: str) -> list[str]:
    """The largest sides where there are more than a chart can hold; otherwise none, which means all."""
    sizes = corpus.values(by).value_counts()
    return list(sizes.index[:USUAL_SIDES]) if len(sizes) > USUAL_SIDES else []


def _labels(corpus: Corpus, settings: Settings) -> dict[str, str]:
    names = side_names(corpus, settings.by)
    if unknown := [name for name in settings.sides if name not in names]:
        raise OpinionError(
            f"No document has {unknown[0]!r} as its {settings.by}. Choose from: {', '.join(names[:20])}."
        )
    names = settings.sides or names
    if len(names) > MOST_SIDES:
        raise OpinionError(
            f"The column {settings.by!r} has {len(names):,} values, and at most {MOST_SIDES} can be compared. "
            "Choose some of them as sides, or another column."
        )
    usual = {code: language.name for code, language in LANGUAGES.items()} if settings.by == "language" else {}
    labels = {name: settings.names.get(name) or usual.get(name, name) for name in names}
    taken = list(labels.values())
    return {name: label if taken.count(label) == 1 else f"{label} ({name})" for name, label in labels.items()}


def select(corpus: Corpus, settings: Settings, terms: list[Term], marked_off_topic: Collection[int]) -> Selection:
    labels = _labels(corpus, settings)
    sides = corpus.values(settings.by)
    kept = sides.isin(list(labels))
    for column, values in settings.keep.items():
        kept &= corpus.values(column).isin(values)
    copies = pd.Series(False, kept.index)
    if not settings.count_copies:
        # A story run by two sides is still something that each of them said.
        copied = pd.DataFrame({"group": corpus.copies, "side": sides})[kept & corpus.copies.notna()]
        copies[copied.index] = copied.duplicated()

    eligible = (kept & ~copies).to_numpy()[corpus.document_rows]
    on_topic = corpus.search.select(settings.topic, terms)
    on_topic[list(marked_off_topic)] = False
    if settings.calls_to_action:
        eligible &= calls_to_action(corpus.search)
    return Selection(
        terms,
        labels,
        sides.iloc[corpus.document_rows].reset_index(drop=True),
        np.flatnonzero(eligible & on_topic),
        np.flatnonzero(eligible & ~on_topic),
        np.flatnonzero(copies),
    )
