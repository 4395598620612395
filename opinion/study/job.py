"""Classifies a study in the background, so that the work outlives a page and can be watched or stopped."""

import threading
import time
from collections.abc import Callable
from dataclasses import replace
from weakref import WeakKeyDictionary

import numpy as np

from opinion.study.finding import Finding
from opinion.study.study import Study

_CHECKPOINT_SECONDS = 20


class Job:
    def __init__(self, study: Study, checkpoint: Callable[[], None]) -> None:
        """`checkpoint` is called now and then, and at the end."""
        self.settings, self.selection = study.settings, study.selection()
        self.sides = set(self.selection.sides.iloc[self.selection.rows].unique())
        self.done = np.empty(0, dtype=np.int64)
        self.error: Exception | None = None
        self.stopped = False
        self._seconds_a_sentence = 0.0
        self._thread = threading.Thread(target=self._run, args=(study, checkpoint), daemon=True)
        self._thread.start()

    def _run(self, study: Study, checkpoint: Callable[[], None]) -> None:
        saved = started = time.monotonic()
        try:
            for done in study.classifying(self.selection.rows, self.settings):
                self.done = done
                self._seconds_a_sentence = (time.monotonic() - started) / len(self.done)
                if self.stopped or study.is_deleted:
                    break
                if time.monotonic() - saved > _CHECKPOINT_SECONDS:
                    checkpoint()
                    saved = time.monotonic()
            checkpoint()
        except Exception as error:  # Raised again by the page that watches the job.
            self.error = error

    def wait(self, seconds: float) -> bool:
        """Whether the job has ended, having waited that long at most."""
        self._thread.join(seconds)
        return not self._thread.is_alive()

    @property
    def seconds_left(self) -> float:
        return self._seconds_a_sentence * (len(self.selection.rows) - len(self.done))

    def provisional(self, study: Study) -> Finding:
        """The finding from the documents done so far, which are a random sample of them all."""
        return Finding(study.corpus, study.answers, self.settings, replace(self.selection, rows=np.sort(self.done)), ())


# Each study's one job, whichever page or tab is watching it.
jobs: WeakKeyDictionary[Study, Job] = WeakKeyDictionary()


def abandon_job(study: Study) -> None:
    if job := jobs.pop(study, None):
        job.stopped = True
