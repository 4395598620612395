"""What each side is made of, and whether that rather than the side could explain a gap."""

from collections.abc import Mapping
from dataclasses import dataclass

import pandas as pd

# A value is lopsided when it is this much more of one side than of another.
_LOPSIDED = 0.35
_DOMINANT = 0.25
_FEW_DOCUMENTS = 3


@dataclass(frozen=True)
class MakeUp:
    column: str
    # The share of each side's sentences (columns) that have each value (rows), the most common first.
    shares: pd.DataFrame

    @property
    def shared(self) -> list[str]:
        """The values that every side has, less the most one-sided for as long as any is lopsided."""
        kept = self.shares[self.shares.min(axis=1) > 0]
        while len(kept) > 1:
            kept = kept / kept.sum()
            least, most = kept.min(axis=1), kept.max(axis=1)
            if not (lopsided := most - least >= _LOPSIDED).any():
                break
            kept = kept.drop((least / most)[lopsided].idxmin())
        return list(kept.index)

    def warning(self, labels: Mapping[str, str]) -> str:
        spread = self.shares.max(axis=1) - self.shares.min(axis=1)
        value = spread.idxmax()
        overlap = self.shares.min(axis=1).sum()
        # With no value in common, the column only restates what the sides are, unless it is the time.
        if spread[value] < _LOPSIDED or not (overlap or self.column == "year"):
            return ""
        most, least = self.shares.loc[value].idxmax(), self.shares.loc[value].idxmin()
        return (
            f"The sides are lopsided by {self.column}: “{value}” gives {self.shares.at[value, most]:.0%} of the "
            f"{labels[most]} sentences and {self.shares.at[value, least]:.0%} of the {labels[least]} ones."
        )


def make_ups(evidence: pd.DataFrame, columns: Mapping[str, pd.Series]) -> list[MakeUp]:
    """For each column that groups documents, as opposed to naming each one or being the same for all."""
    found = []
    for column, values in columns.items():
        if 1 < values.nunique() <= 0.8 * evidence["unit"].nunique():
            counts = values.groupby([values, evidence["side"]]).size().unstack(fill_value=0)
            shares = counts / counts.sum()
            found.append(MakeUp(column, shares.loc[shares.sum(axis=1).sort_values(ascending=False).index]))
    return found


def dominant_documents(documents: pd.DataFrame, labels: Mapping[str, str]) -> list[str]:
    warnings = []
    for side, own in documents.groupby("side", sort=False):
        longest = own.loc[own["sentences"].idxmax()]
        share = longest["sentences"] / own["sentences"].sum()
        if len(own) >= _FEW_DOCUMENTS and share >= max(_DOMINANT, 2 / len(own)):
            warnings.append(
                f"One document, “{longest['document']}”, gives {share:.0%} of the {labels[side]} sentences. "
                "Give each document equal weight to see whether it drives the result."
            )
    return warnings
