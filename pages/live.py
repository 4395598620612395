import streamlit as st

from opinion.engines import engines_for, get_engine
from opinion.languages import LANGUAGES
from opinion.study.sample import EXAMPLES
from opinion.text.identify import identify, language_name
from opinion.ui.explanation import side_by_side
from opinion.ui.lexicon import lexicon_controls, lexicon_editor
from opinion.ui.navigation import page, showing_errors
from opinion.ui.packages import offer_package, package_manager
from opinion.ui.projection import opinionfinder_controls
from opinion.ui.text import literal
from opinion.ui.widgets import bound, keep, kept
from opinion.ui.workspace import open_workspace

with page():
    open_workspace()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        text = kept(
            st.text_input, "Type a sentence in any of the four languages", key="sentence", default=EXAMPLES[0]
        ).strip()
        names = {"": "Detect"} | {code: language.name for code, language in LANGUAGES.items()}
        chosen = kept(
            st.selectbox, "Language", list(names), key="live-language", default="", format_func=names.get, width=160
        )
    bound(
        st.pills,
        "Or pick one",
        EXAMPLES,
        key="example",
        value=None,
        change=lambda pick: keep("sentence", pick),
        format_func=literal,
    )
    language = chosen or identify(text, list(LANGUAGES)) or "en"
    answers = st.container()

    tuned = {}
    with st.sidebar:
        with st.expander("Lexicon rules", expanded=True):
            tuned["lexicon"] = lexicon_controls()
        with st.expander("English clues"), showing_errors():
            tuned["opinionfinder"] = opinionfinder_controls()
    words, packages = st.tabs(["Your words", "Translation packages"])
    with words, showing_errors():
        lexicon_editor()
    with packages, showing_errors():
        package_manager()

    with answers:
        if language in LANGUAGES and text:
            st.caption(f"Read as {LANGUAGES[language].name}. Point at a marked word to see what it did.")
            side_by_side(
                [tuned.get(name) or get_engine(name, language) for name in engines_for(language)], text, language
            )
            offer_package(language, "live")
        elif text:
            st.info(literal(f"This looks like {language_name(language)}, which no engine reads. If not, choose above."))
