"""A file of any supported format as a table of strings."""

import codecs
import re
from itertools import islice

import chardet
import pandas as pd

from opinion.errors import OpinionError
from opinion.output.formulas import unescape
from opinion.reading import delimited, prose, records
from opinion.reading.cells import Table
from opinion.reading.options import Options
from opinion.reading.sources import DELIMITED, ENDINGS, RECORDS, WORKBOOKS, Upload, reporting_damage
from opinion.table import SENTENCE_KEY

# What Windows, macOS and the web write for the four languages.
ENCODINGS = ["utf-8", "utf-16", "gb18030", "big5hkscs", "cp1250", "cp1252"]
_DETECTED = [*ENCODINGS, "utf-8-sig", "utf-16-le", "utf-16-be", "utf-32", "mac-roman", "cp850", "cp852"]
_BEYOND_ASCII = re.compile(rb"[\x80-\xff][^\r\n]*")


def load_table(upload: Upload, options: Options) -> Table:
    name, ending = upload.name, upload.ending
    if ending == ".zip":
        raise OpinionError(f"{name} is an archive, which cannot be read here. Unpack it first.")
    if ending and ending not in ENDINGS:
        raise OpinionError(f"{name} is not a kind of file that can be read. Save it as one of: {' '.join(ENDINGS)}.")
    if not upload.data:
        raise OpinionError(f"{name} is empty. Check that it was saved or copied completely.")
    with reporting_damage(name):
        # Survey tools often give a workbook the name of a text file, and the reverse.
        packed = upload.data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))
        if packed and ending in WORKBOOKS + DELIMITED:
            from opinion.reading import workbooks

            return workbooks.parse(upload, options)
        if ending == ".parquet":
            return records.parse_parquet(upload)
        if ending == ".docx":
            return _prose_table(name, prose.docx_text(upload))
        if ending == ".pdf":
            text, blank = prose.pdf_text(upload)
            table = _prose_table(name, text)
            if blank:
                table.notes.append(f"{name}: pages with no text, perhaps scans: {', '.join(map(str, blank))}.")
            return table
        return _text_table(upload, options)


def holds_sentences(cells: pd.DataFrame) -> bool:
    """Whether a table is one that this program wrote."""
    return {*SENTENCE_KEY, "text"} <= set(cells.columns)


def _text_table(upload: Upload, options: Options) -> Table:
    name, ending = upload.name, upload.ending
    encoding = options.encoding or _encoding(upload.data)
    if encoding is None:
        raise OpinionError(
            f"{name} is not a text file, or its encoding is unusual. Save it as UTF-8, or name its encoding."
        )
    try:
        text = upload.data.decode(encoding, errors="replace").lstrip("\ufeff").rstrip("\x1a\0")
    except LookupError as error:
        raise OpinionError(f"{name}: “{encoding}” is not an encoding. Try one of {', '.join(ENCODINGS)}.") from error
    if ending in RECORDS:
        table = records.parse_json(name, text)
    elif ending in (".md", ".markdown"):
        table = _prose_table(name, prose.markdown_text(text))
    elif ending in (".html", ".htm"):
        table = _prose_table(name, prose.html_text(text))
    elif ending in DELIMITED + WORKBOOKS and re.match(r"\s*<(!doctype|html|\?xml|table)", text, re.IGNORECASE):
        raise OpinionError(f"{name} is really a web page. Open it in a spreadsheet program and save it as XLSX.")
    elif ending in WORKBOOKS and not delimited.is_table(text.encode()):
        raise OpinionError(
            f"{name} is not a workbook, or is damaged. Open it in a spreadsheet program and save it again."
        )
    elif ending in DELIMITED + WORKBOOKS or options.separator is not None or delimited.is_table(text.encode()):
        data = text.encode()
        del text
        table = delimited.parse(name, data, options)
        # Only our CSV files are escaped, and their byte order mark tells them from redirected output.
        if upload.data.startswith(codecs.BOM_UTF8) and holds_sentences(table.cells):
            table.cells = unescape(table.cells)
    else:
        table = _prose_table(name, re.sub(r"\r\n?", "\n", text))
    table.encoding = encoding
    return table


def _encoding(data: bytes) -> str | None:
    # English is the same in all but UTF-16, and pages of it would drown out the few lines that tell.
    telling = b"\n".join(
        data[max(found.start() - 1, 0) : found.end()] for found in islice(_BEYOND_ASCII.finditer(data), 500)
    )
    sample = data if b"\0" in data[:4096] or not telling else telling
    return chardet.detect(sample, include_encodings=_DETECTED, compat_names=False)["encoding"]


def _prose_table(name: str, text: str) -> Table:
    return Table(name, pd.DataFrame({"text": [text.strip()]}, index=[1], dtype="str"), prose=True)
