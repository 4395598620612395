"""Shares and their differences, with intervals that take the document as the unit of evidence.

A delete-one-document jackknife gives the variance. Wilson's formula, at the sample size that this variance implies,
gives a share's interval (Korn and Graubard 1998), and two of those combine into a difference's (Newcombe 1998).
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from scipy.special import stdtrit

FEWEST_DOCUMENTS = 3


@dataclass(frozen=True)
class Interval:
    """`estimate` is None with no sentences; `low` and `high` are None with too few documents."""

    estimate: float | None = None
    low: float | None = None
    high: float | None = None

    @classmethod
    def of_row(cls, row: Mapping[str, float]) -> "Interval":
        """From a table's row, in which what is unknown is NaN."""
        return cls(*(None if math.isnan(row[end]) else row[end] for end in ("estimate", "low", "high")))

    @property
    def excludes_zero(self) -> bool:
        return self.low is not None and self.high is not None and (self.low > 0 or self.high < 0)

    def within(self, margin: float) -> bool:
        return self.low is not None and self.high is not None and -margin <= self.low and self.high <= margin


@dataclass(frozen=True)
class Share:
    value: float
    # The documents' numbers, and how far the share moves without each, scaled so that the squares sum to the variance.
    units: np.ndarray
    pulls: np.ndarray
    # Kish's effective counts: a few long documents, or heavy sentences, count as fewer.
    effective_documents: float
    effective_sentences: float
    extra_variance: float = 0.0

    @property
    def variance(self) -> float:
        return float(self.pulls @ self.pulls) + self.extra_variance

    @property
    def freedom(self) -> float:
        return max(self.effective_documents, FEWEST_DOCUMENTS) - 1


def _ratio(
    values: np.ndarray, weights: np.ndarray, documents: np.ndarray, count: int
) -> tuple[float, np.ndarray, float]:
    """The weighted mean, each of `count` documents' pull on it, and the effective number of documents."""
    totals, sizes = (np.bincount(documents, column, count) for column in (values * weights, weights))
    mean = totals.sum() / sizes.sum()
    present = np.count_nonzero(sizes)
    if present == 1:
        return mean, np.zeros(count), 1.0
    without = (totals.sum() - totals) / (sizes.sum() - sizes)
    return mean, (without - mean) * math.sqrt((present - 1) / present), sizes.sum() ** 2 / (sizes @ sizes)


def share_of(hits: np.ndarray, units: np.ndarray, weights: np.ndarray, truth: np.ndarray | None = None) -> Share:
    """The share of sentences that are `hits`. `units` numbers each sentence's document; all are (sentences,).

    `truth` is a person's answer for a random sample and NaN elsewhere. The classifier's mean error on that sample is
    then added back (prediction-powered inference; Angelopoulos et al. 2023), inside the same jackknife.
    """
    distinct, documents = np.unique(units, return_inverse=True)
    value, pulls, effective = _ratio(hits, weights, documents, len(distinct))
    extra = 0.0
    if truth is not None:
        checked = ~np.isnan(truth)
        errors = truth[checked] - hits[checked]
        error, error_pulls, effective_checked = _ratio(errors, weights[checked], documents[checked], len(distinct))
        value, pulls, effective = (
            min(max(value + error, 0.0), 1.0),
            pulls + error_pulls,
            min(effective, effective_checked),
        )
        # Half an error each way, so that a small sample with none does not claim certainty (Agresti and Min 2005).
        extra = 1 / len(errors) ** 2
    return Share(float(value), distinct, pulls, effective, weights.sum() ** 2 / (weights @ weights), extra)


def _wilson(share: Share, quantile: float) -> tuple[float, float]:
    spread = share.value * (1 - share.value)
    if spread > 0:
        size = min(spread / max(share.variance, 1e-12), share.effective_sentences)
    else:
        # All or none: nothing shows how alike a document's sentences are, so assume halfway.
        size = math.sqrt(share.effective_documents * share.effective_sentences)
    pull = quantile**2 / size
    centre = (share.value + pull / 2) / (1 + pull)
    reach = math.sqrt(max(pull * spread + pull**2 / 4, quantile**2 * share.variance * (share.extra_variance > 0)))
    reach /= 1 + pull
    return max(0.0, min(centre - reach, share.value)), min(1.0, max(centre + reach, share.value))


def share_interval(share: Share | None) -> Interval:
    if share is None or len(share.units) < FEWEST_DOCUMENTS:
        return Interval(share.value if share else None)
    return Interval(share.value, *_wilson(share, float(stdtrit(share.freedom, 0.975))))


def difference_interval(a: Share | None, b: Share | None, *, level: float = 0.95) -> Interval:
    """`b - a`. A document that is on both sides, such as a translated pair, leaves both together."""
    if a is None or b is None:
        return Interval()
    gap = b.value - a.value
    if min(len(a.units), len(b.units)) < FEWEST_DOCUMENTS:
        return Interval(gap)
    shared, in_a, in_b = np.intersect1d(a.units, b.units, assume_unique=True, return_indices=True)
    freedom, correlation = min(a.freedom, b.freedom), 0.0
    if a.variance > 0 and b.variance > 0:
        if len(shared):
            # Shrunk, or a few pairs that happen to agree would give an interval of no width.
            correlation = float(a.pulls[in_a] @ b.pulls[in_b]) / math.sqrt(a.variance * b.variance)
            correlation *= len(shared) / (len(shared) + 2)
        else:
            freedom = (a.variance + b.variance) ** 2 / (a.variance**2 / a.freedom + b.variance**2 / b.freedom)
    quantile = float(stdtrit(freedom, (1 + level) / 2))
    (a_low, a_high), (b_low, b_high) = _wilson(a, quantile), _wilson(b, quantile)

    def combined(first: float, second: float) -> float:
        return math.sqrt(max(first**2 + second**2 - 2 * correlation * first * second, 0.0))

    return Interval(
        gap, gap - combined(b.value - b_low, a_high - a.value), gap + combined(b_high - b.value, a.value - a_low)
    )
