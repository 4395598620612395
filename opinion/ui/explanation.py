"""Several engines' answers for one sentence, each with its reason."""

from collections.abc import Sequence

import streamlit as st

from opinion.engines import ENGINES
from opinion.engines.base import Engine
from opinion.errors import OpinionError
from opinion.output import markup
from opinion.ui.text import literal

_LONGEST = 2000
_LISTED_CLUES = 6


def side_by_side(engines: Sequence[Engine], text: str, language: str) -> None:
    if len(text) > _LONGEST:
        st.caption(f"Explaining the first {_LONGEST:,} characters.")
    for start in range(0, len(engines), 4):
        for column, engine in zip(
            st.columns(min(len(engines), 4), border=True), engines[start : start + 4], strict=False
        ):
            with column:
                st.markdown(f"**{literal(engine.name)}**", help=ENGINES.get(engine.name))
                try:
                    _reasons(engine, text[:_LONGEST], language)
                except OpinionError as error:
                    st.caption(literal(error))


def _reasons(engine: Engine, text: str, language: str) -> None:
    answer, explanation = engine.predict([text], language), engine.explain(text, language)
    strongest = sorted(explanation.clues, key=lambda clue: -clue.strength)[:_LISTED_CLUES]
    clues = "\n".join(f"{explanation.text[clue.start : clue.end]}: {clue.note}" for clue in strongest)
    figures = "\n".join(f"{name}: {value}" for name, value in explanation.figures.items())
    label = markup.label_line(answer.assign(confidence=markup.confidence(answer)).iloc[0])
    read_in = language if explanation.text == text else "en"
    st.html(
        f'<div class="answer" style="display:grid;gap:10px"><div>{label}</div>'
        f'<div style="font-size:1.15rem">{markup.explained(explanation, read_in)}</div>'
        f"{markup.note(clues)}{markup.note(figures)}</div>"
    )
    if explanation.steps is not None and len(explanation.steps):
        with st.expander("The working", type="compact"):
            st.dataframe(explanation.steps, hide_index=True)
