"""Checking the engine against a person's blind labels for a random sample."""

import math
import zlib
from dataclasses import dataclass, replace
from functools import partial
from itertools import zip_longest

import numpy as np
import pandas as pd

from opinion.analysis.comparison import FEWEST_CHECKS, Difference, Side, checks_needed, hits_of, measure_side
from opinion.analysis.intervals import Interval, share_interval, share_of
from opinion.analysis.verdict import settles
from opinion.errors import OpinionError
from opinion.labels import NO_POLARITY, TONES, VOICES
from opinion.study.finding import Finding
from opinion.study.labels import ANSWERS


@dataclass(frozen=True)
class Check:
    """One side's sample: how often the engine gave the person's label, and its shares before and after."""

    labelled: int
    # Of the polarity, "none" included, which decides the shares; and of the voice.
    accuracy: Interval
    voice_accuracy: Interval
    uncorrected: Side
    corrected: Side | None


def check_side(finding: Finding, side: Side) -> Check:
    sample, _ = finding.sample(side.name)
    evidence = _as_the_engine_read(finding.by_side[side.name])
    checked = evidence.loc[sample.index]

    def agreement(column: str) -> Interval:
        if sample.empty or checked[column].isna().any():
            return Interval()
        agrees = (checked[column] == sample[column]).to_numpy()
        return share_interval(share_of(agrees, checked["unit"].to_numpy(), np.ones(len(sample))))

    measured = partial(measure_side, side.name, side.label, evidence, finding.settings)
    corrected = None if checks_needed(evidence, sample) or sample.empty else measured(sample)
    return Check(len(sample), agreement("polarity"), agreement("voice"), measured(), corrected)


def _as_the_engine_read(sentences: pd.DataFrame) -> pd.DataFrame:
    if "model_voice" not in sentences:
        return sentences
    return sentences.assign(voice=sentences["model_voice"], polarity=sentences["model_polarity"])


def labels_to_settle(finding: Finding) -> int | None:
    """About how many more labels a side would settle the verdict's gap, if it stays as it is. None if no number would.

    Labels shrink only the part of the variance that comes from the engine's errors, not that from the documents.
    """
    gap = finding.comparison.headline
    if gap is None or not (gap.a.checked and gap.b.checked):
        return None
    judged = sum(difference.interval.low is not None for difference in finding.differences)
    if not judged:
        return None
    most = max(side.sentences - side.checked for side in (gap.a, gap.b))
    steps = {0, most, *(10 * math.ceil(1.15**power) for power in range(80))}
    error_variances = [_error_variance(finding, side, gap.measure) for side in (gap.a, gap.b)]
    for more in sorted(step for step in steps if step <= most):
        a, b = (
            _with_more_labels(side, gap.measure, variance, more)
            for side, variance in zip((gap.a, gap.b), error_variances, strict=True)
        )
        if settles(Difference(a, b, gap.measure), judged):
            return more
    return None


def _error_variance(finding: Finding, side: Side, measure: str) -> float:
    sample, _ = finding.sample(side.name)
    tables = (sample, _as_the_engine_read(finding.by_side[side.name]).loc[sample.index])
    truth, guess = (hits_of(table["voice"], table["polarity"], measure, finding.settings.opinions) for table in tables)
    return float(np.var(truth.astype(float) - guess))


def _with_more_labels(side: Side, measure: str, error_variance: float, more: int) -> Side:
    share, labels = side.estimates[measure], min(side.checked + more, side.sentences)
    jackknife = share.variance - share.extra_variance
    left = jackknife - error_variance * (1 / side.checked - 1 / labels)
    scale = math.sqrt(max(left / jackknife, side.checked / labels)) if jackknife else 1.0
    return replace(side, estimates={measure: replace(share, pulls=share.pulls * scale, extra_variance=1 / labels**2)})


def _codes(finding: Finding, rows: np.ndarray) -> list[str]:
    """Identifies a sentence in a sheet. It starts with a letter, so that no spreadsheet takes it for a number."""
    return [
        f"s{lot:016x}-{zlib.crc32(file.encode()):08x}"
        for lot, file in zip(
            finding.corpus.lots[rows].tolist(), finding.corpus.sentences["file"].iloc[rows].tolist(), strict=True
        )
    ]


def sheet_for(finding: Finding, sides: list[str], size: int = FEWEST_CHECKS) -> pd.DataFrame:
    """The next `size` sentences of each side's sample, without the engine's labels."""
    queues = [finding.sample(side)[1][:size] for side in sides]
    rows = np.array([row for turn in zip_longest(*queues) for row in turn if row is not None], dtype=np.int64)
    sheet = finding.evidence.loc[rows, ["language", "text"]].reset_index(drop=True)
    sheet.insert(0, "code", _codes(finding, rows))
    return sheet.assign(voice="", tone="")


def read_sheet(finding: Finding, sheet: pd.DataFrame, name: str) -> list[tuple[int, str, str]]:
    """The row, voice and polarity of each answer. An unanswered row before a side's last answer is "cannot tell"."""
    sheet = sheet.rename(columns=lambda column: column.strip().lower())
    if missing := [column for column in ("code", "voice", "tone") if column not in sheet]:
        raise OpinionError(f"{name} has no column “{missing[0]}”. Fill in a sheet that was downloaded from this page.")
    everything = np.arange(len(finding.corpus.sentences))
    rows = dict(zip(_codes(finding, everything), everything.tolist(), strict=True))
    answers = {}
    for number, (code, voice, tone) in enumerate(sheet[["code", "voice", "tone"]].itertuples(index=False), start=1):
        if code.strip() not in rows:
            raise OpinionError(
                f"{name}: sentence {number} is not in this study. Open the study that the sheet came from."
            )
        answers[rows[code.strip()]] = _answer(voice, tone, f"{name}: sentence {number}")
    skipped = []
    for side in finding.selection.labels:
        asked = [row for row in finding.sample(side)[1].tolist() if row in answers]
        last = max((place for place, row in enumerate(asked) if answers[row]), default=0)
        skipped += [(row, "", "") for row in asked[:last] if not answers[row]]
    if not any(answers.values()):
        raise OpinionError(f"{name} has no answers. Fill in its voice and tone columns, and save it.")
    return [(row, *answer) for row, answer in answers.items() if answer] + skipped


def _answer(voice: str, tone: str, place: str) -> tuple[str, str] | None:
    def completed(typed: str, choices: tuple[str, ...]) -> str:
        fitting = [choice for choice in choices if choice.startswith(typed.strip().lower())]
        return fitting[0] if len(fitting) == 1 else ""

    if not (voice + tone).strip():
        return None
    whose = completed(voice, VOICES)
    answer = (whose, NO_POLARITY if whose == "fact" else completed(tone, TONES))
    if answer not in ANSWERS:
        raise OpinionError(
            f"{place} has the voice “{voice}” and the tone “{tone}”. The voice is fact, reported or author, "
            "and an opinion's tone is positive, neutral or negative."
        )
    return answer
