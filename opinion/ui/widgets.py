"""Widgets whose value lives in the study, since their own state is lost on a page switch."""

from collections.abc import Callable
from typing import Any

import streamlit as st


def bound(
    widget: Callable[..., Any],
    label: str,
    *args: Any,
    key: str,
    value: Any,
    change: Callable[[Any], None],
    **options: Any,
) -> Any:
    """Draws `widget` showing `value`, and calls `change` with whatever the analyst sets instead."""
    # Setting it on every run would wipe what is being typed.
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value
    return widget(label, *args, key=key, on_change=lambda: change(st.session_state[key]), **options)


def kept(widget: Callable[..., Any], label: str, *args: Any, key: str, default: Any, **options: Any) -> Any:
    """A widget that keeps its value for the visit. A choice that is no longer offered goes back to `default`."""
    values = st.session_state.setdefault("kept", {})
    if key not in values or (args and values[key] not in args[0]):
        values[key] = default
    return bound(widget, label, *args, key=key, value=values[key], change=lambda value: keep(key, value), **options)


def keep(key: str, value: Any) -> None:
    st.session_state.setdefault("kept", {})[key] = value


def kept_value(key: str, default: Any) -> Any:
    return st.session_state.get("kept", {}).get(key, default)
