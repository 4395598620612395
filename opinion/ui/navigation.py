"""The pages, and the frame that each is drawn in."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import streamlit as st

from opinion.errors import OpinionError
from opinion.paths import shipped
from opinion.ui.serving import stay_offline
from opinion.ui.text import literal

_PAGES = ("compare", "why", "review", "live", "studies", "methods")
_HERE = Path(__file__).parent


def page_path(name: str) -> Path:
    return shipped("pages", f"{name}.py")


def navigation() -> Any:
    stay_offline()
    st.session_state["has_navigation"] = True
    return st.navigation([st.Page(page_path(name), title=name.title()) for name in _PAGES], position="top")


@contextmanager
def showing_errors() -> Iterator[None]:
    try:
        yield
    except OpinionError as error:
        st.error(literal(error), icon=":material/error:")


@contextmanager
def page() -> Iterator[None]:
    if "has_navigation" not in st.session_state:
        # A link straight to a page runs it without app.py, until navigation has been declared once.
        navigation()
        st.rerun()
    st.set_page_config(page_title="Opinion Explorer", page_icon=str(_HERE / "icon.svg"), layout="wide")
    st.logo(str(_HERE / "logo.svg"), size="large")
    # The theme has no setting for the empty band above a page.
    st.html("<style>.stMainBlockContainer {padding-top: 4.5rem; max-width: 1500px}</style>")
    with showing_errors():
        yield
