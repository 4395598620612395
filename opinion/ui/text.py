"""Users' text stays text: Streamlit reads Markdown in nearly every label."""

import re

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")


def literal(text: object) -> str:
    """`text` on one line, for any place that renders Markdown."""
    # Streamlit finds emoji codes, icons, arrows and links after escapes are undone; a word joiner breaks them up.
    return _PUNCTUATION.sub(lambda mark: f"\\{mark[0]}" + "\u2060" * (mark[0] in ":-<>@."), " ".join(str(text).split()))
