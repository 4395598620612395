"""The briefing and the sentence table, each made only when its button is clicked."""

from functools import partial

import streamlit as st

from opinion.output.english import translations
from opinion.output.exports import export_bytes
from opinion.output.record import describe
from opinion.study.finding import Finding
from opinion.translation import can_translate
from opinion.ui.widgets import kept

_TABLES = {"csv": "CSV", "xlsx": "Excel", "parquet": "Parquet", "jsonl": "JSON Lines"}


def _briefing(finding: Finding, format: str) -> bytes:
    from opinion.output.briefing import briefing_bytes

    return briefing_bytes(finding, format)


def _table(finding: Finding, format: str, *, translate: bool) -> bytes:
    sentences = finding.sentences
    if translate:
        sentences["translation"] = translations(sentences, where_possible=True)
    record = {"Verdict": finding.verdict} | describe(finding.settings, finding.corpus)
    return export_bytes(sentences, format, summary=finding.comparison.summary(), settings=record)


def downloads(finding: Finding) -> None:
    st.markdown("**The briefing**")
    with st.container(horizontal=True):
        for format, name in (("html", "Web page"), ("docx", "Word")):
            st.download_button(name, partial(_briefing, finding, format), f"briefing.{format}", on_click="ignore")
    st.markdown("**The sentence table**")
    possible = any(can_translate(code) for code in finding.corpus.languages if code != "en")
    translate = possible and kept(st.toggle, "With English translations (slow)", key="translate", default=False)
    with st.container(horizontal=True):
        for format, name in _TABLES.items():
            data = partial(_table, finding, format, translate=translate)
            st.download_button(name, data, f"sentences.{format}", on_click="ignore")
    kept(
        st.segmented_control,
        "**Charts**: the camera above each one saves it as",
        ("png", "svg"),
        key="image",
        default="png",
        format_func=str.upper,
        required=True,
    )
