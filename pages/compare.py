import streamlit as st

from opinion.ui import documents, options, result, topic
from opinion.ui.downloads import downloads
from opinion.ui.navigation import page, showing_errors
from opinion.ui.sentences import drill_down
from opinion.ui.text import literal
from opinion.ui.working import finding_when_ready
from opinion.ui.workspace import open_workspace

with page():
    study = open_workspace()
    asking, uploading = st.columns(2, gap="large")
    with uploading:
        documents.documents_panel()
    with asking:
        topic.topic_box(study)
        hints = st.container()
        toolbar = st.container(horizontal=True)
        with toolbar.popover("Sides", icon=":material/groups:"), showing_errors():
            options.sides_options(study)
        with toolbar.popover("Engines", icon=":material/memory:"), showing_errors():
            options.engine_options(study)
        with toolbar.popover("Counting", icon=":material/tune:"):
            options.counting_options(study)
        documents.accounts(study)
        options.filters_in_force(study)
    if study.settings.topic.text.strip():
        with st.expander(f"Terms: {literal(topic.terms_summary(study) or 'none found')}", key="terms"):
            topic.terms_editor(study)

    if finding := finding_when_ready(study):
        result.verdict(finding)
        if len(finding.evidence):
            quotations = st.container()
            result.main_charts(finding)
            result.caveats(study, finding)
            with toolbar.popover("Download", icon=":material/download:"):
                downloads(finding)
            with quotations:
                result.telling_quotations(finding)
            drill_down(finding)
    with hints:
        topic.suggestions(study)
