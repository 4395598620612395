"""Getting translation packages in the app. Nothing goes online until a button is pressed."""

import streamlit as st

from opinion.errors import OpinionError
from opinion.languages import LANGUAGES
from opinion.text.identify import language_name
from opinion.translation import can_translate
from opinion.translation.index import available_packages, download_package
from opinion.translation.packages import direction, install_package, installed_packages
from opinion.ui.serving import is_shared
from opinion.ui.text import literal

_LISTINGS = "package_listings"


def offer_package(language: str, key: str) -> None:
    """One button that fetches a language's package into English. Shows nothing once there is one."""
    if can_translate(language):
        return
    name = literal(language_name(language))
    if is_shared():
        st.caption(f"There is no {name} translation here yet. {_ask_the_owner(language)}")
    elif st.button(
        f"Get {name} to English translation",
        key=key,
        icon=":material/translate:",
        help="Downloads one Argos package. Translation then runs on this computer, and your text is never sent.",
    ):
        _download(language, "en")


def package_manager() -> None:
    """Lists the installed packages, and adds more from Argos's index or from a file."""
    if packages := installed_packages():
        rows = [
            {"Translates": direction(each.source, each.target), "Version": each.version, "Package": each.folder.name}
            for each in packages
        ]
        st.dataframe(rows, hide_index=True)
    else:
        st.caption("No translation package is installed.")
    if is_shared():
        st.caption(_ask_the_owner("LANGUAGE"))
        return
    with st.container(horizontal=True):
        for language in LANGUAGES:
            offer_package(language, f"package_for_{language}")
    _browse_index()
    _install_upload()


def _ask_the_owner(language: str) -> str:
    return (
        f"This app is shared, so only the person who runs it can add packages: `opinion packages download {language}`."
    )


def _browse_index() -> None:
    if st.button("List every package online", key="package_index"):
        try:
            with st.spinner("Reading Argos's index"):
                st.session_state[_LISTINGS] = sorted({(each.source, each.target) for each in available_packages()})
        except OpinionError as error:
            st.error(literal(error))
    if pairs := st.session_state.get(_LISTINGS):
        pair = st.selectbox("Package", pairs, format_func=lambda pair: direction(*pair), key="package_choice")
        if st.button("Download", key="package_download"):
            _download(*pair)


def _download(source: str, target: str) -> None:
    bar = st.progress(0.0, "Connecting")

    def show(done: int, total: int) -> None:
        bar.progress(done / total, f"{done / 1e6:.0f} of {total / 1e6:.0f} MB" if done < total else "Installing")

    try:
        download_package(source, target, progress=show)
    except OpinionError as error:
        bar.error(literal(error))
    else:
        st.rerun()


def _install_upload() -> None:
    # A form empties the uploader, so that the package is installed once and then leaves memory.
    with st.form("package_file", clear_on_submit=True, border=False):
        upload = st.file_uploader("Or, with no network, install an .argosmodel file", type="argosmodel")
        if st.form_submit_button("Install") and upload:
            try:
                with st.spinner("Installing"):
                    install_package(upload, upload.name)
            except OpinionError as error:
                st.error(literal(error))
            else:
                st.rerun()
