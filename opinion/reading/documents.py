"""Rows to documents, under a file's layout. Any chunk of rows gives the same documents as it would in the whole."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from random import Random

import pandas as pd

from opinion.languages import LANGUAGES
from opinion.reading import limits
from opinion.reading.cells import is_blank
from opinion.reading.dates import iso_dates
from opinion.reading.layout import Layout
from opinion.table import DOCUMENT_COLUMNS
from opinion.text.identify import identify, language_code, language_name

SET_ASIDE_COLUMNS = ["file", "document", "reason", "text"]


@dataclass(eq=False)
class Reading:
    """What was read. Every text is either in `documents` or, with the reason, in `set_aside`."""

    documents: pd.DataFrame
    set_aside: pd.DataFrame
    # One message for each file that could not be read.
    problems: list[str] = field(default_factory=list)
    # What the analyst should know about the files that could, such as a sheet that was left out.
    notes: list[str] = field(default_factory=list)

    @property
    def rows_read(self) -> int:
        """A row with two text columns counts twice."""
        return len(self.documents) + len(self.set_aside)

    def summary(self) -> str:
        reasons = self.set_aside["reason"].str.replace(r" \(.*", "", regex=True).value_counts()
        detail = ", ".join(f"{count:,} {reason}" for reason, count in reasons.items())
        return (
            f"{self.rows_read:,} {'row' if self.rows_read == 1 else 'rows'} read = {len(self.documents):,} analysed"
            f" + {len(self.set_aside):,} set aside" + (f" ({detail})" if detail else "")
        )


def combine(readings: Sequence[Reading], problems: Sequence[str] = (), notes: Sequence[str] = ()) -> Reading:
    def stack(frames: list[pd.DataFrame], columns: list[str]) -> pd.DataFrame:
        stacked = pd.concat([pd.DataFrame(columns=columns, dtype="str"), *frames], ignore_index=True)
        return stacked.fillna({column: "" for column in stacked if column != "date"})

    return Reading(
        stack([reading.documents for reading in readings], DOCUMENT_COLUMNS),
        stack([reading.set_aside for reading in readings], SET_ASIDE_COLUMNS),
        [*problems, *(problem for reading in readings for problem in reading.problems)],
        [*notes, *(note for reading in readings for note in reading.notes)],
    )


def apply_layout(rows: pd.DataFrame, layout: Layout, file: str) -> Reading:
    """The documents in some rows of a `Table`."""
    shared = rows[list(layout.kept)].rename(columns=layout.kept)
    if layout.source_column:
        shared.insert(0, "source", rows[layout.source_column])
    shared.insert(0, "file", rows[layout.file_column] if layout.file_column else file)
    shared.insert(1, "document", _ids(rows, layout))
    dates = iso_dates(rows[layout.date_column], layout.date_order) if layout.date_column else None
    shared.insert(2, "date", pd.Series(dates, rows.index, dtype="str"))

    versions = []
    for column, expected in layout.text_columns.items():
        version = shared.copy(deep=False)
        version.insert(2, "language", _languages(rows, column, expected, layout))
        version.insert(3, "text", rows[column])
        versions.append(version)
    texts = (pd.concat(versions).sort_index(kind="stable") if len(versions) > 1 else versions[0]).reset_index(drop=True)
    if layout.prose and not layout.language and len(texts) == 1:
        texts = _language_parts(texts)

    reasons = _reasons(texts, layout)
    usable = reasons == ""
    set_aside = texts[~usable].assign(reason=reasons[~usable])[SET_ASIDE_COLUMNS]
    set_aside["text"] = set_aside["text"].str.slice(0, 10_000)
    return Reading(texts if usable.all() else texts[usable].reset_index(drop=True), set_aside.reset_index(drop=True))


def _ids(rows: pd.DataFrame, layout: Layout) -> pd.Series:
    numbers = rows.index.to_series().astype("int64[pyarrow]").astype("str")
    if not layout.id_column:
        return numbers
    ids = rows[layout.id_column].str.strip()
    return ids.mask(ids == "", "row " + numbers)


def _languages(rows: pd.DataFrame, column: str, expected: Sequence[str], layout: Layout) -> pd.Series:
    languages = pd.Series(layout.language, rows.index, dtype="str")
    if layout.language_column and not layout.language:
        codes, labels = rows[layout.language_column].factorize()
        languages = pd.Series(pd.array(list(map(language_code, labels)), dtype="str").take(codes), rows.index)
    unknown = languages.isna()
    if unknown.any():
        codes, texts = rows.loc[unknown, column].factorize()
        languages[unknown] = pd.array([identify(text, expected) for text in texts.tolist()], dtype="str").take(codes)
    return languages


def _language_parts(document: pd.DataFrame) -> pd.DataFrame:
    """A running text in which a tenth or more is in another language, as one row for each stretch of a language."""
    lines = document["text"].iloc[0].splitlines(keepends=True)
    expected = [code for code in document["language"] if code != "zh"]

    def language_of(line: str) -> str | None:
        return identify(line, expected) if len(line.encode()) >= 20 else None

    filled = [line for line in lines if line.strip()]
    shares: Counter[str] = Counter()
    for line in Random(0).sample(filled, min(len(filled), 200)):
        if language := language_of(line):
            shares[language] += len(line.encode())
    major = [language for language, size in shares.most_common() if 10 * size >= shares.total()]
    if len(major) < 2:
        return document.assign(language=major[0]) if major else document
    found = list(map(language_of, lines))
    current = next(language for language in found if language in major)
    languages = [current := language if language in major else current for language in found]
    parts = [
        {"language": language, "text": "".join(line for line, _ in stretch).strip()}
        for language, stretch in groupby(zip(lines, languages, strict=True), key=lambda pair: pair[1])
    ]
    return document.iloc[[0] * len(parts)].reset_index(drop=True).assign(**pd.DataFrame(parts, dtype="str"))


def _reasons(texts: pd.DataFrame, layout: Layout) -> pd.Series:
    """Why each text cannot be analysed, or "" if it can. Later reasons override earlier ones."""
    text, language = texts["text"], texts["language"]
    reasons = pd.Series("", texts.index, dtype="str")
    foreign = ~language.isin(list(LANGUAGES))
    reasons[foreign] = [f"unsupported language ({language_name(code)})" for code in language[foreign]]
    # Excel writes a question mark for each character that the chosen encoding lacks.
    suspect = text[text.str.contains("\ufffd|\\?{4}|\0")]
    lost = suspect.str.count("[\ufffd\0]") > suspect.str.len() / 10
    lost |= suspect.str.count(r"\?") > suspect.str.len() * 0.7
    reasons[lost.index[lost]] = "unreadable (characters lost in saving)"
    if layout.id_column:
        reasons[(texts["document"] == layout.id_column) & text.isin(list(layout.text_columns))] = "repeated header"
    reasons[text.str.len() > limits.DOCUMENT_LENGTH.most] = (
        f"too long (over {limits.DOCUMENT_LENGTH.most:,} characters)"
    )
    reasons[is_blank(text)] = "empty"
    return reasons
