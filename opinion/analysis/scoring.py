"""How well an engine's answers match a set of labels."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from opinion.labels import TONES, VOICES

TASKS = {
    "subjective": ("objective", "subjective"),
    "author": ("objective", "subjective"),
    "tone": TONES,
    "voice": VOICES,
}
_RESAMPLES = 1000


@dataclass(frozen=True)
class Scores:
    macro_f1: float
    # The 95% bootstrap interval of macro-F1.
    low: float
    high: float
    accuracy: float
    # Precision, recall, F1 and support for each label.
    by_label: pd.DataFrame
    # True labels in rows, answers in columns. A sentence with no answer counts as wrong.
    confusion: pd.DataFrame


def answers_for(task: str, predicted: pd.DataFrame) -> pd.Series:
    """The engine's answer to the task, from its probabilities where it gives any, and otherwise from its labels."""
    if task == "voice":
        return predicted["voice"]
    if task == "tone":
        chances = predicted[[f"p_{tone}" for tone in TONES]]
        likeliest = pd.Series(np.array(TONES)[chances.fillna(0).to_numpy().argmax(axis=1)], predicted.index)
        return likeliest.where(chances.notna().any(axis=1), predicted["polarity"].replace("none", "neutral"))
    verdicts = predicted["subjective"]
    if task == "author":
        verdicts = (predicted["p_author"] > 0.5).astype("boolean").where(predicted["p_author"].notna(), verdicts)
    return verdicts.map({True: "subjective", False: "objective"})


def _f1(confusions: np.ndarray) -> np.ndarray:
    """Each label's F1, from (..., labels, labels + 1)."""
    labels = confusions.shape[-2]
    right = np.diagonal(confusions, axis1=-2, axis2=-1)
    return 2 * right / np.maximum(confusions.sum(-1) + confusions.sum(-2)[..., :labels], 1)


def score(truth: pd.Series, answers: pd.Series, labels: tuple[str, ...], documents: pd.Series) -> Scores:
    """The bootstrap resamples `documents`, since the errors within one go together."""
    numbers = {label: number for number, label in enumerate(labels)}
    units, distinct = pd.factorize(documents)
    by_document = np.zeros((len(distinct), len(labels), len(labels) + 1))
    np.add.at(by_document, (units, truth.map(numbers), answers.map(numbers).fillna(len(labels)).astype(int)), 1)
    confusion = by_document.sum(axis=0)
    present = confusion.sum(axis=1) > 0

    rng = np.random.default_rng(0)
    draws = (
        np.bincount(rng.integers(len(distinct), size=len(distinct)), minlength=len(distinct)) for _ in range(_RESAMPLES)
    )
    resampled = np.array([np.tensordot(draw, by_document, 1) for draw in draws])
    low, high = np.quantile(_f1(resampled)[:, present].mean(axis=1), [0.025, 0.975])

    right, support = np.diagonal(confusion), confusion.sum(axis=1)
    by_label = pd.DataFrame(
        {
            "precision": right / np.maximum(confusion.sum(axis=0)[:-1], 1),
            "recall": right / np.maximum(support, 1),
            "f1": _f1(confusion),
            "support": support.astype(int),
        },
        index=labels,
    )
    matrix = pd.DataFrame(confusion.astype(int), index=labels, columns=[*labels, "no answer"])
    matrix = matrix if matrix["no answer"].any() else matrix.drop(columns="no answer")
    return Scores(_f1(confusion)[present].mean(), low, high, right.sum() / len(truth), by_label, matrix)
