"""Holds one study's state, and derives its finding."""

import secrets
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, TypeVar

import numpy as np
import pandas as pd

from opinion.analysis.topic import Term, topic_name
from opinion.engines import DEFAULT_ENGINE
from opinion.settings import Settings
from opinion.study.answers import Answered, Answers
from opinion.study.corpus import Corpus
from opinion.study.finding import Finding
from opinion.study.labels import OFF_TOPIC, Label
from opinion.study.selection import Selection, select
from opinion.table import PREDICTION_COLUMNS, SENTENCE_KEY

T = TypeVar("T")

SAMPLE_FILE = "(fictional sample).csv"

# Long enough that bookkeeping costs little, short enough for a smooth progress bar and a prompt stop.
_CHUNK_SECONDS = 0.5


class Study:
    def __init__(self, corpus: Corpus, settings: Settings) -> None:
        self.id = secrets.token_hex(8)
        self.corpus = corpus
        self.settings = settings
        self.answers = Answers(corpus.sentences)
        self.labels: tuple[Label, ...] = ()
        self.is_deleted = False
        self.is_touched = False
        self.saving = threading.Lock()
        self._remembered: dict[str, tuple[Any, Any]] = {}

    @classmethod
    def of_classified(cls, table: pd.DataFrame, settings: Settings) -> "Study":
        """A study that takes a sentence table's labels as they are."""
        table = table.reset_index(drop=True)
        study = cls(Corpus.of_classified(table), replace(settings, engines={}))
        by_language = table[[*PREDICTION_COLUMNS, "engine"]].groupby(table["language"])
        study.answers.known = {(DEFAULT_ENGINE, language): Answered("", rows) for language, rows in by_language}
        return study

    @property
    def title(self) -> str:
        files = list(self.corpus.documents["file"].unique())
        more = f" and {len(files) - 2} more" if len(files) > 2 else ""
        return f"{topic_name(self.settings.topic) or 'Everything'} in {', '.join(files[:2])}{more}"

    @property
    def is_sample(self) -> bool:
        return bool(self.corpus.documents["file"].iat[0] == SAMPLE_FILE)

    @property
    def is_worth_keeping(self) -> bool:
        """The sample is stored only once someone has labelled it, or opened it from a file."""
        return not self.is_sample or self.is_touched

    def _remember(self, name: str, inputs: Any, compute: Callable[[], T]) -> T:
        last = self._remembered.get(name)
        if last is None or last[0] != inputs:
            last = self._remembered[name] = (inputs, compute())
        return last[1]

    def terms(self) -> list[Term]:
        topic = self.settings.topic
        return self._remember("terms", topic, lambda: self.corpus.search.terms(topic))

    def shared_topics(self) -> list[str]:
        sides = self.selection().sides
        return self._remember("topics", self.settings.by, lambda: self.corpus.search.shared_topics(sides))

    def selection(self) -> Selection:
        settings, marked = self.settings, {label.row for label in self.labels if label.kind == OFF_TOPIC}
        return self._remember(
            "selection", (settings, marked), lambda: select(self.corpus, settings, self.terms(), marked)
        )

    def is_classified(self) -> bool:
        return not self.answers.missing(self.selection().rows, self.settings)

    def classifying(self, rows: np.ndarray, settings: Settings) -> Iterator[np.ndarray]:
        """Classifies some sentences, and yields the rows done so far: always a random sample of their documents."""
        if not self.answers.missing(rows, settings):
            return
        self.answers.forget(self.answers.outdated(settings))
        units = self.corpus.sentences["unit"].to_numpy()[rows]
        rows = rows[np.argsort(np.random.default_rng(0).permutation(units.max() + 1)[units], kind="stable")]
        done, size = 0, 64
        while done < len(rows):
            started = time.perf_counter()
            self.answers.classify(rows[done : done + size], settings)
            done += size
            size = int(np.clip(size * _CHUNK_SECONDS / (time.perf_counter() - started), 8, 3 * size))
            yield rows[:done]

    def finding(self, progress: Callable[[int, int], None] | None = None) -> Finding:
        """Classifies whatever is still needed, telling `progress` the sentences done and the total."""
        settings, selection, labels = self.settings, self.selection(), self.labels
        for done in self.classifying(selection.rows, settings):
            if progress:
                progress(len(done), len(selection.rows))
        versions = {key: answered.version for key, answered in self.answers.known.items()}
        inputs = (settings, labels, versions)
        return self._remember(
            "finding", inputs, lambda: Finding(self.corpus, self.answers, settings, selection, labels)
        )

    def add_labels(self, kind: str, answers: Iterable[tuple[int, str, str]], coder: str) -> None:
        """Records a row, voice and polarity for each of some sentences, as one action."""
        now = datetime.now(UTC).isoformat(timespec="seconds")
        action = self.labels[-1].action + 1 if self.labels else 1
        self.is_touched = True
        self.labels += tuple(Label(int(row), kind, voice, tone, coder, now, action) for row, voice, tone in answers)

    def undo(self) -> None:
        self.labels = tuple(label for label in self.labels if label.action != self.labels[-1].action)

    def with_corpus(self, corpus: Corpus, settings: Settings) -> "Study":
        """A new study of other documents, which keeps the answers and labels of the sentences that are in both."""
        study = Study(corpus, settings)
        # By place and text; or by text alone where that is unique, since pairing or another id column renames places.
        moved = pd.Series(dtype="int64")
        for key in ([*SENTENCE_KEY, "text", "quoted"], ["language", "text", "quoted"]):
            old = self.corpus.sentences[key].drop(moved.index).drop_duplicates(keep=False).reset_index()
            new = corpus.sentences[key].drop(moved.to_numpy()).drop_duplicates(keep=False).reset_index()
            moved = pd.concat([moved, old.merge(new, on=key).set_index("index_x")["index_y"]])
        study.labels = tuple(replace(label, row=int(moved[label.row])) for label in self.labels if label.row in moved)
        for engine, answered in self.answers.known.items():
            table = answered.table[answered.table.index.isin(moved.index)]
            if len(table):
                study.answers.known[engine] = replace(answered, table=table.set_axis(moved[table.index].to_numpy()))
        return study
