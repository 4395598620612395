"""The documents panel: uploading, and accounting for what was read."""

import streamlit as st

from opinion.analysis.verdict import count
from opinion.study.sample import sample_study
from opinion.study.study import Study
from opinion.ui.text import literal
from opinion.ui.uploads import accounting, upload_panel
from opinion.ui.workspace import current, shelf, switch_to, take_documents, work_on


def documents_panel() -> None:
    # A reading waits here until it is taken, since typing a topic meanwhile interrupts the run.
    waiting = st.session_state.setdefault("waiting", {})
    if (changed := upload_panel()) is not None:
        waiting["reading"] = changed
    if (reading := waiting.get("reading")) is not None:
        st.session_state["unusable"] = reading if reading.documents.empty else None
        if reading.documents.empty:
            work_on(sample_study())
        else:
            with st.spinner("Splitting into sentences…"):
                take_documents(reading)
        waiting.clear()
        # The topic box above was drawn for the earlier study.
        st.rerun()
    study = current()
    if not study.is_sample and st.session_state.get("uploaded") != study.id:
        files = ", ".join(study.corpus.documents["file"].unique()[:10])
        st.caption(literal(f"This study holds {files}. Files uploaded now start another; this one stays in Studies."))


def accounts(study: Study) -> None:
    if not study.is_sample:
        accounting(study.corpus.reading)
        _copies(study)
        return
    if unusable := st.session_state.get("unusable"):
        accounting(unusable)
        if unusable.rows_read:
            st.error(
                "No text in English, Chinese, Romanian or Spanish was found. Open the file above to choose its column."
            )
    with st.container(horizontal=True, vertical_alignment="center"):
        st.badge("Sample", icon=":material/science:", color="gray")
        st.caption(
            "A fictional debate, model-written for this project. Upload documents to replace it.", width="content"
        )
        for last in [stored for stored in shelf().stored() if stored.id != study.id][:1]:
            if st.button(f"Continue with {literal(last.title[:60])}", type="tertiary", icon=":material/history:"):
                switch_to(shelf().open(last.id))
                st.rerun()


def _copies(study: Study) -> None:
    groups = study.corpus.copies.dropna()
    if groups.empty:
        return
    left_out = len(study.selection().copies)
    summary = f"{count(len(groups), 'document')} are copies or near copies: {left_out:,} left out of the comparison"
    with st.expander(summary, icon=":material/content_copy:", type="compact"):
        shown = study.corpus.documents.loc[groups.sort_values(kind="stable").index[:2000], ["file", "document", "text"]]
        shown = shown.assign(text=shown["text"].str[:300], counted=~shown.index.isin(study.selection().copies))
        st.dataframe(shown.assign(group=groups)[["group", "counted", "file", "document", "text"]], hide_index=True)
