"""The study that this browser tab is working on, and where it is stored."""

import hashlib
import re
import secrets
from dataclasses import replace
from typing import Any

import streamlit as st

from opinion.paths import user_folder
from opinion.reading import Reading
from opinion.settings import Settings, Topic
from opinion.study.corpus import Corpus
from opinion.study.job import abandon_job
from opinion.study.sample import SAMPLE_TOPIC, sample_study
from opinion.study.selection import USUAL_SIDES, usual_sides
from opinion.study.shelf import Shelf
from opinion.study.study import Study
from opinion.ui.navigation import showing_errors
from opinion.ui.serving import is_shared
from opinion.ui.uploads import clear_uploads

_COOKIE = "opinion_visitor"


def shelf() -> Shelf:
    """The owner's shelf; or, when the app is shared, one for each browser, named after a secret in its cookie."""
    if not is_shared():
        return Shelf(user_folder("studies"))
    if "visitor" not in st.session_state:
        offered = str(st.context.cookies.get(_COOKIE))
        st.session_state["visitor"] = offered if re.fullmatch("[0-9a-f]{32}", offered) else secrets.token_hex(16)
    return Shelf(user_folder("visitors") / hashlib.sha256(st.session_state["visitor"].encode()).hexdigest()[:32])


def open_workspace() -> Study:
    """Called first on a page: restores the study in the address after a refresh, and stores what callbacks changed."""
    own = shelf()
    with st.container(gap=None):
        if is_shared():
            cookie = f"{_COOKIE}={st.session_state['visitor']}; max-age=31536000; path=/; samesite=strict"
            st.html(f'<script>document.cookie = "{cookie}"</script>', unsafe_allow_javascript=True)
        if "study" not in st.session_state and "study" in st.query_params:
            with showing_errors():
                st.session_state["study"] = own.open(st.query_params["study"])
        if "study" not in st.session_state or current().is_deleted:
            switch_to(sample_study())
        with showing_errors():
            save()
    return current()


def current() -> Study:
    study: Study = st.session_state["study"]
    return study


def save() -> None:
    study = current()
    if study.is_worth_keeping:
        shelf().save(study)
        if st.query_params.get("study") != study.id:
            st.query_params["study"] = study.id
    else:
        st.query_params.pop("study", None)


def switch_to(study: Study) -> None:
    """Opens another study, whose files are not the ones in the upload panel."""
    clear_uploads()
    st.session_state.pop("uploaded", None)
    work_on(study)


def work_on(study: Study) -> None:
    if "study" in st.session_state and current() is not study:
        abandon_job(current())
    st.session_state["study"] = study


def change(**fields: Any) -> None:
    current().settings = replace(current().settings, **fields)


def change_topic(**fields: Any) -> None:
    change(topic=replace(current().settings.topic, **fields))


def take_documents(reading: Reading) -> None:
    """Carries on with other documents. The earlier study stays stored, unless it was a step towards this one."""
    before, corpus = current(), Corpus(reading)
    settings = before.settings
    if before.is_sample:
        settings = Settings(settings.topic if settings.topic.text != SAMPLE_TOPIC.text else Topic(), settings.engines)
    if before.is_sample or settings.by in ("language", "file") or settings.by not in corpus.columns:
        by_file = settings.by == "file" or len(corpus.languages) == 1
        settings = replace(
            settings, by="file" if by_file and 1 < corpus.documents["file"].nunique() <= USUAL_SIDES else "language"
        )
    keep = {
        column: values
        for column, values in settings.keep.items()
        if column in corpus.columns and corpus.values(column).isin(values).any()
    }
    retained = before.corpus.documents["text"].isin(corpus.documents["text"])
    # A name such as "White House" must not pass to other documents in the same language.
    still_here = set(before.corpus.values(before.settings.by)[retained])
    names = {side: name for side, name in settings.names.items() if side in still_here}
    settings = replace(settings, sides=usual_sides(corpus, settings.by), keep=keep, names=names)
    study = before.with_corpus(corpus, settings)
    work_on(study)
    save()
    if retained.all() and len(study.labels) == len(before.labels) and before.id == st.session_state.get("uploaded"):
        shelf().delete(before.id)
    st.session_state["uploaded"] = study.id
