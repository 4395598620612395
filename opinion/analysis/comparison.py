"""Each side's shares, and the differences between sides."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import cached_property
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd

from opinion.analysis.intervals import Interval, Share, difference_interval, share_interval, share_of
from opinion.settings import Settings

MEASURES = ("subjective", "positive", "negative", "neutral")
# A smaller sample would add more noise than it takes away bias.
FEWEST_CHECKS = 30


@dataclass(frozen=True)
class Side:
    name: str
    # What the analyst sees: "Chinese", or a name of their own.
    label: str
    documents: int
    sentences: int
    languages: tuple[str, ...]
    engines: frozenset[str]
    # How many randomly drawn sentences a person labelled, where the shares are corrected by them.
    checked: int
    estimates: Mapping[str, Share] = field(repr=False, compare=False)

    @cached_property
    def shares(self) -> dict[str, Interval]:
        return {measure: share_interval(self.estimates.get(measure)) for measure in MEASURES}


@dataclass(frozen=True)
class Difference:
    """`b - a`."""

    a: Side
    b: Side
    measure: str

    @cached_property
    def interval(self) -> Interval:
        return self.at_level(0.95)

    @property
    def higher(self) -> Side:
        return self.b if (self.interval.estimate or 0) >= 0 else self.a

    @property
    def lower(self) -> Side:
        return self.a if self.higher is self.b else self.b

    def at_level(self, level: float) -> Interval:
        return difference_interval(self.a.estimates.get(self.measure), self.b.estimates.get(self.measure), level=level)


@dataclass(frozen=True)
class Comparison:
    topic: str
    verdict: str
    # different, similar, unsure, unlike (the engines differ), alone (one side) or empty.
    outcome: str
    sides: list[Side]
    differences: list[Difference]
    # The difference that the verdict is about.
    headline: Difference | None = None

    def to_dict(self) -> dict[str, Any]:
        return {
            "topic": self.topic,
            "verdict": self.verdict,
            "sides": [
                {"name": side.name, "documents": side.documents, "sentences": side.sentences}
                | {"shares": {measure: asdict(share) for measure, share in side.shares.items()}}
                for side in self.sides
            ],
            "differences": [
                {"a": gap.a.name, "b": gap.b.name, "measure": gap.measure} | asdict(gap.interval)
                for gap in self.differences
            ],
        }

    def summary(self) -> pd.DataFrame:
        """One row for each share and each difference."""
        rows = [
            {
                "side": side.label,
                "measure": measure,
                **asdict(share),
                "documents": side.documents,
                "sentences": side.sentences,
            }
            for side in self.sides
            for measure, share in side.shares.items()
        ]
        rows += [
            {"side": f"{gap.b.label} minus {gap.a.label}", "measure": gap.measure, **asdict(gap.interval)}
            for gap in self.differences
        ]
        return pd.DataFrame(rows)


def hits_of(voice: pd.Series, polarity: pd.Series, measure: str, opinions: str = "both") -> np.ndarray:
    """Which sentences count towards a measure. A sentence is subjective exactly when its polarity is not "none"."""
    hits = polarity != "none" if measure == "subjective" else polarity == measure
    return (hits if opinions == "both" else hits & (voice == opinions)).to_numpy(dtype=bool)


def weights_of(evidence: pd.DataFrame, settings: Settings) -> np.ndarray:
    if not settings.equal_weight:
        return np.ones(len(evidence))
    _, documents, sizes = np.unique(evidence["unit"], return_inverse=True, return_counts=True)
    return 1 / sizes[documents]


def checks_needed(evidence: pd.DataFrame, sample: pd.DataFrame) -> int:
    return max(min(FEWEST_CHECKS, len(evidence)) - len(sample), 0)


def measure_side(
    name: str, label: str, evidence: pd.DataFrame, settings: Settings, sample: pd.DataFrame | None = None
) -> Side:
    """`evidence` is the side's classified sentences, with `unit` numbering their documents.

    `sample` is a person's `voice` and `polarity` for a random sample of them, with the same index.
    """
    units, weights = evidence["unit"].to_numpy(), weights_of(evidence, settings)
    corrects = sample is not None and len(sample) > 0
    # The correction is of the model's own labels: hand-picked corrections would be counted twice.
    prefix = "model_" if corrects and "model_voice" in evidence else ""
    estimates = {}
    # A model trained without tone tells subjectivity alone.
    told = MEASURES if evidence["polarity"].notna().all() else MEASURES[:1]
    for measure in told if len(evidence) else ():
        hits = hits_of(evidence[f"{prefix}voice"], evidence[f"{prefix}polarity"], measure, settings.opinions)
        truth = None
        if sample is not None and corrects:
            answers = hits_of(sample["voice"], sample["polarity"], measure, settings.opinions)
            truth = pd.Series(answers, index=sample.index, dtype=float).reindex(evidence.index).to_numpy()
        estimates[measure] = share_of(hits, units, weights, truth)
    return Side(
        name,
        label,
        documents=len(np.unique(units)),
        sentences=len(evidence),
        languages=tuple(evidence["language"].value_counts().index),
        engines=frozenset(evidence["engine"].dropna().unique()),
        checked=len(sample) if sample is not None and corrects else 0,
        estimates=estimates,
    )


def differences_between(sides: list[Side]) -> list[Difference]:
    return [Difference(a, b, measure) for a, b in combinations(sides, 2) for measure in MEASURES]
