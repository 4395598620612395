"""Which sentences the drill-down shows, and the charts that set it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import streamlit as st

from opinion.study.finding import Finding
from opinion.study.selection import Selection
from opinion.ui.widgets import keep, kept_value

if TYPE_CHECKING:
    import plotly.graph_objects as go


@dataclass(frozen=True)
class Focus:
    title: str
    rows: Sequence[int]
    # What it was chosen from. It lapses when the topic or the sides change.
    selection: Selection


# From a clicked mark's group to a title and the rows it stands for, or None for all the rows.
Resolver = Callable[[str], tuple[str, Sequence[int]] | None]


def focus_of(finding: Finding) -> Focus | None:
    focus: Focus | None = st.session_state.get("focus")
    return focus if focus and focus.selection is finding.selection else None


def open_sentences(finding: Finding, label: str, group: tuple[str, Sequence[int]] | None) -> None:
    st.session_state["focus"] = Focus(*group, finding.selection) if group else None
    st.session_state["scrolls"] = st.session_state.get("scrolls", 0) + 1
    keep("label", label or "all")
    keep("holding", "")


def chart(finding: Finding, key: str, draw: Callable[[], "go.Figure"], resolve: Resolver = lambda group: None) -> None:
    """A chart whose marks open their sentences. It is drawn once for each finding and `key`."""
    if st.session_state.get("figures", [None])[0] is not finding:
        st.session_state["figures"] = (finding, {}, {})
    _, figures, clicked = st.session_state["figures"]
    if key not in figures:
        figures[key] = draw()

    def click() -> None:
        # A second click on a mark deselects it, but the analyst means the same as before.
        if points := st.session_state[f"chart-{key}"]["selection"]["points"]:
            mark = points[0]["customdata"]
            clicked[key] = list(mark.values()) if isinstance(mark, dict) else mark
        if key in clicked:
            _, label, group = clicked[key]
            open_sentences(finding, label, resolve(str(group)))

    image = {"format": kept_value("image", "png"), "filename": key.split("-")[0], "scale": 2}
    config: dict[str, Any] = {"modeBarButtons": [["toImage"]], "displaylogo": False, "toImageButtonOptions": image}
    st.plotly_chart(figures[key], key=f"chart-{key}", on_select=click, selection_mode="points", config=config)
