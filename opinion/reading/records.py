"""JSON, JSON Lines and Parquet, whose columns have names already."""

import io
import json
import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from opinion.errors import OpinionError
from opinion.reading import limits
from opinion.reading.cells import Table, column_names, find_header, header_role, without_empty_rows
from opinion.reading.sources import Upload

# Numbers stay as typed: 1.10 and a 20-digit id would not survive as floats.
_decode = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=lambda _: None, strict=False).decode
_LINE = re.compile(r"[^\r\n]+")
_SURROGATE = re.compile("[\ud800-\udfff]")


def parse_json(name: str, text: str) -> Table:
    """Either kind of JSON, whatever the file is called."""
    unreadable: dict[int, str] = {}
    in_lines = name.lower().endswith((".jsonl", ".ndjson"))
    try:
        value = _decode(text)
        return _table(name, enumerate([value] if in_lines and isinstance(value, dict) else _records(value), 1), {})
    except json.JSONDecodeError as error:
        one_value_a_line = error.msg == "Extra data" or in_lines
        table = _table(name, _lines(text, unreadable), unreadable) if one_value_a_line else None
        if table is None or len(table.cells) < len(unreadable):
            raise OpinionError(
                f"{name} is not valid JSON: {error.msg} at line {error.lineno}. Correct it, or export it again."
            ) from error
        return table


def _lines(text: str, unreadable: dict[int, str]) -> Iterator[tuple[int, Any]]:
    lines = (line for match in _LINE.finditer(text) if (line := match[0].strip("\ufeff\x1a \t,")))
    for number, line in enumerate(lines, 1):
        try:
            yield number, _decode(line)
        except (json.JSONDecodeError, RecursionError):
            unreadable[number] = line


def _records(value: Any) -> list[Any]:
    """The rows of a JSON value, in the layouts that programs write."""
    if isinstance(value, list) and value and all(isinstance(row, list) and row for row in value):
        head = [list(map(_as_text, row)) or [""] for row in value[:100]]
        if find_header(head) == 1:
            return [
                dict(zip_longest(column_names(head[0] + [""] * (len(row) - len(head[0]))), row)) for row in value[1:]
            ]
    if not isinstance(value, dict):
        return value if isinstance(value, list) else [value]
    parts = list(value.values())
    if isinstance(value.get("columns"), list) and isinstance(value.get("data"), list):
        return [dict(zip(value["columns"], row, strict=False)) for row in value["data"]]
    if any(header_role(key) == "text" and isinstance(part, str) for key, part in value.items()):
        return [value]
    lists = {key: part for key, part in value.items() if isinstance(part, list) and part and isinstance(part[0], dict)}
    if len(lists) == 1:
        return next(iter(lists.values()))
    if lists:
        return [{"group": key, **_flatten(record)} for key, part in lists.items() for record in part]
    if all(isinstance(part, list) for part in parts) and len(set(map(len, parts))) == 1:
        return [dict(zip(value, row, strict=True)) for row in zip(*parts, strict=True)]
    if all(isinstance(part, dict) for part in parts) and len(parts) > 0:
        if all(key.isdigit() for key in parts[0]):
            return pd.DataFrame(value, dtype=object).to_dict("records")
        if len(parts) > 1 or any(header_role(key) and isinstance(cell, str) for key, cell in parts[0].items()):
            return [{"id": key, **part} for key, part in value.items()]
    if nested := [part for part in parts if isinstance(part, dict | list)]:
        return _records(max(nested, key=lambda part: len(str(part))))
    return [value] if any(map(header_role, value)) else [{"id": key, "text": part} for key, part in value.items()]


def _table(name: str, records: Iterator[tuple[int, Any]], unreadable: dict[int, str]) -> Table:
    rows: dict[int, dict[str, str]] = {}
    keys: dict[str, str] = {}
    for number, record in records:
        rows[number] = _flatten(record)
        keys.update(rows[number])
        limits.check_shape(name, number, len(keys))
    columns = {key: [row.get(key, "") for row in rows.values()] for key in keys}
    cells = pd.DataFrame(columns, index=list(rows), dtype="str").set_axis(column_names(keys), axis="columns")
    return Table(name, without_empty_rows(cells), unreadable)


def _flatten(record: Any, prefix: str = "") -> dict[str, str]:
    if isinstance(record, list):
        record = {f"column {position}": value for position, value in enumerate(record, 1)}
    if not isinstance(record, dict):
        return {"text": _as_text(record)}
    flat = {}
    for key, value in record.items():
        if isinstance(value, dict):
            flat.update(_flatten(value, f"{prefix}{key}."))
        else:
            flat[f"{prefix}{key}"] = _as_text(value)
    return flat


def _as_text(value: Any) -> str:
    if isinstance(value, str):
        # Half of an emoji, left by a program that cut a text short, cannot be stored.
        return value if value.isascii() else _SURROGATE.sub("\ufffd", value)
    if isinstance(value, list):
        items = [_as_text(item) for item in value]
        return ("\n" if any(len(item) > 40 for item in items) else "; ").join(items)
    if isinstance(value, bool | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    return "" if value is None or value != value else str(value)


def parse_parquet(upload: Upload) -> Table:
    from pyarrow import parquet

    metadata = parquet.read_metadata(io.BytesIO(upload.data))
    limits.check_shape(upload.name, metadata.num_rows, metadata.num_columns)
    size = sum(metadata.row_group(group).total_byte_size for group in range(metadata.num_row_groups))
    limits.UNPACKED_SIZE.check(upload.name, size / limits.MEGABYTE)
    # One text repeated in every row is stored once, so it is measured before it is spread out.
    stored = parquet.ParquetFile(io.BytesIO(upload.data), read_dictionary=range(metadata.num_columns)).read().flatten()
    size = sum(
        pc.sum(pc.binary_length(chunk.dictionary).take(chunk.indices), min_count=0).as_py()
        for column in stored.columns
        if pa.types.is_dictionary(column.type)
        for chunk in column.chunks
    )
    limits.UNPACKED_SIZE.check(upload.name, size / limits.MEGABYTE)
    cells = pa.table([_strings(column) for column in stored.columns], column_names(stored.column_names)).to_pandas()
    return Table(upload.name, without_empty_rows(cells.set_axis(pd.RangeIndex(1, len(cells) + 1))))


def _strings(column: pa.ChunkedArray) -> pa.ChunkedArray:
    try:
        return column.cast(pa.large_string()).fill_null("")
    except (pa.ArrowNotImplementedError, pa.ArrowInvalid):
        return pa.chunked_array([[_as_text(value) for value in column.to_pylist()]], pa.large_string())
