"""XLSX, XLS and ODS."""

import datetime
import io
from typing import Any

import pandas as pd
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from opinion.errors import OpinionError
from opinion.reading import limits
from opinion.reading.cells import Table, find_header, under_header, without_empty_rows, wordiness
from opinion.reading.extent import check_extent
from opinion.reading.options import Options
from opinion.reading.sources import Upload


def parse(upload: Upload, options: Options) -> Table:
    """The chosen sheet, or else the visible one with the most text."""
    if upload.data.startswith(b"PK"):
        check_extent(upload)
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


def _grid(file: str, book: CalamineWorkbook, name: str) -> pd.DataFrame:
    sheet = book.get_sheet_by_name(name, load_merged_cells=False)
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
