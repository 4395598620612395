"""XLSX, XLS and ODS."""

import datetime
import io
import re
from typing import Any

import pandas as pd
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from opinion.errors import OpinionError
from opinion.reading import limits
from opinion.reading.cells import Table, find_header, under_header, without_empty_rows, wordiness
from opinion.reading.options import Options
from opinion.reading.sources import Upload, open_archive

_FILLED_CELL = re.compile(rb'c r="([A-Z]{1,3})(\d+)"[^>/]*>')


def parse(upload: Upload, options: Options) -> Table:
    """The chosen sheet, or else the visible one with the most text."""
    if upload.data.startswith(b"PK"):
        _check_extent(upload)
    book = CalamineWorkbook.from_filelike(io.BytesIO(upload.data))
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = [sheet.name for sheet in sheets]
    if options.sheet not in (None, *names):
        raise OpinionError(f"{upload.name} has no sheet “{options.sheet}”. Choose one of: {', '.join(names)}.")
    visible = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    grids = {name: _grid(upload.name, book, name) for name in ([options.sheet] if options.sheet else visible)}
    chosen = max(grids, key=lambda name: _merit(grids[name]))
    grid = grids.pop(chosen)
    header_row = find_header(grid.head(200).to_numpy().tolist()) if options.header_row is None else options.header_row
    table = under_header(upload.name, grid, header_row)
    table.sheet, table.sheets = chosen, names
    if others := [name for name, other in grids.items() if len(other)]:
        table.notes.append(f"{upload.name}: the sheet “{chosen}” was read, and not “{'”, “'.join(others)}”.")
    return table


def _check_extent(upload: Upload) -> None:
    """Calamine lays out a sheet as a full rectangle, so one cell in the far corner would take all the memory."""
    archive = open_archive(upload)
    for member in archive.namelist():
        if member.startswith("xl/worksheets/"):
            rows = columns = 0
            with archive.open(member) as sheet:
                while block := sheet.read(limits.MEGABYTE) + sheet.readline(1):
                    if cells := _FILLED_CELL.findall(block):
                        letters = max({letters for letters, _ in cells}, key=lambda found: (len(found), found))
                        column = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))
                        rows, columns = max(rows, int(cells[-1][1])), max(columns, column)
            limits.check_shape(upload.name, rows, columns)


def _grid(file: str, book: CalamineWorkbook, name: str) -> pd.DataFrame:
    sheet = book.get_sheet_by_name(name)
    limits.check_shape(file, sheet.height, sheet.width)
    rows = [[cell if isinstance(cell, str) else _as_shown(cell) for cell in row] for row in sheet.to_python()]
    return without_empty_rows(pd.DataFrame(rows, dtype="str"))


def _as_shown(cell: Any) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        return str(int(cell)) if cell.is_integer() and abs(cell) < 1e21 else f"{cell:.15g}"
    if isinstance(cell, datetime.datetime):
        return cell.isoformat(" ", "seconds")
    return str(cell)


def _merit(grid: pd.DataFrame) -> tuple[bool, bool, float]:
    """A sheet of our own sentences comes first, then any table before a page of notes, then the most words."""
    head = grid.head(200).to_numpy().tolist()
    words = sum(wordiness(cell) for row in head for cell in row) * len(grid) / max(len(head), 1)
    return (
        bool(head) and "p_subjective" in head[0],
        len(head) > 1 and words > 0 and grid.shape[1] > 1 and find_header(head) > 0,
        words,
    )
