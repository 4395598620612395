"""The four charts of a comparison."""

import numpy as np
import plotly.graph_objects as go

from opinion.analysis.comparison import Difference, weights_of
from opinion.analysis.intervals import Interval
from opinion.analysis.verdict import count, gap_text, percent, share_text
from opinion.labels import TONES
from opinion.output.figure import figure, named_axis, plain, whiskers, zero_line
from opinion.output.palette import COLOURS, name_of
from opinion.study.finding import Finding

MOST_POINTS = 500
_SHARE_AXIS = {"tickformat": ".0%", "title": {"text": "Share of sentences"}}


def _figures_above(places: list[float], shares: list[Interval]) -> list[dict[str, object]]:
    return [
        {"x": place, "y": share.high or share.estimate or 0, "text": f"<b>{percent(share.estimate)}</b>"}
        | {"showarrow": False, "yshift": 12}
        for place, share in zip(places, shares, strict=True)
    ]


def _voice_parts(finding: Finding, name: str) -> dict[str, float]:
    """How a side's opinions divide between the voices. An engine that cannot tell gives one undivided part."""
    sentences = finding.by_side[name]
    weights = weights_of(sentences, finding.settings) * sentences["subjective"].to_numpy(dtype=bool)
    voices = sentences["voice"].fillna("subjective").to_numpy()
    wanted = (
        ("author", "reported", "subjective") if finding.settings.opinions == "both" else (finding.settings.opinions,)
    )
    sums = {voice: weights[voices == voice].sum() for voice in wanted}
    return {voice: part / sum(sums.values()) for voice, part in sums.items() if part}


def subjectivity(finding: Finding) -> go.Figure:
    sides = finding.sides
    totals = [side.shares["subjective"] for side in sides]
    parts = [_voice_parts(finding, side.name) for side in sides]
    traces: list[dict[str, object]] = []
    for voice in ("author", "reported", "subjective"):
        shares = [(total.estimate or 0) * part.get(voice, 0) for total, part in zip(totals, parts, strict=True)]
        if any(shares):
            hints = [
                f"{plain(side.label)}<br>{name_of(voice)}: {share:.0%}<br>All subjective: {share_text(total)}"
                for side, share, total in zip(sides, shares, totals, strict=True)
            ]
            traces.append(
                {"type": "bar", "name": name_of(voice), "x": list(range(len(sides))), "y": shares, "width": 0.55}
                | {"marker": {"color": COLOURS[voice]}, "hovertext": hints}
                | {"customdata": [[side.name, voice, ""] for side in sides]}
                | {"text": [percent(share) if share > 0.2 else "" for share in shares], "textposition": "inside"}
                | {"insidetextanchor": "start", "textangle": 0}
            )
    traces.append(
        {"type": "scatter", "mode": "markers", "x": list(range(len(sides))), "y": [total.estimate for total in totals]}
        | {"error_y": whiskers(totals), "marker": {"size": 0.1}, "showlegend": False}
        | {"hoverinfo": "skip", "hovertemplate": None}
    )
    return figure(
        "Subjectivity: how many sentences give an opinion",
        traces,
        barmode="stack",
        showlegend=True,
        xaxis=named_axis([side.label for side in sides]),
        yaxis=_SHARE_AXIS | {"range": [0, 1.1]},
        annotations=_figures_above(list(range(len(sides))), totals),
    )


def polarity(finding: Finding) -> go.Figure:
    sides, width = finding.sides, 0.27
    traces, annotations = [], []
    for number, tone in enumerate(TONES):
        shares = [side.shares[tone] for side in sides]
        places = [place + (number - 1) * width for place in range(len(sides))]
        hints = [f"{plain(side.label)}<br>{name_of(tone)}: {share_text(side.shares[tone])}" for side in sides]
        traces.append(
            {"type": "bar", "name": name_of(tone), "x": places, "y": [share.estimate for share in shares]}
            | {"width": 0.93 * width, "marker": {"color": COLOURS[tone]}, "error_y": whiskers(shares)}
            | {"hovertext": hints, "customdata": [[side.name, tone, ""] for side in sides]}
        )
        annotations += _figures_above(places, shares) if len(sides) <= 5 else []
    top = max(
        (side.shares[tone].high or side.shares[tone].estimate or 0 for side in sides for tone in TONES), default=0
    )
    return figure(
        "Polarity: the tone of those opinions",
        traces,
        barmode="overlay",
        xaxis=named_axis([side.label for side in sides]),
        yaxis=_SHARE_AXIS | {"range": [0, 1.15 * max(top, 0.1)]},
        annotations=annotations,
    )


def shown_differences(finding: Finding) -> list[Difference]:
    """Every pair of up to three sides; of more, each against the first side in the verdict."""
    gaps = [gap for gap in finding.differences if gap.interval.estimate is not None]
    if len(finding.sides) <= 3 or not gaps:
        return gaps
    reference = (finding.comparison.headline or gaps[0]).a
    return [
        gap if gap.a is reference else Difference(gap.b, gap.a, gap.measure)
        for gap in gaps
        if reference in (gap.a, gap.b)
    ]


def differences(finding: Finding) -> go.Figure:
    gaps = shown_differences(finding)
    pairs = list(dict.fromkeys(f"{gap.b.label} minus {gap.a.label}" for gap in gaps))
    measures = list(dict.fromkeys(gap.measure for gap in gaps))
    traces = []
    for number, measure in enumerate(measures):
        own = [gap for gap in gaps if gap.measure == measure]
        intervals = [gap.interval for gap in own]
        places = [number] if len(pairs) == 1 else [place + 0.19 * (number - 1.5) for place in range(len(pairs))]
        hints = [
            f"{plain(pair)}<br>{name_of(measure)}: {gap_text(gap)} points"
            for pair, gap in zip(pairs, intervals, strict=True)
        ]
        traces.append(
            {"type": "scatter", "mode": "markers", "name": name_of(measure), "y": places, "hovertext": hints}
            | {"x": [100 * (interval.estimate or 0) for interval in intervals]}
            | {"marker": {"color": COLOURS[measure], "size": 14 if len(pairs) == 1 else 11}}
            | {"error_x": whiskers(intervals, 100) | {"color": COLOURS[measure], "thickness": 2.5, "width": 0}}
            | {"customdata": [["", measure, ""]] * len(own)}
        )
    reach = 110 * max([0.1, *(abs(end or 0) for gap in gaps for end in vars(gap.interval).values())])
    one = len(pairs) == 1
    return figure(
        "Differences, with 95% intervals",
        traces,
        height=max(340, 110 + 70 * len(pairs)),
        showlegend=not one,
        xaxis={"title": {"text": f"{plain(pairs[0], 70)}, in points" if one else "Points"}, "range": [-reach, reach]},
        yaxis=named_axis(list(map(name_of, measures)) if one else pairs, 16, downwards=True),
        shapes=zero_line(),
    )


def documents(finding: Finding) -> go.Figure:
    """A point's group is its document's `unit`."""
    table = finding.documents.sample(frac=1, random_state=0).groupby("side").head(MOST_POINTS)
    places = {side.name: place for place, side in enumerate(finding.sides)}
    hints = [
        f"{plain(row.document)}<br>{count(row.sentences, 'sentence')}: "
        f"{row.positive:.0%} positive, {row.negative:.0%} negative"
        for row in table.itertuples()
    ]
    tones = np.select(
        [table["tone"] > 0, table["tone"] < 0, table["subjective"] > 0], ["positive", "negative", "neutral"], "fact"
    )
    trace = {
        "type": "scatter",
        "mode": "markers",
        "x": (100 * table["tone"]).tolist(),
        "y": (
            table["side"].map(places).astype(float) + np.random.default_rng(0).uniform(-0.33, 0.33, len(table))
        ).tolist(),
        "marker": {"color": [COLOURS[tone] for tone in tones], "opacity": 0.7}
        | {"size": (6 + 12 * np.sqrt(table["sentences"] / max(table["sentences"].max(), 8))).tolist()},
        "unselected": {"marker": {"opacity": 0.7}},
        "hovertext": hints,
        "customdata": [[side, "", str(unit)] for side, unit in zip(table["side"], table["unit"], strict=True)],
    }
    some = f" ({MOST_POINTS} a side, at random)" if len(table) < len(finding.documents) else ""
    return figure(
        f"Each document, sized by its sentences{some}",
        [trace],
        height=max(340, 110 + 45 * len(places)),
        xaxis={"title": {"text": "Positive minus negative sentences, in points"}, "range": [-110, 110]},
        yaxis=named_axis([side.label for side in finding.sides], 16, downwards=True),
        shapes=zero_line(),
    )
