"""The charts that ask why the sides differ."""

import pandas as pd
import plotly.graph_objects as go

from opinion.analysis.composition import MakeUp
from opinion.analysis.intervals import Interval
from opinion.analysis.verdict import count, gap_text, percent, share_text
from opinion.output.figure import GREY, figure, named_axis, plain, whiskers, zero_line
from opinion.output.palette import COLOURS, SIDE_COLOURS, name_of
from opinion.study.finding import Finding

# The group of a mark that stands for sentences on other topics.
USUAL = "usual"


def intervals_of(table: pd.DataFrame) -> list[Interval]:
    return [Interval.of_row(row) for row in table.to_dict("records")]


def _colour(finding: Finding, side: str) -> str:
    return SIDE_COLOURS[list(finding.selection.labels).index(side) % len(SIDE_COLOURS)]


def usual_tone(finding: Finding, measure: str) -> go.Figure:
    table = finding.usual_tone[finding.usual_tone["measure"] == measure]
    labels = [finding.selection.labels[side] for side in table["side"]]
    hints = [
        f"{plain(label)}<br>Shift: {gap_text(shift)} points"
        for label, shift in zip(labels, intervals_of(table), strict=True)
    ]
    traces = [
        {"type": "bar", "name": name, "x": list(range(len(table))), "y": table[column].tolist(), "hovertext": hints}
        | {"marker": {"color": colour}, "text": list(map(percent, table[column])), "textposition": "outside"}
        | {"cliponaxis": False, "customdata": [[side, measure, group] for side in table["side"]]}
        for name, column, group, colour in (
            ("On other topics", "usual", USUAL, "#B8BCC2"),
            ("On this topic", "on_topic", "", COLOURS[measure]),
        )
    ]
    return figure(f"{name_of(measure)} sentences", traces, xaxis=named_axis(labels), yaxis={"tickformat": ".0%"})


def over_time(finding: Finding, measure: str) -> go.Figure:
    table = finding.over_time[finding.over_time["measure"] == measure]
    periods = sorted(table["group"].unique())
    traces = []
    for number, (side, label) in enumerate(finding.selection.labels.items()):
        own = table[table["side"] == side]
        shares, colour = intervals_of(own), _colour(finding, side)
        hints = [
            f"{plain(label)}, {period}<br>{share_text(share)} of {count(sentences, 'sentence')}"
            for period, share, sentences in zip(own["group"], shares, own["sentences"], strict=True)
        ]
        nudge = 0.08 * (number - (len(finding.sides) - 1) / 2)
        traces.append(
            {"type": "scatter", "mode": "lines+markers", "name": plain(label, 30), "y": own["estimate"].tolist()}
            | {"x": [periods.index(period) + nudge for period in own["group"]], "line": {"color": colour}}
            | {
                "marker": {
                    "size": 10,
                    "symbol": ["circle" if share.low is not None else "circle-open" for share in shares],
                }
            }
            | {"error_y": whiskers(shares) | {"color": colour, "width": 0}, "hovertext": hints}
            | {"customdata": [[side, measure, period] for period in own["group"]]}
        )
    return figure(
        f"{name_of(measure)} sentences over time",
        traces,
        height=400,
        showlegend=True,
        xaxis=named_axis(periods),
        yaxis={"tickformat": ".0%", "rangemode": "tozero"},
    )


def groups_of(table: pd.DataFrame) -> list[str]:
    """A breakdown's groups, the largest first."""
    return list(table.groupby("group")["sentences"].sum().sort_values(ascending=False, kind="stable").index)


def tone_by_group(finding: Finding, table: pd.DataFrame, side: str, groups: list[str]) -> go.Figure:
    """Negative shares to the left and positive to the right, for one side of a `shares_by` table."""
    table = table[table["side"] == side]
    sizes = dict(zip(table["group"], table["sentences"], strict=True))
    traces = []
    for tone, sign in (("negative", -1), ("positive", 1)):
        own = table[table["measure"] == tone]
        shares = intervals_of(own)
        reach = whiskers(shares) | {"width": 0}
        if sign < 0:
            reach["array"], reach["arrayminus"] = reach["arrayminus"], reach["array"]
        hints = [
            f"{plain(group)}<br>{name_of(tone)}: {share_text(share)}"
            for group, share in zip(own["group"], shares, strict=True)
        ]
        traces.append(
            {"type": "bar", "orientation": "h", "name": name_of(tone), "x": (sign * own["estimate"]).tolist()}
            | {"y": [groups.index(group) for group in own["group"]], "width": 0.65, "marker": {"color": COLOURS[tone]}}
            | {"error_x": reach, "hovertext": hints, "customdata": [[side, tone, group] for group in own["group"]]}
        )
    ticks = [-1, -0.5, 0, 0.5, 1]
    return figure(
        plain(finding.selection.labels[side]),
        traces,
        height=130 + 38 * len(groups),
        barmode="overlay",
        xaxis={"range": [-1.05, 1.05], "tickvals": ticks, "ticktext": [f"{abs(tick):.0%}" for tick in ticks]},
        yaxis=named_axis([f"{group[:40]} ({sizes.get(group, 0):,})" for group in groups], 26, downwards=True),
        shapes=zero_line(),
    )


def make_up(finding: Finding, part: MakeUp) -> go.Figure:
    shares = part.shares.head(8).sort_index() if part.column == "year" else part.shares.head(8)
    traces = [
        {
            "type": "bar",
            "orientation": "h",
            "name": plain(label, 30),
            "x": shares[side].tolist(),
            "y": list(range(len(shares))),
        }
        | {"marker": {"color": _colour(finding, side)}, "customdata": [[side, "", value] for value in shares.index]}
        | {
            "hovertext": [
                f"{plain(value, 60, 3)}<br>{plain(label)}: {share:.0%}" for value, share in shares[side].items()
            ]
        }
        | {"texttemplate": "%{x:.0%}", "textposition": "outside", "textfont": {"color": GREY}, "cliponaxis": False}
        for side, label in finding.selection.labels.items()
        if side in shares
    ]
    return figure(
        f"Each side's sentences by {plain(part.column)}",
        traces,
        height=130 + (14 + 18 * len(traces)) * len(shares),
        xaxis={"tickformat": ".0%"},
        yaxis=named_axis(list(shares.index), 55, downwards=True),
    )


def words(finding: Finding, side: str) -> go.Figure:
    """A bar's group is the word's row in `finding.words`."""
    table = finding.words[finding.words["side"] == side]
    table = table.assign(score=table["score"].where(table["polarity"] == "positive", -table["score"]))
    table = table.sort_values("score", ascending=False)
    names = [
        f"{word} ({gloss[:24]})" if gloss else word for word, gloss in zip(table["word"], table["gloss"], strict=True)
    ]
    trace = {
        "type": "bar",
        "orientation": "h",
        "x": table["score"].tolist(),
        "y": list(range(len(table))),
        "marker": {"color": table["polarity"].map(COLOURS).tolist()},
        "hovertext": [
            f"{plain(name)}<br>{count(size, 'sentence')}" for name, size in zip(names, table["sentences"], strict=True)
        ],
        "customdata": [[side, tone, str(row)] for row, tone in table["polarity"].items()],
    }
    return figure(
        plain(finding.selection.labels[side]),
        [trace],
        height=130 + 25 * len(table),
        margin={"l": 10, "r": 10, "t": 40, "b": 10},
        xaxis={"title": {"text": "← in negative sentences · z-score · in positive →"}},
        yaxis=named_axis(names, 44, downwards=True),
        shapes=zero_line(),
    )
