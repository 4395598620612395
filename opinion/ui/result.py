"""The verdict, its quotations and the four charts."""

from functools import partial

import pandas as pd
import streamlit as st

from opinion.analysis.verdict import count
from opinion.output import charts, markup
from opinion.output.english import in_english
from opinion.study.finding import Finding
from opinion.study.study import Study
from opinion.ui.focus import chart
from opinion.ui.navigation import page_path
from opinion.ui.text import literal

_BADGES = {
    "different": ("A real difference", ":material/compare_arrows:", "primary"),
    "similar": ("Similar", ":material/equal:", "primary"),
    "unsure": ("Too little evidence", ":material/help:", "orange"),
    "unlike": ("No verdict: different engines", ":material/warning:", "orange"),
    "alone": ("One side", ":material/looks_one:", "gray"),
    "empty": ("No match", ":material/search_off:", "orange"),
}
_MOST_QUOTED = 4


def verdict(finding: Finding, *, small: bool = False) -> None:
    label, icon, colour = _BADGES[finding.comparison.outcome]
    sizes = [
        f"{side.label}: {count(side.sentences, 'sentence')} in {count(side.documents, 'document')}"
        for side in finding.sides
    ]
    if finding.unreadable:
        sizes.append(f"{finding.unreadable:,} left out because their translation failed")
    with st.container(horizontal=True, vertical_alignment="center"):
        st.badge(label, icon=icon, color=colour)  # type: ignore[arg-type]
        st.caption(literal(" · ".join(sizes)))
    with st.container(key="verdict"):
        st.markdown("### " * (not small) + literal(finding.verdict), anchors=False)


def cards(sentences: pd.DataFrame, places: list[st.delta_generator.DeltaGenerator], headings: list[str]) -> None:
    """Sentences with their English, each in its own place."""
    sentences = sentences.assign(confidence=markup.confidence(sentences))
    for row, english, place, heading in zip(
        sentences.to_dict("records"), in_english(sentences), places, headings, strict=True
    ):
        place.html(markup.card(row, english, heading))


def telling_quotations(finding: Finding) -> None:
    quoted = finding.telling_quotations.head(_MOST_QUOTED)
    if len(quoted):
        cards(
            quoted, st.columns(len(quoted), gap="medium"), [finding.selection.labels[side] for side in quoted["side"]]
        )


def caveats(study: Study, finding: Finding) -> None:
    for warning in finding.warnings[:3]:
        st.warning(literal(warning), icon=":material/balance:")
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(literal(finding.validation))
        st.page_link(page_path("why"), label="Ask why", icon=":material/troubleshoot:")
        st.page_link(page_path("review"), label="Check it", icon=":material/fact_check:")
    if outdated := study.answers.outdated(study.settings):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.caption(
                "These labels are from an earlier model or word list, and are shown as they were stored.",
                width="content",
            )
            st.button("Classify again", type="tertiary", on_click=study.answers.forget, args=(outdated,))


def _document(finding: Finding, unit: str) -> tuple[str, list[int]]:
    own = finding.evidence[finding.evidence["unit"] == int(unit)]
    return f"Document {own['document'].iloc[0]}", list(own.index)


def main_charts(finding: Finding) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        chart(finding, "subjectivity", partial(charts.subjectivity, finding))
    with right:
        chart(finding, "polarity", partial(charts.polarity, finding))
    compared = bool(charts.shown_differences(finding))
    places = st.columns(1 + compared, gap="large")
    if compared:
        with places[0]:
            chart(finding, "differences", partial(charts.differences, finding))
    with places[-1]:
        chart(finding, "documents", partial(charts.documents, finding), partial(_document, finding))
