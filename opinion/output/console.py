"""A finding as plain text and plain tables."""

from collections.abc import Callable, Mapping

import pandas as pd

from opinion.analysis.comparison import MEASURES
from opinion.analysis.verdict import gap_text, share_text
from opinion.study.finding import Finding
from opinion.text.terminal import printable


def _make_up(finding: Finding) -> pd.DataFrame:
    rows = [(part.column, *key, share) for part in finding.make_up for key, share in part.shares.stack().items()]
    return pd.DataFrame(rows, columns=["column", "value", "side", "share"])


def _quotations(finding: Finding) -> pd.DataFrame:
    return finding.quotations.filter(["side", "polarity", "voice", "text", "source", "date", "file", "document"])


_ANALYSES: dict[str, Callable[[Finding], pd.DataFrame]] = {
    "terms": lambda finding: finding.terms,
    "topics": lambda finding: pd.DataFrame({"topic": finding.shared_topics}),
    "usual": lambda finding: finding.usual_tone,
    "make-up": _make_up,
    "actors": lambda finding: finding.actors,
    "words": lambda finding: finding.words.drop(columns="rows"),
    "quotations": _quotations,
    "time": lambda finding: finding.over_time,
    "holders": lambda finding: finding.holders,
    "pairs": lambda finding: finding.pairs.drop(columns="unit"),
    "documents": lambda finding: finding.documents.drop(columns="unit"),
}


def analysis(finding: Finding, name: str) -> pd.DataFrame:
    return _ANALYSES[name](finding)


def overview(finding: Finding) -> pd.DataFrame:
    """Each side's shares, then each pair's gaps in points, with their intervals."""
    rows = {
        side.label: [f"{side.documents:,}", f"{side.sentences:,}", *map(share_text, side.shares.values())]
        for side in finding.sides
    }
    for gap in finding.differences:
        rows.setdefault(f"{gap.b.label} − {gap.a.label}", ["", ""]).append(gap_text(gap.interval))
    return pd.DataFrame(rows.values(), index=list(rows), columns=["documents", "sentences", *MEASURES])


def as_text(finding: Finding, tables: Mapping[str, pd.DataFrame]) -> str:
    blocks = [finding.verdict, overview(finding).to_string()]
    used = finding.terms[finding.terms["used"]] if finding.selection.terms else finding.terms
    notes = [f"Terms in {language}: {', '.join(terms)}" for language, terms in used.groupby("language")["term"]]
    blocks.append("\n".join([*notes, *finding.warnings, finding.validation]))
    for name, table in tables.items():
        body = (
            table.to_string(index=False, float_format="{:.3f}".format, na_rep="–") if len(table) else "Nothing to show."
        )
        blocks.append(f"{name.capitalize()}\n{body}")
    return "\n".join(map(printable, "\n\n".join(blocks).split("\n")))
