"""Which column holds what, guessed once for a file."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import fmean

from opinion.errors import OpinionError
from opinion.reading.cells import (
    Table,
    header_language,
    header_role,
    header_words,
    mentioned_roles,
    wordiness,
    written_in,
)
from opinion.reading.dates import date_order, iso_date, without_times
from opinion.reading.formats import holds_sentences
from opinion.reading.options import Options
from opinion.reading.sources import unused_name
from opinion.table import RESERVED_COLUMNS
from opinion.text.identify import language_code, languages_of

_SAMPLE_ROWS = 300
_TRANSLATION = re.compile("transl|tradu|origin|source|target|[译譯]|原文", re.IGNORECASE)
_TITLES = {"title", "headline", "summary", "titlu", "titulo", "标题", "摘要"}
_BIRTHS = {"birth", "dob", "nasterii", "nacimiento", "出生日期"}

# Some of each column's cells, without the blank ones.
Samples = dict[str, list[str]]


@dataclass(frozen=True)
class Layout:
    """All that is needed to turn any rows of a file into documents."""

    # Each text column, with its languages, commonest first, for the answers that are too short to tell.
    text_columns: dict[str, tuple[str, ...]]
    # The analyst's word, which overrides the language column and detection.
    language: str | None
    id_column: str | None
    language_column: str | None
    date_column: str | None
    source_column: str | None
    # In a table that this program wrote, each row still belongs to its first file.
    file_column: str | None
    date_order: str | None
    # A date that could be read either way round, when the column does not settle it.
    doubtful_date: str | None
    # The columns to carry along, and their new names.
    kept: dict[str, str]
    prose: bool
    notes: list[str]


def guess_layout(table: Table, options: Options) -> Layout:
    cells = table.cells
    if cells.empty:
        raise OpinionError(f"{table.name} has no rows of data. Check that it is the right file, sheet and header row.")
    if table.prose:
        options = Options(language=options.language, text_column="text")
    spread = cells.iloc[:: max(1, len(cells) // _SAMPLE_ROWS)]
    samples = {column: [cell for cell in spread[column].tolist() if cell.strip()] for column in cells}
    notes: list[str] = []

    asked = [options.text_column] if isinstance(options.text_column, str) else options.text_column
    texts = [_named(table, name) for name in asked] if asked else _text_columns(table.name, samples, notes)
    free = {column: values for column, values in samples.items() if column not in texts}

    def settle(choice: str | None, guess: Callable[[Samples], str | None]) -> str | None:
        column = guess(free) if choice is None else _named(table, choice) if choice else None
        free.pop(column or "", None)
        return column

    language_column = settle(options.language_column, _language_column if len(texts) == 1 else lambda _: None)
    date_column = settle(options.date_column, _date_column)
    id_column = settle(options.id_column, _id_column)
    source_column = settle(options.source_column, _source_column)
    file_column = "file" if holds_sentences(cells) else None

    used = {*texts, id_column, language_column, file_column}
    order, doubtful = options.date_order, None
    if date_column:
        dates = without_times(cells[date_column]).unique().tolist()
        if order is None and (order := date_order(dates)) is None:
            doubtful = next((date for date in dates if iso_date(date, "dmy") and not iso_date(date, None)), None)
        # The column as typed is kept too, unless it says exactly the same.
        if date_column == "date" and all(not date or iso_date(date, order) == date for date in cells["date"].unique()):
            used.add(date_column)
    if source_column == "source":
        used.add(source_column)

    return Layout(
        text_columns={column: _languages(column, samples[column]) for column in texts},
        language=options.language,
        id_column=id_column,
        language_column=language_column,
        date_column=date_column,
        source_column=source_column,
        file_column=file_column,
        date_order=order,
        doubtful_date=doubtful,
        kept=_kept_names([column for column in cells if column not in used], source_column is not None),
        prose=table.prose,
        notes=notes,
    )


def _named(table: Table, name: str) -> str:
    columns = table.cells.columns.tolist()
    for column in sorted(columns, key=lambda column: column != name):
        if column.casefold() == " ".join(name.split()).casefold():
            return str(column)
    raise OpinionError(f"{table.name} has no column “{name}”. Choose one of: {', '.join(columns[:30])}.")


def _text_columns(file: str, samples: Samples, notes: list[str]) -> list[str]:
    # A wordy label that fills every row, such as the question asked, is not the text.
    words = {column: _words(values) for column, values in samples.items()}
    named = [column for column in samples if header_role(column) == "text"]
    if not any(words.values()) and not named:
        raise OpinionError(f"{file} has no column of text. Check that it is the right file, or name the text column.")

    def weight(column: str) -> float:
        role = header_role(column)
        if role == "text":
            plain = header_words(column) in (["text"], ["texto"], ["文本"])
            return (1000 if plain else 4) * (words[column] or 0.01)
        if _TITLES & {*header_words(column)}:
            return words[column] / 3
        if role and not _are_sentences(samples[column]):
            return words[column] / 20
        return words[column] * (2 if mentioned_roles(column) == {"text"} else 1)

    best = max(samples, key=weight)
    wordy = [
        column for column in samples if column == best or header_language(column) or words[column] > words[best] / 3
    ]
    versions = {_languages(best, samples[best])[0]: best} if len(wordy) > 1 else {"": best}
    for column in sorted(set(wordy) - {best}, key=lambda column: (-weight(column), column)):
        alike = _are_sentences(samples[column]) and words[column] < 3 * words[best] and _could_translate(column, best)
        if alike or (header_language(column) and header_language(best)):
            versions.setdefault(_languages(column, samples[column])[0], column)
    chosen = [column for column in samples if column in versions.values()]
    if len(chosen) > 1:
        notes.append(f"{file}: the columns “{'”, “'.join(chosen)}” were read as translations of each other.")
    if others := [column for column in wordy if column not in chosen and _are_sentences(samples[column])]:
        notes.append(f"{file}: the text was taken from “{'”, “'.join(chosen)}”, and not “{'”, “'.join(others)}”.")
    return chosen


def _could_translate(column: str, text_column: str) -> bool:
    """Beside a column that is plainly the text, one such as "moderator's note" is something else."""
    hinted = header_language(column) or "text" in mentioned_roles(column) or _TRANSLATION.search(column)
    return bool(hinted) or not (header_role(column) or header_role(text_column))


def _words(values: Sequence[str]) -> float:
    distinct = set(values)
    return sum(map(wordiness, distinct)) / (4 if len(values) > len(distinct) == 1 else 1)


def _are_sentences(values: Sequence[str]) -> bool:
    return bool(values) and fmean(map(wordiness, values)) >= 3.5 and 2 * len(set(values)) > len(values)


def _languages(column: str, values: Sequence[str]) -> tuple[str, ...]:
    if named := header_language(column):
        return (named,)
    return languages_of(values) or (written_in(column),)


def _mostly(values: Iterable[str], test: Callable[[str], object]) -> bool:
    results = [bool(test(value)) for value in islice(values, 60)]
    return 2 * sum(results) >= len(results) > 0


def _by_header(samples: Samples, role: str) -> list[str]:
    """The columns whose headers say that they have a role, then those whose headers hint at it."""
    said = [column for column in samples if header_role(column) == role]
    return said + [column for column in samples if not header_role(column) and role in mentioned_roles(column)]


def _language_column(samples: Samples) -> str | None:
    # Not "native language" or "UserLanguage", which describe the respondent and not the answer.
    said = (column for column in samples if header_role(column) == "language")
    return next((column for column in said if _mostly(samples[column], language_code)), None)


def _date_column(samples: Samples) -> str | None:
    def is_date(value: str) -> str | None:
        return iso_date(value, "dmy") or iso_date(value, "mdy")

    def is_whole_date(value: str) -> bool:
        return len(value) < 40 and not value.replace(".", "", 1).isdigit() and len(is_date(value) or "") == 10

    samples = {column: values for column, values in samples.items() if _BIRTHS.isdisjoint(header_words(column))}
    # Under a header such as "time taken", a bare number is no date.
    named = [
        column
        for column in _by_header(samples, "date")
        if _mostly(samples[column], is_date if header_role(column) else is_whole_date)
    ]
    # A date says more than a year.
    named.sort(key=lambda column: not _mostly(samples[column], lambda value: len(is_date(value) or "") > 4))
    unnamed = (column for column in samples if not header_role(column) and _mostly(samples[column], is_whole_date))
    if "date" in samples and not samples["date"]:
        named.append("date")
    return named[0] if named else next(unnamed, None)


def _id_column(samples: Samples) -> str | None:
    """Rows that share an id become one document, so only a plain header may name ids that repeat."""
    columns = [column for column in _by_header(samples, "id") if samples[column]]
    plain = (["document"], ["id"], ["doc"], ["document", "id"], ["doc", "id"])
    for column in sorted(
        columns, key=lambda column: (header_words(column) != plain[0], header_words(column) not in plain)
    ):
        values = samples[column]
        if header_words(column) in plain:
            return column
        is_key = header_role(column) or "id" in header_words(column) or column.endswith(("编号", "編號"))
        if is_key and len(set(values)) == len(values):
            return column
    return None


def _source_column(samples: Samples) -> str | None:
    if "source" in samples:
        return "source"
    columns = _by_header(samples, "source")
    return next(
        (column for column in columns if _mostly(samples[column], lambda value: 0 < wordiness(value) < 12)), None
    )


def _kept_names(columns: list[str], has_source: bool) -> dict[str, str]:
    reserved = RESERVED_COLUMNS | {"source"} if has_source else RESERVED_COLUMNS
    return {column: unused_name(f"input_{column}", columns) if column in reserved else column for column in columns}
