import streamlit as st

from opinion.ui import options, result
from opinion.ui.navigation import page
from opinion.ui.sentences import drill_down
from opinion.ui.why import views_of
from opinion.ui.widgets import kept
from opinion.ui.working import finding_when_ready
from opinion.ui.workspace import open_workspace

with page():
    study = open_workspace()
    options.filters_in_force(study)
    if finding := finding_when_ready(study):
        result.verdict(finding)
        if len(finding.evidence):
            views = views_of(finding)
            with st.container(horizontal=True):
                name = kept(
                    st.segmented_control,
                    "View",
                    list(views),
                    key="view",
                    default="Usual tone",
                    required=True,
                    label_visibility="collapsed",
                )
                with st.popover("Counting", icon=":material/tune:"):
                    options.counting_options(study)
            with st.container():
                if any(side.checked for side in finding.sides):
                    st.caption("The review corrects the verdict. The figures below are the engine's own.")
                views[name](finding)
            drill_down(finding)
