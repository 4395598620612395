"""Users' text stays text: Streamlit reads Markdown in nearly every label."""

import re

_SPECIAL = re.compile(r"[\\`*_\[\]<>#|~$&!:]|^[-+=]|(?<=\d)[.)](?= |$)")
# Streamlit finds emoji codes, icons, arrows and links after escapes are undone. An empty span breaks them up unseen.
_FOUND_LATER = re.compile(r":(?=\S)|@|www(?=\.)|[<>~-](?=\\?[>=-])", re.IGNORECASE)


def literal(text: object) -> str:
    """`text` on one line, for any place that renders Markdown."""
    return _FOUND_LATER.sub(r"\g<0>:gray[]", _SPECIAL.sub(r"\\\g<0>", " ".join(str(text).split())))
