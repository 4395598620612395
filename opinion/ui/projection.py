"""OpinionFinder's variants, for the Live page."""

import streamlit as st

from opinion.engines import opinionfinder
from opinion.engines.base import Engine
from opinion.engines.lexicon.importers import imported_mpqa_clues


def opinionfinder_controls() -> Engine:
    classifier = st.radio(
        "Classifier",
        ["High coverage", "High precision"],
        captions=[
            "Naive Bayes, bootstrapped from the rules",
            "The rules alone, which leave unclear sentences undecided",
        ],
        key="opinionfinder_classifier",
    )
    imported = imported_mpqa_clues()
    clues = st.radio(
        "Clues",
        ["Shipped", "Imported MPQA"],
        key="opinionfinder_clues",
        horizontal=True,
        disabled=imported is None,
        help="Import the MPQA clue file with the other word lists to use it here." if imported is None else None,
    )
    return opinionfinder.load(
        high_precision=classifier == "High precision", clues=None if clues == "Shipped" else imported
    )
