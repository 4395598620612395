"""The upload panel: files and pasted text, a preview of each, and the guesses that the analyst may change."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any
from uuid import uuid4

import pandas as pd
import streamlit as st

from opinion.errors import OpinionError
from opinion.languages import LANGUAGES
from opinion.reading.documents import Reading, combine
from opinion.reading.files import FileReading, pasted, read_file
from opinion.reading.formats import ENCODINGS
from opinion.reading.options import Options
from opinion.reading.pairing import look_paired, paired, shared_ids
from opinion.reading.sources import DELIMITED, ENDINGS, RECORDS, Upload, unpack, unused_name
from opinion.text.identify import language_name
from opinion.ui.text import literal

_STATE = "uploads"
_PASTE_BOXES = ("First text", "Second text")
_LISTED_FILES = 5
_SEPARATORS = {",": "Comma", ";": "Semicolon", "\t": "Tab", "|": "Bar", "": "One row a line"}
_PROSE = "prose"
_DATE_ORDERS = {"dmy": "Day first", "mdy": "Month first"}


@dataclass
class _File:
    name: str
    upload: Upload
    options: Options = field(default_factory=Options)
    key: str = field(default_factory=lambda: uuid4().hex)
    # The last reading that worked, so that a choice which fails can be taken back.
    result: FileReading | None = None
    problem: str | None = None
    stale: bool = True

    def refresh(self) -> None:
        try:
            self.result, self.problem = read_file(self.upload, self.name, self.options), None
        except OpinionError as error:
            self.problem = str(error)
        self.stale = False


@dataclass
class _Inputs:
    """Kept apart from the widgets, whose state is lost on a page switch."""

    files: dict[str, _File] = field(default_factory=dict)
    pastes: dict[str, str] = field(default_factory=dict)
    # About archives, which are not kept once unpacked.
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # How many ids two files share, when pairing them is on offer.
    pairable: int = 0
    pair: bool = False
    changed: bool = False
    key: str = field(default_factory=lambda: uuid4().hex)
    batch: int = 0


def upload_panel() -> Reading | None:
    """Draws the panel. Returns the reading only in the run in which the input or a choice about it changed.

    Once the last file is removed, that reading has no documents.
    """
    inputs: _Inputs = st.session_state.setdefault(_STATE, _Inputs())
    upload_tab, paste_tab = st.tabs(["Upload files", "Paste text"])
    with upload_tab:
        _uploader(inputs)
    with paste_tab:
        _paste_boxes(inputs)
    with st.container(gap="xsmall"):
        reading = None
        if inputs.changed:
            with st.spinner("Reading…"):
                reading = _read(inputs)
        _file_list(inputs)
        _questions(inputs)
    # Cleared last: a run that is interrupted while drawing must leave the news for the next.
    inputs.changed = False
    return reading


def clear_uploads() -> None:
    st.session_state.pop(_STATE, None)


def accounting(reading: Reading) -> None:
    """Rows read = analysed + set aside, with the rows set aside and the files that could not be read."""
    for problem in reading.problems[:_LISTED_FILES]:
        st.error(literal(problem), icon=":material/error:")
    remarks = [*reading.problems[_LISTED_FILES:], *reading.notes]
    if reading.set_aside.empty and not remarks:
        if reading.rows_read:
            st.caption(reading.summary())
        return
    count = f" · {len(remarks)} {'note' if len(remarks) == 1 else 'notes'}" if remarks else ""
    with st.expander(reading.summary() + count, icon=":material/info:", type="compact"):
        if remarks:
            st.caption("  \n".join(map(literal, remarks)))
        if len(reading.set_aside):
            st.dataframe(_shortened(reading.set_aside.head(10_000)).rename(columns=str.title), hide_index=True)


def _read(inputs: _Inputs) -> Reading:
    for file in inputs.files.values():
        if file.stale:
            file.refresh()
    good = {name: file.result for name, file in inputs.files.items() if file.result and not file.problem}
    readings = [result.reading for result in good.values()]
    have_ids = len(good) == 2 and all(result.layout.id_column for result in good.values())
    inputs.pairable = shared_ids(*readings) if have_ids and look_paired(*readings) else 0
    if inputs.pair and inputs.pairable:
        readings = [paired(readings, list(good))]
    problems = [*inputs.problems, *(file.problem for file in inputs.files.values() if file.problem)]
    return combine(readings, problems, inputs.notes)


def _uploader(inputs: _Inputs) -> None:
    key = f"upload-{inputs.key}-{inputs.batch}"

    def take() -> None:
        inputs.problems, inputs.notes = [], []
        for file in st.session_state[key]:
            for upload in unpack(Upload(file.name, file.getvalue()), inputs.problems, inputs.notes):
                name = unused_name(upload.name, inputs.files)
                inputs.files[name] = _File(name, upload)
        # A new key empties the widget, so the list below it is the only one.
        inputs.batch += 1
        inputs.pair, inputs.changed = False, True

    st.file_uploader(
        "One file for each side, or one with both: tables, documents or a ZIP",
        accept_multiple_files=True,
        key=key,
        on_change=take,
        help=f"Files stay on this computer. These kinds can be read: {' '.join(ENDINGS)}",
    )


def _paste_boxes(inputs: _Inputs) -> None:
    def take(name: str, key: str) -> None:
        text = inputs.pastes[name] = st.session_state[key]
        inputs.files.pop(name, None)
        if text.strip():
            inputs.files[name] = _File(name, pasted(text), Options(encoding="utf-8"))
        inputs.changed = True

    for column, name in zip(st.columns(2), _PASTE_BOXES, strict=True):
        key = f"paste-{inputs.key}-{name}"
        st.session_state.setdefault(key, inputs.pastes.get(name, ""))
        hint = "A speech, an article, or cells copied from a spreadsheet"
        column.text_area(name, key=key, placeholder=hint, height=140, on_change=take, args=(name, key))


def _file_list(inputs: _Inputs) -> None:
    def remove(names: list[str]) -> None:
        for name in names:
            inputs.files.pop(name, None)
            if inputs.pastes.pop(name, None):
                st.session_state[f"paste-{inputs.key}-{name}"] = ""
        inputs.problems, inputs.notes, inputs.pair, inputs.changed = [], [], False, True

    files = list(inputs.files.values())
    if len(files) > _LISTED_FILES:
        with st.container(horizontal=True, vertical_alignment="bottom"):
            name = st.selectbox(f"{len(files):,} files. Choose one to check", list(inputs.files))
            st.button("Remove all", on_click=remove, args=(list(inputs.files),))
        files = [inputs.files[name]]
    for file in files:
        with st.container(horizontal=True, gap="xsmall", wrap=False):
            icon = ":material/error:" if file.problem else ":material/description:"
            with st.expander(f"**{literal(file.name)}** · {_contents(file)}", icon=icon, key=f"file-{file.key}"):
                _preview(inputs, file)
            st.button("Remove", key=f"remove-{file.key}", type="tertiary", on_click=remove, args=([file.name],))


def _contents(file: _File) -> str:
    if file.problem or not file.result:
        return "could not be read"
    reading = file.result.reading
    counts = reading.documents["language"].value_counts()
    parts = [f"{count:,} {language_name(str(code))}" for code, count in counts.items()]
    return ", ".join(parts + [f"{len(reading.set_aside):,} set aside"] * bool(len(reading.set_aside)))


def _preview(inputs: _Inputs, file: _File) -> None:
    def choose(label: str, option: str, choices: Mapping[Any, str], guess: Any) -> None:
        chosen, key = getattr(file.options, option), f"{option}-{file.key}"
        current = st.session_state[key] = guess if chosen is None else chosen
        choices = {**choices, current: choices.get(current, str(current))}
        arguments = (inputs, file, option, key)
        st.selectbox(
            label, choices, format_func=choices.__getitem__, key=key, on_change=_change, args=arguments, width=148
        )

    if file.problem:
        st.caption(literal(file.problem))
    if not file.result:
        if file.upload.ending in (*DELIMITED, *RECORDS, ".txt"):
            choose("Encoding", "encoding", ENCODINGS, "utf-8")
        return
    table, layout = file.result.preview, file.result.layout
    if not table.prose:
        with st.container(horizontal=True, gap="xsmall"):
            columns, key = table.cells.columns.tolist(), f"text_column-{file.key}"
            st.session_state[key] = list(layout.text_columns)
            st.multiselect(
                "Text",
                columns,
                key=key,
                help="Choose two columns if one is a translation of the other.",
                on_change=_change,
                args=(inputs, file, "text_column", key),
                width=304,
                select_all=False,
            )
            for label in ("Id", "Date", "Source", "Language column"):
                option = f"{label.split()[0].lower()}_column"
                choose(
                    label,
                    option,
                    {"": "None"} | dict(zip(columns, columns, strict=True)),
                    getattr(layout, option) or "",
                )
    with st.container(horizontal=True, gap="xsmall"):
        choose("Language", "language", {"": "Detect"} | {code: language_name(code) for code in LANGUAGES}, "")
        if len(table.sheets) > 1:
            choose("Sheet", "sheet", dict(zip(table.sheets, table.sheets, strict=True)), table.sheet)
        if table.header_row is not None:
            choose(
                "Header", "header_row", {row: f"Row {row}" if row else "None" for row in range(21)}, table.header_row
            )
        if file.upload.ending in ("", ".txt") and (table.prose or file.options.separator is not None):
            choose("Separator", "separator", {_PROSE: "Running text"} | _SEPARATORS, _PROSE)
        elif table.separator is not None:
            choose("Separator", "separator", _SEPARATORS, table.separator)
        if table.encoding and file.name not in inputs.pastes:
            choose("Encoding", "encoding", ENCODINGS, table.encoding.removesuffix("-sig"))
        if layout.date_column and not layout.doubtful_date:
            choose("Date order", "date_order", _DATE_ORDERS, layout.date_order or "dmy")
    if table.prose:
        st.text(_shortened(table.cells).iloc[0, 0])
    else:
        st.dataframe(_shortened(table.cells.iloc[:, :50]), hide_index=True, height=min(213, 38 + 35 * len(table.cells)))


def _change(inputs: _Inputs, file: _File, option: str, key: str) -> None:
    value = st.session_state[key]
    if option in ("encoding", "separator", "sheet", "header_row"):
        # The columns may be different ones now.
        kept = file.options
        file.options = Options(
            language=kept.language, encoding=kept.encoding, separator=kept.separator, sheet=kept.sheet
        )
    changes: dict[str, Any] = {option: None if (option, value) in (("language", ""), ("separator", _PROSE)) else value}
    file.options = replace(file.options, **changes)
    file.stale = inputs.changed = True


def _questions(inputs: _Inputs) -> None:
    """What cannot be guessed is asked outside the previews, where it will be seen."""
    for file in inputs.files.values():
        if file.result and not file.problem and (date := file.result.layout.doubtful_date):
            key = f"order-{file.key}"
            st.radio(
                f"In **{literal(file.name)}**, does {literal(date)} have the day or the month first?",
                list(_DATE_ORDERS),
                index=None,
                format_func=_DATE_ORDERS.__getitem__,
                horizontal=True,
                key=key,
                on_change=_change,
                args=(inputs, file, "date_order", key),
            )

    def toggle() -> None:
        inputs.pair, inputs.changed = not inputs.pair, True

    if inputs.pairable:
        key = f"pair-{inputs.key}"
        st.session_state[key] = inputs.pair
        st.checkbox(
            f"These two files are translations of each other: pair them by id ({inputs.pairable:,} in common)",
            key=key,
            on_change=toggle,
            help="Unrelated files often share ids too. Tick this only if the same id means the same document.",
        )


def _shortened(cells: pd.DataFrame) -> pd.DataFrame:
    return cells.apply(lambda column: column.where(column.str.len() <= 500, column.str.slice(0, 500) + "…"))
