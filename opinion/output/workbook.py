"""The XLSX export, in which every string is stored as text and so can never run as a formula."""

from collections.abc import Iterable, Mapping
from typing import Any, BinaryIO

import pandas as pd
from xlsxwriter import Workbook

from opinion.errors import OpinionError

_EXCEL_ROWS = 1_048_576
_EXCEL_CELL = 32_767
_WIDTHS = {"text": 90, "translation": 90, "file": 24, "setting": 24, "value": 90}


def write_workbook(
    sentences: Iterable[pd.DataFrame],
    file: BinaryIO,
    summary: pd.DataFrame | None,
    settings: Mapping[str, object] | None,
) -> None:
    with Workbook(file, {"constant_memory": True, "nan_inf_to_errors": True, "use_zip64": True}) as book:
        _write_sheet(book, "sentences", sentences)
        if summary is not None:
            _write_sheet(book, "summary", [summary])
        if settings is not None:
            _write_sheet(book, "settings", [pd.DataFrame(list(settings.items()), columns=["setting", "value"])])


def _write_sheet(book: Workbook, name: str, chunks: Iterable[pd.DataFrame]) -> None:
    sheet = book.add_worksheet(name)
    sheet.freeze_panes(1, 0)
    row = 0
    for number, chunk in enumerate(chunks):
        if number == 0:
            bold = book.add_format({"bold": True})
            for position, column in enumerate(chunk.columns):
                sheet.set_column(position, position, _WIDTHS.get(column, max(12, len(str(column)) + 4)))
                _write_text(sheet, 0, position, str(column), bold)
        if row + len(chunk) >= _EXCEL_ROWS:
            raise OpinionError(
                f"An XLSX sheet holds {_EXCEL_ROWS:,} rows, and there are more. Export as CSV or Parquet."
            )
        for values in chunk.astype(object).where(chunk.notna(), None).itertuples(index=False, name=None):
            row += 1
            for position, value in enumerate(values):
                if isinstance(value, bool | int | float):
                    sheet.write(row, position, value)
                elif value is not None and value != "":
                    _write_text(sheet, row, position, str(value))
    sheet.autofilter(0, 0, row, max(chunk.shape[1] - 1, 0))


def _write_text(sheet: Any, row: int, position: int, text: str, *style: Any) -> None:
    if len(text) > _EXCEL_CELL:
        raise OpinionError(
            f"An XLSX cell holds {_EXCEL_CELL:,} characters, and row {row} has one of {len(text):,}. "
            "Export as CSV, Parquet or JSON Lines."
        )
    if text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter would take this for its own markup, and copy it into the file unescaped.
        sheet.write_rich_string(row, position, text[0], text[1], text[2:], *style)
    else:
        sheet.write_string(row, position, text, *style)
