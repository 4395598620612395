"""The topic box, and the terms that it led to."""

from functools import partial

import streamlit as st

from opinion.analysis.topic import Term, split_terms
from opinion.languages import LANGUAGES
from opinion.settings import SCOPES, Topic
from opinion.study.study import Study
from opinion.ui.text import literal
from opinion.ui.widgets import bound
from opinion.ui.workspace import change, change_topic, current


def _retype(text: str) -> None:
    """Terms that were added, removed or excluded belong to the earlier topic, unless this one extends it."""
    topic = current().settings.topic
    if set(split_terms(topic.text)) & set(split_terms(text)):
        change_topic(text=text)
    else:
        change(topic=Topic(text, expand=topic.expand, scope=topic.scope))


def topic_box(study: Study) -> None:
    bound(
        st.text_input,
        "Topic",
        key="topic",
        value=study.settings.topic.text,
        change=_retype,
        placeholder="Such as climate change. Leave it empty to compare everything",
        help="Type it once, in any of the languages. Separate alternatives with commas.",
        icon=":material/search:",
    )


def suggestions(study: Study) -> None:
    if not study.settings.topic.text.strip() and (topics := study.shared_topics()):
        bound(
            st.pills,
            "Topics that the sides share",
            topics,
            key="suggested",
            value=None,
            change=_retype,
            format_func=literal,
            wrap=True,
        )


def terms_summary(study: Study) -> str:
    used = sorted((term for term in study.terms() if term.used), key=lambda term: -term.hits)
    by_language = [[term.term for term in used if term.language == code] for code in LANGUAGES]
    return " · ".join(", ".join(terms[:3]) + f" +{len(terms) - 3}" * (len(terms) > 3) for terms in by_language if terms)


def _describe(term: Term) -> str:
    gloss = f" ({term.gloss[:30]})" if term.gloss and term.gloss.lower() != term.term.lower() else ""
    return literal(f"{term.term}{gloss} · {term.hits:,}")


def _choose(language: str, terms: list[Term], chosen: list[str]) -> None:
    topic = current().settings.topic
    on = [term.term for term in terms if term.term in chosen and not term.used]
    off = [term.term for term in terms if term.term not in chosen and term.used]
    added = [term for term in topic.added.get(language, []) if term not in off] + on
    removed = [term for term in topic.removed.get(language, []) if term not in on] + off
    change_topic(added=topic.added | {language: added}, removed=topic.removed | {language: removed})


def _add(language: str, text: str) -> None:
    topic, terms = current().settings.topic, split_terms(text)
    removed = [term for term in topic.removed.get(language, []) if term not in terms]
    added = list(dict.fromkeys(topic.added.get(language, []) + terms))
    change_topic(added=topic.added | {language: added}, removed=topic.removed | {language: removed})


def terms_editor(study: Study) -> None:
    topic = study.settings.topic
    languages = [code for code in LANGUAGES if code in study.corpus.languages]
    st.caption("Each term shows its meaning and how many sentences hold it. Click one to use it or not.")
    for column, code in zip(st.columns(len(languages)), languages, strict=True):
        terms = {term.term: term for term in study.terms() if term.language == code}
        name = LANGUAGES[code].name
        with column:
            bound(
                st.pills,
                f"**{name}**" + ("" if terms else ": no term was found in these documents"),
                list(terms),
                key=f"terms-{code}",
                value=[text for text, term in terms.items() if term.used],
                change=partial(_choose, code, list(terms.values())),
                selection_mode="multi",
                wrap=True,
                format_func={text: _describe(term) for text, term in terms.items()}.get,
            )
            prompt = f"Add a term in {name}"
            bound(
                st.text_input,
                prompt,
                key=f"add-{code}",
                value="",
                change=partial(_add, code),
                placeholder=prompt,
                label_visibility="collapsed",
            )
    with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
        bound(
            st.text_input,
            "Leave out sentences that hold",
            key="excluded",
            value=", ".join(topic.excluded),
            change=lambda text: change_topic(excluded=split_terms(text)),
            placeholder="Such as business climate",
        )
        bound(
            st.segmented_control,
            "A mention brings in",
            list(SCOPES),
            key="scope",
            value=topic.scope,
            change=lambda scope: change_topic(scope=scope),
            format_func=SCOPES.get,
            required=True,
        )
        bound(st.toggle, "Propose terms", key="expand", value=topic.expand, change=lambda on: change_topic(expand=on))
