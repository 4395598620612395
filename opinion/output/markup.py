"""Sentences as HTML, with every character of the user's text escaped."""

from collections.abc import Iterable, Mapping
from html import escape
from typing import Any

import pandas as pd

from opinion.engines.base import Explanation
from opinion.output.palette import COLOURS, name_of, tint

UNCERTAIN_BELOW = 0.6
_SMALL = "font-size:0.85rem;opacity:0.75"
_PROSE = "white-space:pre-wrap;overflow-wrap:anywhere"
_LONGEST_SHOWN = 1500

Row = Mapping[str, Any]


def confidence(sentences: pd.DataFrame) -> pd.Series:
    """The engine's probability for the polarity shown, "none" included. Missing where it gives none."""
    chance = 1 - sentences["p_subjective"]
    for tone in ("positive", "neutral", "negative"):
        chance = chance.mask(sentences["polarity"] == tone, sentences["p_subjective"] * sentences[f"p_{tone}"])
    return chance


def chip(label: str) -> str:
    style = f"background:{tint(label)};border-radius:4px;padding:1px 7px;white-space:nowrap"
    return f'<span style="{style}">{name_of(label)}</span>'


def label_line(row: Row) -> str:
    if pd.isna(row["subjective"]):
        return "No answer"
    parts = [chip(row["polarity"]) + (f" {chip(row['voice'])}" if row["voice"] in ("author", "reported") else "")]
    if "model_polarity" in row and (
        row["model_polarity"] != row["polarity"] or _given(row["model_voice"]) not in ("", row["voice"])
    ):
        parts.append(f"corrected from {name_of(row['model_polarity']).lower()}")
    elif pd.notna(row.get("confidence")):
        parts.append(f"{row['confidence']:.0%} sure" + ", uncertain" * bool(row["confidence"] < UNCERTAIN_BELOW))
    return " &nbsp;".join(parts)


def _given(value: Any) -> str:
    return "" if pd.isna(value) else str(value)


def origin(row: Row) -> str:
    """Where a sentence is from, as plain text."""
    source = _given(row.get("source")) or f"{row['file']}, {row['document']}"
    return " · ".join(filter(None, (_given(row.get("holder")), source, _given(row["date"]))))


def note(text: str) -> str:
    return f'<div style="{_SMALL};{_PROSE}">{escape(text)}</div>' if text else ""


def prose(text: str, language: str, size: float = 1) -> str:
    shown = text[:_LONGEST_SHOWN] + "…" * (len(text) > _LONGEST_SHOWN)
    return f'<div lang="{escape(language)}" style="font-size:{size}rem;{_PROSE}">{escape(shown)}</div>'


def card(row: Row, english: str = "", heading: str = "") -> str:
    title = f"<strong>{escape(heading)}</strong> &nbsp;" if heading else ""
    colour = COLOURS.get(row["polarity"], COLOURS["fact"])
    return (
        f'<div class="sentence" style="border-left:4px solid {colour};padding:2px 0 2px 12px;display:grid;gap:4px">'
        f'<div style="font-size:0.85rem">{title}{label_line(row)}</div>'
        f"{prose(row['text'], row['language'], 1.05)}{note(english)}{note(origin(row))}</div>"
    )


def _marked(text: str, language: str, marks: Iterable[tuple[int, int, str, str]]) -> str:
    """`text` with a style and a tooltip on some stretches, given in order. One that overlaps the last is cut short."""
    pieces, position = [], 0
    for start, end, style, hint in marks:
        start = max(start, position)
        if start < end:
            mark = f'<span style="{style}" title="{escape(hint)}">{escape(text[start:end])}</span>'
            pieces += [escape(text[position:start]), mark]
            position = end
    pieces.append(escape(text[position:]))
    return f'<div lang="{escape(language)}" style="line-height:1.8;{_PROSE}">{"".join(pieces)}</div>'


def tinted_document(text: str, sentences: pd.DataFrame, current: int | None) -> str:
    """The stretch of a document that holds `sentences`, which have `start` and `end`."""
    offset = sentences["start"].iloc[0]
    marks = [
        (
            row.start - offset,
            row.end - offset,
            f"background:{tint(row.polarity, 0.12 if row.polarity == 'none' else 0.3)};border-radius:3px"
            + ";outline:2px solid currentColor" * (row.Index == current),
            name_of(row.polarity) if pd.notna(row.polarity) else "No answer",
        )
        for row in sentences.itertuples()
    ]
    return _marked(text[offset : sentences["end"].iloc[-1]], sentences["language"].iloc[0], marks)


def explained(explanation: Explanation, language: str) -> str:
    marks = [
        (
            clue.start,
            clue.end,
            f"background:{tint(clue.towards, 0.15 + 0.4 * clue.strength)};border-radius:3px"
            if clue.towards
            else "text-decoration:underline dotted;text-underline-offset:4px",
            clue.note,
        )
        for clue in sorted(explanation.clues, key=lambda clue: clue.start)
    ]
    return _marked(explanation.text, language, marks)
