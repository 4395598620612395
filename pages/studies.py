from functools import partial

import streamlit as st

from opinion.analysis.verdict import count
from opinion.reading import Upload
from opinion.study.sample import sample_study
from opinion.study.storing import ENDING, from_file, to_file
from opinion.ui.navigation import page, page_path, showing_errors
from opinion.ui.serving import is_shared
from opinion.ui.text import literal
from opinion.ui.workspace import open_workspace, save, shelf, switch_to

with page():
    study, own = open_workspace(), shelf()
    st.header("Studies", anchor=False)
    place = "on the server, for this browser only" if is_shared() else f"on this computer, in {own.folder}"
    st.caption(literal(f"Documents, settings, results and labels are stored as you work, {place}."))

    chosen = None
    for stored in own.stored():
        with st.container(border=True, horizontal=True, vertical_alignment="center"), showing_errors():
            facts = f"{stored.changed:%d %b %Y, %H:%M} · {count(stored.labels, 'label')} · {stored.size / 1e6:.1f} MB"
            st.markdown(
                f"**{literal(stored.title)}**  \n{literal(facts)}{' · open now' * (stored.id == study.id)}",
                width="stretch",
            )
            opened = st.button("Open", key=f"open-{stored.id}")
            packed = partial(lambda study_id: to_file(own.open(study_id)), stored.id)
            st.download_button(
                "Download",
                packed,
                f"study-{stored.changed:%Y-%m-%d}{ENDING}",
                key=f"get-{stored.id}",
                on_click="ignore",
            )
            with st.popover("Delete", key=f"ask-{stored.id}"):
                st.button(
                    "Delete it for good",
                    key=f"delete-{stored.id}",
                    type="primary",
                    on_click=own.delete,
                    args=(stored.id,),
                )
            if opened:
                chosen = own.open(stored.id)
    if not own.stored():
        st.info("Nothing is stored yet. A study starts when you upload documents on Compare.")

    if st.button("Start a new study", icon=":material/add:"):
        chosen = sample_study()
    if file := st.file_uploader(f"Open a downloaded study ({ENDING})"):
        chosen = from_file(Upload(file.name, file.getvalue()))
    if chosen:
        switch_to(chosen)
        save()
        st.switch_page(page_path("compare"))
