"""What the engines have said about a corpus so far. Nothing is classified twice."""

import threading
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
import pandas as pd

from opinion.engines import engine_name, get_engine
from opinion.engines.base import predictions
from opinion.errors import OpinionError
from opinion.pipeline import predict
from opinion.settings import Settings


@dataclass(frozen=True)
class Answered:
    version: str
    # The prediction columns and `engine`, indexed by sentence row.
    table: pd.DataFrame


class Answers:
    def __init__(self, sentences: pd.DataFrame, known: dict[tuple[str, str], Answered] | None = None) -> None:
        """`known` is by engine and language."""
        self._sentences = sentences
        self._languages, self._codes = pd.factorize(sentences["language"])
        self._lock = threading.Lock()
        # Replaced whole on each change, so readers need no lock and can tell a change by identity.
        self.known = known or {}

    def _by_engine(self, rows: np.ndarray, settings: Settings) -> dict[tuple[str, str], np.ndarray]:
        groups = {code: rows[self._languages[rows] == number] for number, code in enumerate(self._codes)}
        return {(engine_name(settings.engine_for(code), code), code): own for code, own in groups.items() if len(own)}

    def _unanswered(self, key: tuple[str, str], rows: np.ndarray) -> np.ndarray:
        return rows[~np.isin(rows, self.known[key].table.index)] if key in self.known else rows

    def missing(self, rows: np.ndarray, settings: Settings) -> int:
        return sum(len(self._unanswered(key, own)) for key, own in self._by_engine(rows, settings).items())

    def outdated(self, settings: Settings) -> list[tuple[str, str]]:
        """The engines in use whose model or word lists have changed since they answered."""
        used = [key for key in self.known if key[0] == engine_name(settings.engine_for(key[1]), key[1])]
        changed = []
        for key in used:
            # A study from another machine may name a model that is not here. Its answers still stand.
            with suppress(OpinionError):
                changed += [key] * (self.known[key].version != get_engine(*key).version)
        return changed

    def forget(self, keys: list[tuple[str, str]]) -> None:
        with self._lock:
            self.known = {key: answered for key, answered in self.known.items() if key not in keys}

    def classify(self, rows: np.ndarray, settings: Settings) -> None:
        for key, own in self._by_engine(rows, settings).items():
            if len(wanted := self._unanswered(key, own)):
                version = get_engine(*key).version
                table = predict(self._sentences.iloc[wanted], settings)
                with self._lock:
                    if earlier := self.known.get(key):
                        table = pd.concat([earlier.table, table[~table.index.isin(earlier.table.index)]])
                    self.known = self.known | {key: Answered(earlier.version if earlier else version, table)}

    def table(self, rows: np.ndarray, settings: Settings) -> pd.DataFrame:
        """Those sentences, with whatever answers there are for them."""
        known = self.known
        parts = [known[key].table.reindex(own) for key, own in self._by_engine(rows, settings).items() if key in known]
        return self._sentences.iloc[rows].join(pd.concat(parts) if parts else predictions().assign(engine=""))
