import streamlit as st

from opinion.ui import result, review
from opinion.ui.navigation import page
from opinion.ui.working import finding_when_ready
from opinion.ui.workspace import open_workspace

with page():
    study = open_workspace()
    st.header("Check the machine", anchor=False)
    st.caption(
        "Label a random sample without seeing the engine's answers. "
        "That measures its accuracy on these documents, and corrects the verdict once every side has one."
    )
    if finding := finding_when_ready(study):
        asking, telling = st.columns([3, 2], gap="large")
        with asking:
            if len(finding.evidence):
                here, elsewhere = st.tabs(["Label here", "Ask a colleague"])
                with here:
                    review.labelling(study, finding)
                with elsewhere:
                    review.colleague(study, finding)
            st.button(
                "Undo the last label",
                icon=":material/undo:",
                shortcut="U",
                disabled=not study.labels,
                on_click=study.undo,
            )
        with telling:
            result.verdict(finding, small=True)
            review.results(finding)
    if study.labels:
        with st.expander(f"All labels and corrections ({len(study.labels):,})", key="history"):
            review.history(study)
