"""Starting the server, and whom it serves. The safe defaults are in `.streamlit/config.toml`."""

import threading
from pathlib import Path

import streamlit as st
from streamlit import net_util

LOOPBACK = ("127.0.0.1", "localhost", "::1")


def is_shared() -> bool:
    """Whether other machines can reach the app, so that visitors are not the machine's owner."""
    return st.get_option("server.address") not in LOOPBACK


def stay_offline() -> None:
    """Streamlit asks a web service for this machine's address whenever a page of another origin tries to connect."""
    vars(net_util).update(get_external_ip=lambda: None, get_internal_ip=lambda: None)


def serve(script: Path, options: list[str]) -> None:
    from streamlit.web.cli import main

    stay_offline()
    threading.Timer(0.5, _warm_up).start()
    main(["run", str(script), *options], prog_name="opinion", standalone_mode=False)


def _warm_up() -> None:
    """Loads the model and the sample while the browser is opening."""
    from opinion.study.sample import sample_study

    sample_study().finding()
