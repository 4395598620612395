"""Whom the app serves."""

import streamlit as st

LOOPBACK = ("127.0.0.1", "localhost", "::1")


def is_shared() -> bool:
    """Whether other machines can reach the app, so that visitors are not the machine's owner."""
    return st.get_option("server.address") not in LOOPBACK
