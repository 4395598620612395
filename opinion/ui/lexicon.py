"""The lexicon engine's controls, and the editor of its word lists."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pandas as pd
import streamlit as st

from opinion.engines.base import Engine
from opinion.engines.lexicon import load, store
from opinion.engines.lexicon.categories import MEANINGS, Category
from opinion.engines.lexicon.importers import SOURCES, import_folder, imported
from opinion.engines.lexicon.rules import DEFAULT, VARIANTS, Scope
from opinion.engines.lexicon.user_words import look_up, own_words, set_words
from opinion.errors import OpinionError
from opinion.languages import LANGUAGES
from opinion.ui.serving import is_shared
from opinion.ui.text import literal

_OFF, _TUNED = "Off", "Tuned"
_CHOICES = "lexicon_choices"
_ABOUT = {
    DEFAULT: "A5B1 with the thresholds that did best on the dev split.",
    "B0": "The baseline: every sentence is subjective and negative.",
    "B1": "Subjective with an opinion operator, or when half the words are opinion words.",
    "A5B1": "B1, and also subjective when either sum reaches 4.",
    "W3B1": "B1, and unknown Chinese words are judged by their characters.",
    "W6B1": "W3B1, with a negation reaching two words.",
    "W7B1": "W3B1, with a negation reaching as far as a parser says.",
    "B2": "B1, with ties called negative.",
    "C2B2": "B2 and A5B1 together.",
    "C3B2": "B2, with a negation reaching as far as a parser says.",
    "C6B2": "B2, with a negation reaching two words.",
}


def _choices_of(variant: str) -> dict[str, Any]:
    rules = VARIANTS[variant]["zh"]
    return {
        "variant": variant,
        "negation": rules.negation.value,
        "density": _TUNED if variant == DEFAULT else rules.density,
        "strong_polarity": rules.strong_polarity or _OFF,
        "orientation": rules.orientation or _OFF,
    }


def _choose(name: str) -> None:
    value = st.session_state[f"lexicon_{name}"]
    st.session_state[_CHOICES] = _choices_of(value) if name == "variant" else st.session_state[_CHOICES] | {name: value}


def lexicon_controls() -> Engine:
    """Draws the variant, scope and thresholds, and returns the engine that they describe."""
    choices = st.session_state.setdefault(_CHOICES, _choices_of(DEFAULT))

    def control(widget: Callable[..., Any], name: str, label: str, options: list[Any], **more: Any) -> None:
        # A widget forgets its value on another page, so the choices are kept apart from the widgets.
        st.session_state[f"lexicon_{name}"] = choices[name]
        widget(label, options, key=f"lexicon_{name}", on_change=_choose, args=(name,), **more)

    control(st.selectbox, "variant", "Variant", list(VARIANTS))
    st.caption(_ABOUT[choices["variant"]])
    control(st.radio, "negation", "Negation scope", [scope.value for scope in Scope], horizontal=True)
    control(
        st.select_slider,
        "density",
        "Subjectivity density",
        [_TUNED] * (choices["variant"] == DEFAULT) + [percent / 100 for percent in range(61)],
        help="The share of opinion words that makes a sentence subjective. Tuned is each language's own threshold.",
    )
    control(
        st.select_slider,
        "strong_polarity",
        "Strong polarity",
        [_OFF, *range(1, 7)],
        help="A sentence is also subjective with this many positive words, or negative ones.",
    )
    control(
        st.select_slider,
        "orientation",
        "Unknown Chinese words",
        [_OFF, *(tenths / 10 for tenths in range(1, 11))],
        help="How far an unknown word's characters must lean for it to count as positive or negative.",
    )
    changes = {name: None if value == _OFF else value for name, value in choices.items() if value != _TUNED}
    return load(str(changes.pop("variant")), **changes)


def lexicon_editor() -> None:
    """Lets the machine's owner add and remove words, and import lists."""
    if is_shared():
        st.info("This app serves other machines, so its word lists can be changed only with `opinion lexicon`.")
        return
    words, lists = st.tabs(["Your words", "Imported lists"])
    for tab, draw in ((words, _edit_words), (lists, _edit_imports)):
        with tab:
            try:
                draw()
            except OpinionError as error:
                st.error(literal(error))


def _edit_words() -> None:
    language = st.selectbox("Language", list(LANGUAGES), format_func=lambda code: LANGUAGES[code].name, key="word_in")
    word = st.text_input("Word or phrase", key="word").strip()
    category = st.selectbox(
        "Category",
        [category for category in Category if category is not Category.NONE],
        format_func=lambda category: f"{category}: {MEANINGS[category]}",
        key="word_category",
    )
    with st.container(horizontal=True):
        adding = st.button("Add or change", type="primary", disabled=not word, key="add_word")
        removing = st.button("Stop counting it", disabled=not word, key="remove_word")
    if adding or removing:
        set_words([word], language, Category(category) if adding else Category.NONE)
        # Answers drawn above the editor are out of date.
        st.rerun()
    if word:
        found = [f"{entry} is {kind} ({origin})" for entry, kind, origin in look_up(word, language)]
        st.caption(literal("; ".join(found) or "Not listed."))
    if edits := own_words(language):
        st.dataframe(pd.DataFrame({"Word": list(edits), "Category": list(map(str, edits.values()))}), hide_index=True)
        undone = st.multiselect("Edits to take back", list(edits), key="undone_words")
        if st.button("Take back", disabled=not undone, key="restore_words"):
            set_words(undone, language, None)
            st.rerun()


def _edit_imports() -> None:
    for source, size in imported().items():
        if st.button(f"Drop {SOURCES[source]} ({size:,} words)", key=f"forget_{source}"):
            store.delete(source)
            st.rerun()
    st.caption("Imported lists add rarer words, so more sentences will count as subjective in their language.")
    folder = st.text_input(
        "Folder on this computer",
        key="lists_folder",
        help="It holds NTUSD, HowNet's sentiment lists or the MPQA clues, under their published file names.",
    ).strip(" \"'")
    if st.button("Import", disabled=not folder, key="import_lists"):
        import_folder(Path(os.path.expanduser(folder)))  # noqa: PTH111 (Path's own raises on an unknown user)
        st.rerun()
