"""Says in one plain sentence whether the sides differ."""

from collections.abc import Mapping

import pandas as pd

from opinion.analysis.comparison import Comparison, Difference, Side, differences_between
from opinion.analysis.intervals import FEWEST_DOCUMENTS, Interval
from opinion.analysis.topic import topic_name
from opinion.analysis.validation import engine_gap
from opinion.settings import Settings

# Sides are similar when every gap is confidently smaller than this.
SIMILAR_WITHIN = 0.10

_SCOPE_PHRASES = {
    "sentence": "that mention",
    "neighbours": "at or beside a mention of",
    "document": "in documents that mention",
}


def percent(share: float | None) -> str:
    # Halves round up, as they do in charts and spreadsheets.
    return "–" if share is None else f"{share + 1e-9:.0%}"


def points(gap: float | None) -> str:
    return "–" if gap is None else str(round(100 * gap)).replace("-", "−")


def share_text(share: Interval) -> str:
    """Such as "31% (27 to 35)"."""
    return percent(share.estimate) + _range(share)


def gap_text(gap: Interval) -> str:
    """In points, such as "+12 (6 to 18)"."""
    return "+" * (round(100 * (gap.estimate or 0)) > 0) + points(gap.estimate) + _range(gap)


def _range(interval: Interval) -> str:
    return "" if interval.low is None else f" ({points(interval.low)} to {points(interval.high)})"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def subject_of(settings: Settings) -> str:
    """Such as "sentences that mention Ukraine"."""
    noun = "calls to action" if settings.calls_to_action else "sentences"
    topic = topic_name(settings.topic)
    return f"{noun} {_SCOPE_PHRASES[settings.topic.scope]} {topic}" if topic else noun


def is_real(difference: Difference, among: int) -> bool:
    """Whether a gap stands after looking at `among` differences (Bonferroni), and exceeds the engine's own."""
    interval = difference.at_level(1 - 0.05 / among)
    return interval.excludes_zero and abs(interval.estimate or 0) > (engine_gap(difference) or 0)


def settles(difference: Difference, among: int) -> bool:
    return is_real(difference, among) or difference.interval.within(SIMILAR_WITHIN)


def judge(sides: list[Side], settings: Settings) -> Comparison:
    present = [side for side in sides if side.sentences]
    words = _Words(settings)
    outcome, verdict, headline = _decide(present, words)
    adjusted = ["each document weighted equally"] * settings.equal_weight
    adjusted += ["corrected by review"] * any(side.checked for side in sides)
    if adjusted and outcome not in ("empty", "unlike"):
        verdict = f"{verdict[:-1]}; {' and '.join(adjusted)}."
    if absent := [side for side in sides if not side.sentences]:
        nothing = f"There are no {words.subject} in {words.places(absent)}."
        verdict = f"{nothing} {verdict}" if present else nothing
    return Comparison(settings.topic.text, verdict, outcome, sides, differences_between(sides), headline)


def _decide(sides: list[Side], words: "_Words") -> tuple[str, str, Difference | None]:
    if not sides:
        return "empty", f"There are no {words.subject}.", None
    if len(sides) == 1:
        return "alone", words.own_figures(sides[0]), None
    differences = differences_between(sides)
    if any(engine_gap(gap) is None for gap in differences):
        return "unlike", f"{_unlike(sides)}, so any gap may be the engines' own.", None

    judged = [gap for gap in differences if gap.interval.low is not None]
    if real := [gap for gap in judged if is_real(gap, len(judged))]:
        gap = max(real, key=lambda gap: (gap.measure in ("positive", "negative"), abs(gap.interval.estimate or 0)))
        claim = f"{words.opening} are more often {words.quality(gap)} in {words.places([gap.higher])}"
        return "different", f"{claim}: {words.figures(gap)}.", gap

    gap = max(judged or differences, key=lambda gap: abs(gap.interval.estimate or 0))
    widest = f"the widest gap is in {words.measure(gap)}, where {words.places([gap.higher])} have {words.figures(gap)}"
    if all(gap.interval.within(SIMILAR_WITHIN) for gap in differences):
        claim = f"{words.opening} are similar in {words.places(sides)}, within {points(SIMILAR_WITHIN)} points"
        return "similar", f"{claim} on every measure; {widest}.", gap
    if not judged:
        reason = f"with fewer than {FEWEST_DOCUMENTS} documents on a side"
    elif gap.at_level(1 - 0.05 / len(judged)).excludes_zero:
        reason = "since the engine's own gap between these languages is as large"
    elif gap.interval.excludes_zero:
        reason = f"after allowing for {len(judged)} comparisons"
    else:
        reason = ""
    claim = f"There is too little evidence to say whether {words.subject} differ{', ' * bool(reason)}{reason}"
    return "unsure", f"{claim}; {widest}.", gap


def _unlike(sides: list[Side]) -> str:
    engines = {side.label: "/".join(sorted(side.engines)) for side in sides}
    if len(set(engines.values())) == 1:
        return f"How evenly {engines[sides[0].label]} reads these languages has not been measured"
    return f"The sides were read by different engines ({', '.join(f'{e} for {label}' for label, e in engines.items())})"


def usual_tone_lines(usual: pd.DataFrame, labels: Mapping[str, str]) -> list[str]:
    """For each side of an `against_usual` table, its larger shift in tone and whether that is beyond chance."""
    lines = []
    for side, rows in usual[usual["measure"].isin(["positive", "negative"])].groupby("side", sort=False):
        row = rows.loc[rows["estimate"].abs().idxmax()]
        shift = Interval.of_row(row)
        degree = ("more" if row["estimate"] > 0 else "less") if shift.excludes_zero else "not clearly more or less"
        lines.append(
            f"The {labels[side]} documents are {degree} often {row['measure']} on this topic than on others: "
            f"{percent(row['on_topic'])} against {percent(row['usual'])}, a shift of {gap_text(shift)} points."
        )
    return lines


class _Words:
    def __init__(self, settings: Settings) -> None:
        self.subject = subject_of(settings)
        self.opening = self.subject[0].upper() + self.subject[1:]
        self._whose = {"both": "", "author": " in the author's own voice", "reported": " in a reported voice"}[
            settings.opinions
        ]

    def places(self, sides: list[Side]) -> str:
        *others, last = [side.label for side in sides]
        return f"the {', '.join(others)}{' and ' * bool(others)}{last} documents"

    def quality(self, gap: Difference) -> str:
        return ("opinions with a neutral tone" if gap.measure == "neutral" else gap.measure) + self._whose

    def measure(self, gap: Difference) -> str:
        return ("subjectivity" if gap.measure == "subjective" else f"{gap.measure} opinions") + self._whose

    def figures(self, gap: Difference) -> str:
        higher, lower = gap.higher, gap.lower
        shares = [f"{percent(side.shares[gap.measure].estimate)} of {side.sentences:,}" for side in (higher, lower)]
        interval = Difference(lower, higher, gap.measure).interval
        size = points(interval.estimate)
        text = f"{shares[0]} against {shares[1]} in the {lower.label} ones, a gap of {size} point{'s' * (size != '1')}"
        return text + _range(interval)

    def own_figures(self, side: Side) -> str:
        shares = {measure: percent(share.estimate) for measure, share in side.shares.items()}
        return (
            f"In {self.places([side])}, {shares['subjective']} of {self.subject} ({side.sentences:,} in all) are "
            f"subjective{self._whose}: {shares['positive']} positive, {shares['negative']} negative "
            f"and {shares['neutral']} neutral."
        )
