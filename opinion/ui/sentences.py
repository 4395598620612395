"""The drill-down: each side's sentences in parallel columns."""

import numpy as np
import pandas as pd
import streamlit as st

from opinion.analysis.comparison import hits_of
from opinion.analysis.verdict import count
from opinion.engines import engines_for
from opinion.output import markup
from opinion.output.english import in_english
from opinion.output.palette import name_of
from opinion.study.finding import Finding
from opinion.translation import can_translate
from opinion.ui.focus import focus_of
from opinion.ui.navigation import showing_errors
from opinion.ui.packages import offer_package
from opinion.ui.reader import open_sentence
from opinion.ui.text import literal
from opinion.ui.widgets import kept

_LABELS = ("all", "subjective", "positive", "negative", "neutral", "author", "reported", "none")
_ORDERS = ("Most confident first", "Least confident first", "In document order")
_NO_RIVAL = "No filter"
_PAGE = 6
_COLUMNS = 3


def _with_label(sentences: pd.DataFrame, label: str, opinions: str) -> pd.DataFrame:
    if label in ("author", "reported"):
        return sentences[sentences["voice"] == label]
    if label == "none":
        return sentences[sentences["polarity"] == "none"]
    return (
        sentences if label == "all" else sentences[hits_of(sentences["voice"], sentences["polarity"], label, opinions)]
    )


def _filtered(finding: Finding) -> pd.DataFrame:
    focus = focus_of(finding)
    sentences = finding.read(np.array(focus.rows, dtype=np.int64)) if focus else finding.evidence
    if focus:
        st.button(
            literal(focus.title),
            icon=":material/close:",
            on_click=st.session_state.pop,
            args=("focus",),
            help="Show all again",
        )
    label = kept(
        st.pills,
        "Show",
        _LABELS,
        key="label",
        default="subjective",
        format_func=name_of,
        required=True,
        label_visibility="collapsed",
    )
    with st.container(horizontal=True, vertical_alignment="bottom"):
        words = kept(st.text_input, "Search", key="holding", default="", placeholder="A word, or a document's id")
        order = kept(st.selectbox, "Order", _ORDERS, key="order", default=_ORDERS[0], width=210)
        offered = [engines_for(code) for code in finding.corpus.languages]
        rivals = [_NO_RIVAL, *(name for name in offered[0] if all(name in own for own in offered)), "papers"]
        rival = kept(st.selectbox, "Where this engine disagrees", rivals, key="rival", default=_NO_RIVAL, width=210)
        kept(st.toggle, "Show in English", key="english", default=True)

    sentences = _with_label(sentences, label, finding.settings.opinions)
    if words := words.strip():
        holding = finding.corpus.search.holding({code: [words] for code in finding.corpus.languages})
        sentences = sentences[holding[sentences.index] | (sentences["document"] == words)]
    if rival != _NO_RIVAL:
        with st.spinner("Asking the other engine…"):
            other = finding.second_opinion(sentences.index.to_numpy(), rival)
        sentences = sentences[other["polarity"].notna() & (other["polarity"] != sentences["polarity"])]
    sentences = sentences.assign(confidence=markup.confidence(sentences))
    if order == _ORDERS[2]:
        return sentences
    return sentences.sort_values("confidence", ascending=order == _ORDERS[1], kind="stable")


def _scroll_here_after_a_click() -> None:
    scrolls = st.session_state.get("scrolls", 0)
    clicked = scrolls != st.session_state.get("scrolled", 0)
    st.session_state["scrolled"] = scrolls
    script = f'/* {scrolls} */ document.getElementById("sentences").scrollIntoView({{behavior: "smooth"}})'
    st.html(f"<script>{script * clicked}</script>", unsafe_allow_javascript=True)


@st.fragment
def drill_down(finding: Finding) -> None:
    st.subheader("The sentences", anchor="sentences")
    with showing_errors():
        sentences = _filtered(finding)
        waiting = []
        for number, side in enumerate(finding.sides):
            if number % _COLUMNS == 0:
                columns = st.columns(min(len(finding.sides), _COLUMNS), gap="large")
            with columns[number % _COLUMNS].container(key=f"side-{number}"):
                waiting += _column(finding, number, sentences[sentences["side"] == side.name])
        _scroll_here_after_a_click()
        # Translations come last, so that the sentences never wait for them.
        for shown, places in waiting if st.session_state["english"] else ():
            for row, english, place in zip(shown.to_dict("records"), in_english(shown), places, strict=True):
                if english:
                    place.html(markup.card(row, english))


def _column(finding: Finding, number: int, sentences: pd.DataFrame) -> list[tuple[pd.DataFrame, list]]:
    st.markdown(f"**{literal(finding.sides[number].label)}** · {count(len(sentences), 'sentence')}")
    if sentences.empty:
        return []
    listing, pager = st.container(), st.container()
    pages = -(-len(sentences) // _PAGE)
    # Another list starts again at its first page.
    key = f"page-{number}-{len(sentences)}-{sentences.index[0]}"
    page = pager.pagination(pages, key=key, max_visible_pages=5) if pages > 1 else 1
    shown = sentences.iloc[(page - 1) * _PAGE : page * _PAGE]
    shown = shown.assign(holder=finding.holders_of(shown))
    places = []
    for row, fields in zip(shown.index, shown.to_dict("records"), strict=True):
        with listing.container(horizontal=True, wrap=False, gap="xsmall"):
            places.append(st.empty())
            places[-1].html(markup.card(fields))
            if st.button("Read", key=f"open-{row}", type="tertiary"):
                open_sentence(finding, row)
    for language in shown["language"].unique():
        if st.session_state["english"] and not can_translate(language):
            with pager.popover(
                "Translate in full", icon=":material/translate:", type="tertiary", key=f"fetch-{number}-{language}"
            ):
                offer_package(language, f"side-{number}-{language}")
    return [(shown, places)]
