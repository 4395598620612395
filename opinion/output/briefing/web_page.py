"""The briefing as one HTML file, whose policy lets only its own script run and nothing be fetched."""

import base64
import hashlib
from collections.abc import Sequence

import plotly.graph_objects as go
from jinja2 import Environment, PackageLoader, StrictUndefined
from plotly.offline import get_plotlyjs

from opinion.output.briefing import blocks as style
from opinion.output.briefing.blocks import INK, RULE, Block, chart_text, title_of
from opinion.output.palette import COLOURS

_DRAW = """
for (const chart of document.querySelectorAll("[data-figure]")) {
    const {data, layout} = JSON.parse(chart.dataset.figure);
    layout.font.family = getComputedStyle(chart).fontFamily;
    Plotly.newPlot(chart, data, layout, {displayModeBar: false, responsive: true});
}
"""
_SMALL = {"size": 11}


def _for_paper(figure: go.Figure, height: int) -> str:
    """In small type and without its title, which wraps better as a caption."""
    axis = {"tickfont": _SMALL, "title": {"font": _SMALL, "standoff": 8}, "gridcolor": RULE, "zerolinecolor": RULE}
    printed = go.Figure(figure.data, figure.layout)
    # Streamlit's template, the default inside the app, has only placeholders for colours.
    printed.layout.template = "none"
    printed.update_layout(
        title_text="",
        height=height,
        margin={"l": 4, "r": 8, "t": 10, "b": 4},
        font=_SMALL | {"color": INK},
        legend_font=_SMALL,
        xaxis=axis,
        yaxis=axis,
    )
    return str(printed.to_json())


def render(blocks: Sequence[Block]) -> bytes:
    environment = Environment(
        loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    environment.filters |= {"for_paper": _for_paper, "chart_text": chart_text, "kind": type}
    script = f"{get_plotlyjs()};{_DRAW}"
    page = environment.get_template("web_page.html").render(
        title=title_of(blocks),
        blocks=blocks,
        style=style,
        colours=COLOURS,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    return page.encode(errors="replace")
