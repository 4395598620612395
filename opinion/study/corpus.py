"""A set of documents split into sentences. It never changes, so a sentence's row number identifies it."""

import hashlib
from functools import cached_property
from itertools import pairwise

import numpy as np
import pandas as pd

from opinion.analysis.copies import find_copies
from opinion.analysis.topic import TopicSearch
from opinion.errors import OpinionError
from opinion.pipeline import cut_sentences, find_spans, input_columns
from opinion.reading.documents import SET_ASIDE_COLUMNS, Reading
from opinion.table import DOCUMENT_KEY

BLANK = "(blank)"


class Corpus:
    def __init__(self, reading: Reading, spans: pd.DataFrame | None = None) -> None:
        self.reading = reading
        self.documents = reading.documents
        self.spans = find_spans(self.documents) if spans is None else spans
        self.document_rows = self.spans["row"].to_numpy()
        units = self.documents.groupby(DOCUMENT_KEY, sort=False).ngroup().to_numpy()
        self.sentences = cut_sentences(self.documents, self.spans).assign(unit=units[self.document_rows])
        self.languages: list[str] = list(self.documents["language"].unique())

    @classmethod
    def of_classified(cls, table: pd.DataFrame) -> "Corpus":
        """Rebuilds the documents, as far as they are there, from a sentence table in input order."""
        table = table.reset_index(drop=True)
        shared = ["file", "document", "language", "date", *input_columns(table)]
        cells = table[shared].astype("str")
        first = (cells.fillna("") != cells.fillna("").shift()).any(axis=1)
        rows = first.cumsum() - 1
        lengths = table["text"].str.len()
        ends = (lengths + 1).groupby(rows).cumsum() - 1
        spans = pd.DataFrame({"row": rows, "start": ends - lengths, "end": ends, "quoted": False})
        texts = table["text"].tolist()
        bounds = [*np.flatnonzero(first), len(table)]
        documents = cells[first].reset_index(drop=True)
        documents["text"] = pd.Series([" ".join(texts[a:b]) for a, b in pairwise(bounds)], dtype="str")
        corpus = cls(Reading(documents, pd.DataFrame(columns=SET_ASIDE_COLUMNS, dtype="str")), spans)
        corpus.sentences["sentence"] = table["sentence"]
        return corpus

    @cached_property
    def search(self) -> TopicSearch:
        return TopicSearch(self.sentences)

    @cached_property
    def copies(self) -> pd.Series:
        return find_copies(self.documents)

    @cached_property
    def lots(self) -> np.ndarray:
        """A random number for each sentence that depends on it alone, so that samples survive a change of files."""
        keys = zip(*(self.sentences[column].tolist() for column in ("document", "sentence", "text")), strict=True)
        digests = b"".join(hashlib.blake2b(f"{a}\0{b}\0{c}".encode(), digest_size=8).digest() for a, b, c in keys)
        return np.frombuffer(digests, "<u8")

    @cached_property
    def columns(self) -> list[str]:
        """What documents can be grouped by."""
        year = ["year"] if self.documents["date"].notna().any() else []
        return list(dict.fromkeys(["language", "file", *year, *input_columns(self.documents)]))

    def values(self, column: str) -> pd.Series:
        """Each document's value in a column."""
        if column == "document" and self.documents["file"].nunique() > 1:
            values = self.documents["file"] + ", " + self.documents["document"]
        elif column in self.documents and column != "text":
            values = self.documents[column]
        elif column == "year":
            values = self.documents["date"].str[:4]
        else:
            raise OpinionError(f"There is no column {column!r} to group by. Choose one of: {', '.join(self.columns)}.")
        return values.fillna("").str.strip().replace("", BLANK)
