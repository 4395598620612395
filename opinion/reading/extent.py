"""How large a workbook would be in memory, found before it is opened.

Calamine lays a sheet out as a full rectangle with a copy of each string, and ends the process if that does not fit.
So one cell in the far corner, or one long text in every row, must be caught here.
"""

import re
from collections.abc import Iterator
from zipfile import ZipFile

from opinion.reading import limits
from opinion.reading.sources import Upload, open_archive

_XLSX_CELL = re.compile(rb'c r="([A-Z]{1,3})(\d+)"[^>/]*>')
_XLSX_SHARED = re.compile(rb't="s"[^>]*><v>(\d+)<')
_ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[ />])([^>]*)>")
_ODS_REPEATS = re.compile(rb'-repeated="(\d+)"')


def check_extent(upload: Upload) -> None:
    archive = open_archive(upload)
    if "content.xml" in archive.namelist():
        _check_ods(upload.name, archive)
    else:
        _check_xlsx(upload.name, archive)


def _check_xlsx(name: str, archive: ZipFile) -> None:
    shared = "xl/sharedStrings.xml"
    lengths = list(map(len, archive.read(shared).split(b"</si>"))) if shared in archive.namelist() else [0]
    size = 0
    for member in (member for member in archive.namelist() if member.startswith("xl/worksheets/")):
        rows = columns = 0
        for block in _blocks(archive, member):
            if cells := _XLSX_CELL.findall(block):
                letters = max({letters for letters, _ in cells}, key=lambda found: (len(found), found))
                column = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))
                rows, columns = max(rows, int(cells[-1][1])), max(columns, column)
                size += sum(lengths[int(number) % len(lengths)] for number in _XLSX_SHARED.findall(block))
            limits.check_shape(name, rows, columns)
            limits.UNPACKED_SIZE.check(name, size / limits.MEGABYTE)


def _check_ods(name: str, archive: ZipFile) -> None:
    rows = row_repeats = column = width = size = 0
    for block in _blocks(archive, "content.xml"):
        for tag in _ODS_TAG.finditer(block):
            repeats = int(found[1]) if (found := _ODS_REPEATS.search(tag[2])) else 1
            if tag[1] == b"table":
                rows = width = 0
            elif tag[1] == b"table-row":
                rows, row_repeats, column = rows + repeats, repeats, 0
            else:
                column += repeats
                if b"value-type" in tag[2]:
                    width = max(width, column)
                    size += repeats * row_repeats * max(block.find(b"table-cell", tag.end()) - tag.end(), 0)
                    limits.check_shape(name, rows, width)
                    limits.UNPACKED_SIZE.check(name, size / limits.MEGABYTE)


def _blocks(archive: ZipFile, member: str) -> Iterator[bytes]:
    """The XML a few rows at a time."""
    rest = b""
    with archive.open(member) as file:
        while more := file.read(max(limits.MEGABYTE, len(rest))):
            block, _, rest = (rest + more).rpartition(b"row>")
            yield block
    yield rest
