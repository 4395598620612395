"""One sentence inside its whole document, with its explanation and a way to correct it."""

import numpy as np
import streamlit as st

from opinion.engines import get_engine
from opinion.languages import LANGUAGES
from opinion.output import markup
from opinion.output.palette import name_of
from opinion.study.finding import Finding
from opinion.study.labels import ANSWERS, CORRECTION, OFF_TOPIC
from opinion.translation import can_translate
from opinion.ui.explanation import side_by_side
from opinion.ui.navigation import showing_errors
from opinion.ui.packages import offer_package
from opinion.ui.result import cards
from opinion.ui.text import literal
from opinion.ui.widgets import kept
from opinion.ui.workspace import current

# Sentences shown at once of a very long document.
_STRETCH = 400
_SCROLLING = "max-height:50vh;overflow:auto;padding:4px;position:relative"


def answer_name(answer: tuple[str, str]) -> str:
    voice, polarity = answer
    return "Fact" if voice == "fact" else f"{name_of(voice)}, {polarity}"


def coder_box() -> str:
    return str(kept(st.text_input, "Your name, to keep with your labels", key="coder", default="", width=260)).strip()


@st.dialog("The sentence in its document", width="large")
def open_sentence(finding: Finding, row: int) -> None:
    with showing_errors():
        sentence = finding.read(np.array([row]))
        text, language, unit = sentence.iloc[0][["text", "language", "unit"]]
        cards(sentence, [st.container()], [""])
        if not can_translate(language):
            offer_package(language, "reader")
        whole, why, correct = st.tabs(
            ["Whole document", "Why this label", "Correct it"], key="reader-tab", on_change="rerun"
        )
        if whole.open:
            with whole:
                documents_of(finding, unit, row)
        if why.open:
            with why:
                names = dict.fromkeys([finding.settings.engine_for(language), "neural", "lexicon", "projected"])
                side_by_side([get_engine(name, language) for name in names], text, language)
        with correct:
            _correction(row)


def documents_of(finding: Finding, unit: int, current_row: int | None = None) -> None:
    """A document, next to its translations if it has any, with every sentence tinted."""
    corpus = finding.corpus
    versions = corpus.sentences[corpus.sentences["unit"] == unit].groupby("language", sort=False)
    first = versions.head(1).iloc[0]
    title = " · ".join(filter(None, (str(first.get("title", "")), f"{first['file']}, document {first['document']}")))
    st.html(markup.note(title) + " ".join(map(markup.chip, ("positive", "neutral", "negative", "none"))))
    for column, (language, sentences) in zip(st.columns(len(versions), gap="large"), versions, strict=True):
        rows = sentences.index.to_numpy()
        with column:
            if len(versions) > 1:
                st.markdown(f"**{LANGUAGES[language].name}**")
            if len(rows) > _STRETCH:
                here = int(np.argmax(rows == current_row)) // _STRETCH + 1
                page = st.pagination(
                    -(-len(rows) // _STRETCH), default=here, key=f"stretch-{unit}-{language}-{current_row}"
                )
                rows = rows[(page - 1) * _STRETCH : page * _STRETCH]
            read = finding.read(rows)[["language", "polarity"]].join(corpus.spans[["start", "end"]])
            parts = [
                markup.tinted_document(corpus.documents["text"].iat[document], part, current_row)
                for document, part in read.groupby(corpus.document_rows[rows])
            ]
            st.html(f'<div class="document" style="{_SCROLLING}">{"".join(parts)}</div>')
    st.html(
        f"<script>/* {current_row} */ setTimeout(() => document.querySelectorAll('.document [style*=outline]').forEach("
        "mark => mark.closest('.document').scrollTop = mark.offsetTop - 100), 200)</script>",
        unsafe_allow_javascript=True,
    )


def _correction(row: int) -> None:
    answer = st.pills("It is really", ANSWERS, format_func=answer_name, key=f"correction-{row}")
    coder = coder_box()
    with st.container(horizontal=True):
        if st.button("Save the correction", type="primary", disabled=answer is None) and answer:
            current().add_labels(CORRECTION, [(row, *answer)], coder)
            st.rerun()
        if st.button("Mark as off topic"):
            current().add_labels(OFF_TOPIC, [(row, "", "")], coder)
            st.rerun()
    st.caption(
        literal(
            "The engine's label is kept too. Review can undo this, and never counts it in its random sample. "
            "Once that sample corrects the shares, it takes their place in them."
        )
    )
