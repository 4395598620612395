"""What all the charts share. Each mark's `customdata` is `[side, label, group]`: the sentences that it stands for."""

import html
import textwrap
from collections.abc import Sequence
from typing import Any

import plotly.graph_objects as go

from opinion.analysis.intervals import Interval

GREY = "#80858C"
HOVER = "%{hovertext}<extra></extra>"


def plain(text: object, width: int = 60, lines: int = 1) -> str:
    """Users' text for a label or tooltip, where Plotly would otherwise read tags and TeX."""
    wrapped = textwrap.wrap(str(text), width)
    shown = "<br>".join(html.escape(line, quote=False) for line in wrapped[:lines]) + "…" * (len(wrapped) > lines)
    return shown.replace("$", "&#36;").replace("%{", "%&#123;")


def whiskers(intervals: Sequence[Interval], scale: float = 1) -> dict[str, Any]:
    def reach(near: float | None, far: float | None) -> float | None:
        return None if near is None or far is None else scale * (far - near)

    return {
        "array": [reach(interval.estimate, interval.high) for interval in intervals],
        "arrayminus": [reach(interval.low, interval.estimate) for interval in intervals],
        "visible": any(interval.low is not None for interval in intervals),
        "color": GREY,
        "thickness": 1.5,
        "width": 4,
    }


def named_axis(names: Sequence[str], width: int = 22, *, downwards: bool = False) -> dict[str, Any]:
    """Names at 0, 1, 2… As categories, Plotly would take "007" for a number and merge names that are cut short."""
    ends = [-0.6, len(names) - 0.4]
    return {
        "tickvals": list(range(len(names))),
        "ticktext": [plain(name, width, 2) for name in names],
        "range": ends[::-1] if downwards else ends,
        "showgrid": False,
        "zeroline": False,
    }


def figure(title: str, traces: Sequence[dict[str, Any]], *, height: int = 340, **layout: Any) -> go.Figure:
    for axis in ("xaxis", "yaxis"):
        layout[axis] = {"fixedrange": True, "automargin": True, "tickfont": {"size": 14}} | layout.get(axis, {})
    usual = {
        "title": {
            "text": title,
            "x": 0,
            "xref": "container",
            "y": 1,
            "yref": "container",
            "yanchor": "top",
            "pad": {"t": 8},
        },
        "height": height,
        "margin": {"l": 10, "r": 10, "t": 70, "b": 10},
        "legend": {
            "orientation": "h",
            "x": 0,
            "y": 1.02,
            "yanchor": "bottom",
            "font": {"size": 14},
        }
        | {"itemclick": False, "itemdoubleclick": False, "traceorder": "normal"},
        "font": {"size": 14},
        "hovermode": "closest",
        "dragmode": False,
    }
    # A click opens sentences; it should not fade the rest of the chart.
    steady = {"unselected": {"marker": {"opacity": 1}}, "hovertemplate": HOVER}
    return go.Figure([steady | trace for trace in traces], usual | layout)


def zero_line() -> list[dict[str, Any]]:
    return [{"type": "line", "x0": 0, "x1": 0, "y0": 0, "y1": 1, "yref": "paper", "line": {"color": GREY, "width": 1}}]
