"""The same shares for parts of each side: periods, actors, a column's values, single documents."""

from dataclasses import asdict

import numpy as np
import pandas as pd

from opinion.analysis.comparison import MEASURES, Difference, hits_of, measure_side
from opinion.settings import Settings
from opinion.table import DOCUMENT_KEY

_MOST_GROUPS = 12
_MOST_PERIODS = 16
_NEEDED = ["side", "unit", "language", "engine", "voice", "polarity"]


def shares_by(evidence: pd.DataFrame, groups: pd.Series, settings: Settings) -> pd.DataFrame:
    """One row for each side, group and measure. `groups` is indexed by sentence, and may repeat or omit sentences."""
    grouped = evidence[_NEEDED].join(groups.dropna().rename("group"), how="inner")
    rows = []
    for (name, group), sentences in grouped.groupby(["side", "group"]):
        side = measure_side(name, name, sentences, settings)
        rows += [(name, group, side.documents, side.sentences, m, *asdict(s).values()) for m, s in side.shares.items()]
    table = pd.DataFrame(
        rows, columns=["side", "group", "documents", "sentences", "measure", "estimate", "low", "high"]
    )
    return table.astype(dict.fromkeys(["estimate", "low", "high"], float))


def commonest(groups: pd.Series, sides: pd.Series) -> pd.Series:
    """Only the groups that are among the largest of their side. Both are indexed by sentence."""
    keys = pd.MultiIndex.from_arrays([sides.loc[groups.index], groups])
    sizes = keys.value_counts()
    return groups[keys.isin(sizes.groupby(level=0).head(_MOST_GROUPS).index)]


def against_usual(evidence: pd.DataFrame, baseline: pd.DataFrame, settings: Settings) -> pd.DataFrame:
    """Each side's `usual` share, its share `on_topic`, and the shift between them with its interval."""
    rows = []
    for name, sentences in evidence.groupby("side", sort=False):
        usual = measure_side(name, name, baseline[baseline["side"] == name], settings)
        here = measure_side(name, name, sentences, settings)
        for measure in MEASURES if usual.sentences else ():
            shares = (usual.shares[measure].estimate, here.shares[measure].estimate)
            rows.append((name, measure, *shares, *asdict(Difference(usual, here, measure).interval).values()))
    table = pd.DataFrame(rows, columns=["side", "measure", "usual", "on_topic", "estimate", "low", "high"])
    return table.astype(dict.fromkeys(["estimate", "low", "high"], float))


def periods_of(dates: pd.Series) -> pd.Series:
    """The day, month, quarter or year of each ISO date: the finest that nearly all dates give and a chart can hold."""
    dates = dates.dropna()
    distinct = pd.Series(dates.unique(), dates.unique(), dtype="str")
    quarters = (
        distinct.str[:4]
        + " Q"
        + distinct.str[5:7].map({f"{m + 1:02}": str(m // 3 + 1) for m in range(12)}).astype("str")
    )
    # With fewer sentences than this in a typical period, a line is mostly noise.
    most = min(_MOST_PERIODS, max(3, len(dates) // 120))
    for periods, length in ((distinct, 10), (distinct.str[:7], 7), (quarters, 7)):
        known = distinct.str.len() >= length
        if (dates.str.len() >= length).sum() >= 0.9 * len(dates) and periods[known].nunique() <= most:
            return dates.map(periods[known]).dropna().astype("str")
    return dates.str[:4]


def by_document(evidence: pd.DataFrame, settings: Settings) -> pd.DataFrame:
    """One row for each document on each side, with its sentences, its shares, and `tone`: positive less negative."""
    hits = {m: hits_of(evidence["voice"], evidence["polarity"], m, settings.opinions) for m in MEASURES}
    groups = evidence[["side", "unit", *DOCUMENT_KEY]].assign(**hits).groupby(["side", "unit"], sort=False)
    table = groups[DOCUMENT_KEY].first().assign(sentences=groups.size()).join(groups[list(MEASURES)].mean())
    return table.assign(tone=table["positive"] - table["negative"]).reset_index()


def differing_pairs(documents: pd.DataFrame) -> pd.DataFrame:
    """The documents that are on two sides, those whose tone differs most first."""
    shared = documents[documents["unit"].duplicated(keep=False)]
    pairs = shared.merge(shared, on=["unit", *DOCUMENT_KEY], suffixes=("_a", "_b"))
    pairs = pairs[pairs["side_a"] < pairs["side_b"]]
    pairs = pairs.assign(gap=pairs["tone_b"] - pairs["tone_a"])
    order = np.lexsort(
        (-pairs["sentences_a"], -(pairs["subjective_b"] - pairs["subjective_a"]).abs(), -pairs["gap"].abs())
    )
    return pairs.iloc[order][["unit", *DOCUMENT_KEY, "side_a", "side_b", "tone_a", "tone_b", "gap"]]
