"""The measurements that the benchmarks leave in `models/reproduction`, for the Methods page and the docs."""

import json
from typing import Any

import pandas as pd
import plotly.graph_objects as go

from opinion.output.figure import figure
from opinion.output.palette import SIDE_COLOURS
from opinion.paths import shipped

REPORTS = ("accuracy", "wu_oard", "banea")


def measured_report(name: str) -> dict[str, Any]:
    """A `title`, and `sections` that each have a `title`, a `note`, `columns`, `rows` and perhaps a `chart`."""
    return dict(json.loads(shipped("models", "reproduction", f"{name}.json").read_bytes()))


def section_table(section: dict[str, Any]) -> pd.DataFrame:
    cells = [["" if cell is None else str(cell) for cell in row] for row in section["rows"]]
    return pd.DataFrame(cells, columns=section["columns"])


def section_chart(section: dict[str, Any]) -> go.Figure:
    table, chart = pd.DataFrame(section["rows"], columns=section["columns"]), section["chart"]
    traces = [
        {"type": "scatter", "mode": "lines+markers", "name": name, "x": table[chart["x"]], "y": table[name]}
        | {"line": {"color": SIDE_COLOURS[number % len(SIDE_COLOURS)]}, "connectgaps": True, "hovertemplate": "%{y}"}
        for number, name in enumerate(chart["y"])
    ]
    return figure("", traces, xaxis={"title": {"text": chart["x"]}}, yaxis={"title": {"text": chart["y_title"]}})
