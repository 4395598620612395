"""Sides, engines and what is counted."""

from functools import partial

import streamlit as st

from opinion.engines import ENGINES, engine_name, engines_for
from opinion.languages import LANGUAGES
from opinion.settings import OPINIONS
from opinion.study.selection import MOST_SIDES, usual_sides
from opinion.study.study import Study
from opinion.ui.text import literal
from opinion.ui.widgets import bound
from opinion.ui.workspace import change, current

_SWITCHES = {
    "calls_to_action": ("Only calls to action", "Sentences with should, must, 应当, trebuie and the like."),
    "equal_weight": ("Equal weight for each document", "So that a long document cannot drive the result."),
    "count_copies": ("Count every copy", "Copies of a long text, such as a wire story, otherwise count once."),
}


def _set(field: str, value: object) -> None:
    change(**{field: value})


def _set_entry(field: str, key: str, value: str) -> None:
    _set(field, getattr(current().settings, field) | {key: value.strip()})


def sides_options(study: Study) -> None:
    settings, corpus = study.settings, study.corpus
    columns = list(dict.fromkeys([*corpus.columns, "document", settings.by]))
    bound(
        st.selectbox,
        "Compare by",
        columns,
        key="by",
        value=settings.by,
        change=lambda by: change(by=by, sides=usual_sides(corpus, by)),
    )
    labels = study.selection().labels
    offered = list(dict.fromkeys([*labels, *corpus.values(settings.by).value_counts().index[:500]]))
    bound(
        st.multiselect,
        "Sides",
        offered,
        key="sides",
        value=list(labels),
        change=lambda sides: change(sides=sides or usual_sides(corpus, settings.by)),
        format_func=lambda side: LANGUAGES[side].name if settings.by == "language" else side,
        max_selections=MOST_SIDES,
        select_all=False,
    )
    for side in labels:
        shown = LANGUAGES[side].name if settings.by == "language" else side
        value, rename = settings.names.get(side, ""), partial(_set_entry, "names", side)
        bound(
            st.text_input,
            f"Name for {literal(shown)}",
            key=f"name-{side}",
            value=value,
            change=rename,
            placeholder=shown,
        )


def engine_options(study: Study) -> None:
    for code in study.corpus.languages:
        chosen = engine_name(study.settings.engine_for(code), code)
        bound(
            st.selectbox,
            f"Engine for {LANGUAGES[code].name}",
            list(dict.fromkeys([*engines_for(code), chosen])),
            key=f"engine-{code}",
            value=chosen,
            change=partial(_set_entry, "engines", code),
            help=ENGINES.get(chosen),
        )
    papers = {code: engine_name("papers", code) for code in LANGUAGES}
    with st.container(horizontal=True):
        st.button("Use the papers' engines", on_click=_set, args=("engines", papers), help=ENGINES["papers"])
        st.button("Use the default", on_click=_set, args=("engines", {}), help=ENGINES["neural"])


def counting_options(study: Study) -> None:
    bound(
        st.segmented_control,
        "Whose opinions count",
        list(OPINIONS),
        key="opinions",
        value=study.settings.opinions,
        change=partial(_set, "opinions"),
        format_func=OPINIONS.get,
        required=True,
    )
    for field, (label, hint) in _SWITCHES.items():
        bound(st.toggle, label, key=field, value=getattr(study.settings, field), change=partial(_set, field), help=hint)


def filters_in_force(study: Study) -> None:
    """A filter that changes the verdict is never out of sight."""
    keep = study.settings.keep
    for column, values in keep.items():
        with st.container(horizontal=True, vertical_alignment="center"):
            listed = "; ".join(values[:3]) + f" and {len(values) - 3} more" * (len(values) > 3)
            st.caption(literal(f"Only documents whose {column} is {listed}."), width="content")
            others = {other: kept for other, kept in keep.items() if other != column}
            st.button("Use all", key=f"unkeep-{column}", type="tertiary", on_click=_set, args=("keep", others))
