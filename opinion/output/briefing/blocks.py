"""What a briefing is made of. Every string is plain text, which each format escapes in its own way."""

import html
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import plotly.graph_objects as go

INK, MUTED, RULE, ACCENT, ACCENT_TINT = "#1D252C", "#5A646E", "#DADFE3", "#1F6F78", "#EAF3F4"
CAUTION, CAUTION_TINT = "#B97A00", "#FDF6E4"
# In CSS pixels: the column that fits both A4 and Letter, and the tallest chart that fits a page under a heading.
WIDTH, TALLEST = 660, 780

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Text:
    role: Literal["title", "subtitle", "heading", "subheading", "verdict", "warning", "body"]
    text: str


@dataclass(frozen=True)
class Table:
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""
    # How many of the columns hold words. The rest hold figures.
    worded: int = 1

    @property
    def is_short(self) -> bool:
        """Whether to keep it on one page."""
        return len(self.rows) <= 12


@dataclass(frozen=True)
class Charts:
    """One row of charts."""

    figures: Sequence[go.Figure]
    height: int
    note: str = ""


@dataclass(frozen=True)
class Quotation:
    tone: str
    label: str
    text: str
    language: str
    english: str
    origin: str


Block = Text | Table | Charts | Quotation


def title_of(blocks: Sequence[Block]) -> str:
    return next(block.text for block in blocks if isinstance(block, Text))


def writable(text: str) -> str:
    """With a space for each character that XML forbids."""
    return _NOT_XML.sub(" ", text)


def chart_text(label: str | None) -> str:
    """Undoes `figure.plain`."""
    return writable(html.unescape((label or "").replace("<br>", " ")))
