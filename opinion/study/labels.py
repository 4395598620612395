"""What people have said about sentences: a log that only grows, except by undo."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from opinion.labels import NO_POLARITY, TONES, VOICES

SAMPLE, CORRECTION, OFF_TOPIC = "sample", "correction", "off topic"
ANSWERS = [("fact", NO_POLARITY), *((voice, tone) for voice in VOICES[1:] for tone in TONES)]


@dataclass(frozen=True)
class Label:
    row: int
    # SAMPLE for a blind answer on a randomly drawn sentence; CORRECTION and OFF_TOPIC for hand-picked ones.
    kind: str
    # Both empty when the coder could not tell.
    voice: str
    polarity: str
    coder: str
    time: str
    # Labels made in one action are undone together.
    action: int


def latest(labels: Sequence[Label], *kinds: str) -> pd.DataFrame:
    """Each sentence's last `voice`, `polarity` and `coder` of those kinds, indexed by row."""
    last = {label.row: (label.voice, label.polarity, label.coder) for label in labels if label.kind in kinds}
    index = pd.Index(list(last), dtype="int64")
    return pd.DataFrame(list(last.values()), index=index, columns=["voice", "polarity", "coder"], dtype="str")


def with_corrections(sentences: pd.DataFrame, labels: Sequence[Label]) -> pd.DataFrame:
    """Corrections in place of the engine's labels, which move to `model_voice` and `model_polarity`."""
    answers = latest(labels, CORRECTION)
    answers = answers[answers.index.isin(sentences.index)]
    if answers.empty:
        return sentences
    corrected = sentences.assign(model_voice=sentences["voice"], model_polarity=sentences["polarity"])
    corrected.loc[answers.index, ["voice", "polarity"]] = answers[["voice", "polarity"]]
    corrected.loc[answers.index, "subjective"] = answers["voice"] != "fact"
    return corrected


def random_sample(queue: np.ndarray, labels: Sequence[Label]) -> tuple[pd.DataFrame, np.ndarray]:
    """The answers that count as a side's random sample, and the rows still to be asked.

    `queue` is the side's rows in random order. Only an unbroken run from its head is a random sample of this side:
    answers given under another topic, though kept, are not.
    """
    answers = latest(labels, SAMPLE)
    asked = np.isin(queue, answers.index)
    sample = answers.loc[queue[: len(queue) if asked.all() else int(asked.argmin())]]
    return sample[sample["voice"] != ""], queue[~asked]
