"""The sentence table a chunk at a time. Only the documents' text is held whole."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import pandas as pd

from opinion.analysis.topic import Term, TopicSearch, split_terms
from opinion.pipeline import cut_sentences, find_spans, for_output, predict
from opinion.settings import Settings
from opinion.table import DOCUMENT_KEY

CHUNK_SENTENCES = 2_000
# About 100,000 sentences.
PIECE_CHARACTERS = 12_000_000

Pending = Callable[[], pd.DataFrame]


@dataclass(frozen=True)
class Predictor:
    # Takes a chunk's `language`, `text` and `quoted`, and gives a function that waits for its predictions.
    start: Callable[[pd.DataFrame], Pending]
    # How many chunks to keep started.
    ahead: int = 1


def in_this_process(settings: Settings) -> Predictor:
    return Predictor(lambda sentences: partial(predict, sentences, settings))


def _pieces(documents: pd.DataFrame) -> list[pd.DataFrame]:
    """Runs of rows, cut only where no document has rows on both sides."""
    sizes = (documents["text"].str.len().cumsum() // PIECE_CHARACTERS).to_numpy()
    if not sizes.any():
        return [documents]
    rows = pd.Series(np.arange(len(documents)), documents.index)
    reach = rows.groupby([documents[column] for column in (*DOCUMENT_KEY, "language")]).transform("max").cummax()
    possible = np.flatnonzero(reach == rows)
    cuts = possible[np.flatnonzero(np.diff(sizes[possible]))] + 1
    return [documents.iloc[start:end] for start, end in zip([0, *cuts], [*cuts, len(documents)], strict=True)]


def _on_topic(documents: pd.DataFrame, settings: Settings, *, split: bool) -> Iterator[tuple[pd.DataFrame, float]]:
    """Each piece's sentences on the topic, and the share of the documents that has then been seen."""

    def sentences_of(piece: pd.DataFrame) -> pd.DataFrame:
        return cut_sentences(piece, find_spans(piece, split=split))

    pieces, topic = _pieces(documents), settings.topic
    terms: set[Term] = set()
    # Terms are proposed from the documents' own words, and every piece must use the same ones.
    for piece in pieces[1:] if split_terms(topic.text) else ():
        terms |= {replace(term, hits=0) for term in TopicSearch(sentences_of(piece)).terms(topic)}
    seen = 0
    for number, piece in enumerate(pieces):
        sentences = sentences_of(piece)
        search = TopicSearch(sentences)
        terms |= set() if number else set(search.terms(topic))
        seen += len(piece)
        yield sentences[search.select(topic, list(terms))], seen / len(documents) if len(documents) else 1.0


def classify_in_chunks(
    documents: pd.DataFrame,
    settings: Settings,
    *,
    split: bool = True,
    predictor: Predictor | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Iterator[pd.DataFrame]:
    """The published table in input order, in one chunk or more. The total in `progress` is a guess until the end."""
    predictor = predictor or in_this_process(settings)
    started: deque[tuple[pd.DataFrame, Pending]] = deque()
    found = done = total = 0

    def finish() -> pd.DataFrame:
        nonlocal done
        sentences, pending = started.popleft()
        table = for_output(sentences.join(pending()))
        done += len(table)
        if progress:
            progress(done, total)
        return table

    for sentences, seen in _on_topic(documents, settings, split=split):
        found += len(sentences)
        total = round(found / seen)
        for first in range(0, len(sentences) or 1, CHUNK_SENTENCES):
            chunk = sentences.iloc[first : first + CHUNK_SENTENCES].reset_index(drop=True)
            started.append((chunk, predictor.start(chunk[["language", "text", "quoted"]])))
            if len(started) >= predictor.ahead:
                yield finish()
    while started:
        yield finish()
