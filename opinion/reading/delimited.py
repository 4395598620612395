"""CSV and TSV. A quotation mark is taken as quoting only where it is well formed, so a stray one swallows no row."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from opinion.reading import limits
from opinion.reading.cells import (
    Table,
    commonest,
    find_header,
    header_role,
    under_header,
    without_empty_rows,
    wordiness,
)
from opinion.reading.options import Options

SEPARATORS = "\t;,|"
_HEAD_ROWS = 200
_HEAD_BYTES = 1 << 18
_LIKE_A_HEADER = re.compile(r"[\w ]{1,40}(?:[\t;,|]\w[\w ]{0,40})+", re.ASCII)
_DECLARED_SEPARATOR = re.compile(rb'"?sep=([ -~\t])"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)


@dataclass(frozen=True)
class Dialect:
    # Empty for a file of one column.
    separator: str
    quoting: bool = True
    # A space follows each separator, as in a file typed by hand.
    padded: bool = False

    def records(self, data: bytes, start: int = 0) -> Iterator[tuple[list[str], int]]:
        """Each row that is not empty, and where it ends."""
        separator = re.escape(self.separator)
        end = rf"(?:({separator or '(?!)'}){' *' * self.padded}|[\r\n]+|\Z)"
        quoted = r'"((?:[^"]++|"")*+)" *' if self.quoting else "((?!))"
        row: list[str] = []
        for cell in re.compile(rf"(?:{quoted}|([^{separator}\r\n]*+)){end}".encode()).finditer(data, start):
            inside, bare, more = cell.groups()
            row.append((bare if inside is None else inside.replace(b'""', b'"')).decode(errors="replace"))
            if more is None or len(row) > limits.COLUMNS.most:
                if any(map(str.strip, row)) or more:
                    yield row, cell.end()
                row = []

    def head(self, data: bytes) -> list[list[str]]:
        rows: list[list[str]] = []
        for row, end in islice(self.records(data), _HEAD_ROWS):
            rows.append(row)
            if end > _HEAD_BYTES and len(rows) > 10:
                break
        return rows


def parse(name: str, data: bytes, options: Options) -> Table:
    """The table in UTF-8 `data`."""
    declared = _DECLARED_SEPARATOR.match(data)
    data = data[declared.end() :] if declared else data
    separator = declared[1].decode() if declared and options.separator is None else options.separator
    dialect = _dialect(data, _separator(data) if separator is None else separator)
    head = dialect.head(data)
    header_row = find_header(head) if options.header_row is None else options.header_row
    width = len(head[header_row - 1]) if 0 < header_row <= len(head) else commonest(map(len, head))
    words = [sum(wordiness(row[at]) for row in head if at < len(row)) for at in range(width)]
    rows: list[list[str]] = []
    overlong: dict[int, str] = {}
    rest = None
    for row, end in dialect.records(data):
        if len(row) > width and len(rows) >= header_row and any(map(str.strip, row[width:])):
            limits.COLUMNS.check(name, len(row))
            joint = dialect.separator + " " * dialect.padded
            overlong[len(rows) - header_row + 1] = joint.join(row)
            row[width - 1] = joint.join(row[width - 1 :])
        rows.append(row[:width] + [""] * (width - len(row)))
        limits.check_shape(name, len(rows), width)
        if (
            len(rows) == _HEAD_ROWS
            and (rest := _regular_rows(name, pa.py_buffer(data)[end:], dialect, width)) is not None
        ):
            break
    grid = pd.concat([pd.DataFrame(rows, columns=range(width), dtype="str"), rest], ignore_index=True)
    table = under_header(name, grid, header_row)
    table.separator = dialect.separator
    if overlong and words[-1] == max(words):
        table.notes.append(
            f"{name}: rows with more cells than the header ({len(overlong):,}, first row {min(overlong)}) "
            "were read with the extra cells as part of the last column."
        )
    elif overlong:
        table.cells, table.unreadable = table.cells.drop(list(overlong), errors="ignore"), overlong
    return table


def is_table(data: bytes) -> bool:
    """Whether a text file holds rows and columns, as Excel's "Unicode Text" does, and not running text."""
    if _DECLARED_SEPARATOR.match(data):
        return True
    separator = _separator(data)
    head = _dialect(data, separator).head(data)
    if not separator or len(head) < 2:
        return False
    header_row = find_header(head)
    body = head[max(header_row - 1, 0) :]
    if sum(len(row) == len(body[0]) > 1 for row in body) < 0.9 * len(body):
        return False
    # Tabs also indent paragraphs, and follow the numbers or bullets of a list.
    if separator == "\t":
        return header_row > 0 or all(row[0].isalnum() for row in body)
    return header_row > 0 and any(map(header_role, body[0]))


def _separator(data: bytes) -> str:
    """The separator that gives a familiar header, or else the most rows of one width."""

    def merit(separator: str) -> tuple[int, float]:
        if separator.encode() not in data[:_HEAD_BYTES]:
            return 0, 0
        head = Dialect(separator).head(data)
        header_row = find_header(head)
        header = head[header_row - 1] if header_row else []
        familiar = sum(header_role(cell) is not None for cell in header)
        if not separator:
            # A lone "Comments" may be a title, and the true header the row under it.
            under = head[header_row][0] if header_row < len(head) else ""
            return familiar and not ({*header[0]} & {*SEPARATORS} or _LIKE_A_HEADER.fullmatch(under)), 0.6
        body = head[max(header_row - 1, 0) :]
        width = len(header) or commonest(map(len, body))
        regular = [row for row in body if len(row) == width > 1]
        # In running text a space follows a comma or a semicolon.
        in_prose = separator in ",;" and not familiar and 2 * sum(row[1][:1] == " " for row in regular) > len(regular)
        return (familiar, len(regular) / len(body)) if regular and not in_prose else (0, 0)

    return max([*SEPARATORS, ""], key=merit)


def _dialect(data: bytes, separator: str) -> Dialect:
    dialect = Dialect(separator)
    head = dialect.head(data)
    wide = [row for row in head if len(row) > 1]
    if wide and separator != "\t" and all(row[1].startswith(" ") or not row[1] for row in wide) and wide[0][1]:
        return replace(dialect, padded=True)
    if separator == "\t" and b'"' in data:
        # Most programs write tabs with no quoting at all. Then each line is a whole row, and marks stand alone.
        literal = replace(dialect, quoting=False)
        lines = literal.head(data)
        marked = [cell for line in lines for cell in line if '"' in cell]
        stray = any(not re.fullmatch(r'"(?:[^"]++|"")*+"', cell) for cell in marked)
        widths = [len(line) for line in lines]
        if (
            (stray or not marked)
            and len(set(widths[widths.index(max(widths)) :])) == 1
            and _lines_are_rows(data, max(widths))
        ):
            return literal
    return dialect


def _lines_are_rows(data: bytes, width: int) -> bool:
    """Whether some quotation mark is out of place for a writer that quotes, or a quoted cell would span rows."""
    tabs = rb'(?:[^"\t\n]*+\t){%d}' % (width - 1)
    spans_rows = re.search(rb'\t"[^"\n]*+\n' + tabs, data) or re.search(rb'(?m)^"[^"\n]*\t[^"\n]*+\n', data)
    return bool(spans_rows or (re.search(rb'(?m)(?:^|\t)[^"\t\n]++"', data) and b'""' not in data))


def _regular_rows(name: str, data: pa.Buffer, dialect: Dialect, width: int) -> pd.DataFrame | None:
    """All the rows at once, through Arrow, if each has `width` cells and its quoting is beyond doubt."""
    separator = dialect.separator or "\x1f"
    escaped = f"\\x{ord(separator):02x}"
    cell = rf'(?:"(?:[^"]|"")*"|[^"{escaped}\r\n][^{escaped}\r\n]*|)'
    offsets = pa.array([0, data.size], pa.int64()).buffers()[1]
    whole = pa.Array.from_buffers(pa.large_binary(), 1, [None, offsets, data])
    well_quoted = rf"\A(?:{cell}[{escaped}\r\n])*{cell}\z"
    if dialect.padded or (dialect.quoting and not pc.match_substring_regex(whole, well_quoted)[0].as_py()):
        return None
    names = [str(position) for position in range(width)]
    batches, rows = [], _HEAD_ROWS
    try:
        for batch in csv.open_csv(
            data,
            csv.ReadOptions(column_names=names, block_size=8 * limits.MEGABYTE, use_threads=False),
            csv.ParseOptions(delimiter=separator, quote_char=dialect.quoting and '"', newlines_in_values=True),
            csv.ConvertOptions(column_types=dict.fromkeys(names, pa.large_string())),
        ):
            batches.append(batch)
            rows += len(batch)
            limits.check_shape(name, rows, width)
    except pa.ArrowInvalid:
        return None
    if not batches:
        return None
    return without_empty_rows(pa.Table.from_batches(batches).to_pandas().set_axis(range(width), axis="columns"))
