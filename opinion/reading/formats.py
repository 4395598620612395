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
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "gb18030": "Simplified Chinese (GB)",
    "big5hkscs": "Traditional Chinese (Big5)",
    "cp1250": "Romanian (1250)",
    "cp1252": "Western (1252)",
}
_DETECTED = [*ENCODINGS, "utf-8-sig", "utf-16-le", "utf-16-be", "utf-32", "mac-roman", "cp850", "cp852"]
_TELLING_LINE = re.compile(rb"[\x80-\xff][^\n]*")
_WEB_PAGE = re.compile(rb"\s*<(!doctype|html|\?xml|table)", re.IGNORECASE)
_MARKUP = {
    ".md": prose.markdown_text,
    ".markdown": prose.markdown_text,
    ".html": prose.html_text,
    ".htm": prose.html_text,
}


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
    encoding = options.encoding or _encoding(upload)
    data = _as_utf8(upload, encoding)
    if ending in DELIMITED + WORKBOOKS and _WEB_PAGE.match(data):
        raise OpinionError(f"{name} is really a web page. Open it in a spreadsheet program and save it as XLSX.")
    if ending in WORKBOOKS and not delimited.is_table(data):
        raise OpinionError(
            f"{name} is not a workbook, or is damaged. Open it in a spreadsheet program and save it again."
        )
    if ending in RECORDS:
        table = records.parse_json(name, data.decode(errors="replace"))
    elif ending in _MARKUP:
        table = _prose_table(name, _MARKUP[ending](data.decode(errors="replace")))
    elif ending in DELIMITED or options.separator is not None or delimited.is_table(data):
        table = delimited.parse(name, data, options)
        # Only our CSV files are escaped, and their byte order mark tells them from redirected output.
        if upload.data.startswith(codecs.BOM_UTF8) and holds_sentences(table.cells):
            table.cells = unescape(table.cells)
    else:
        table = _prose_table(name, re.sub(r"\r\n?", "\n", data.decode(errors="replace")))
    table.encoding = encoding
    return table


def _encoding(upload: Upload) -> str:
    data = upload.data
    if b"\0" not in data[:4096]:
        # English is the same in all but UTF-16, and pages of it would drown out the few lines that tell.
        lines = islice(_TELLING_LINE.finditer(data), 500) if len(data) > 300 and not data.isascii() else ()
        data = b"\n".join(data[data.rfind(b"\n", 0, line.start()) + 1 : line.end()] for line in lines) or data[:300]
    encoding = chardet.detect(data, include_encodings=_DETECTED, compat_names=False)["encoding"]
    if encoding is None:
        raise OpinionError(
            f"{upload.name} is not a text file, or its encoding is unusual. Save it as UTF-8, or name its encoding."
        )
    return "utf-8" if data.isascii() and not encoding.startswith("utf") else encoding


def _as_utf8(upload: Upload, encoding: str) -> bytes:
    try:
        is_utf8 = codecs.lookup(encoding).name.startswith("utf-8")
        data = upload.data if is_utf8 else upload.data.decode(encoding, errors="replace").encode(errors="replace")
    except LookupError as error:
        raise OpinionError(f"{upload.name}: “{encoding}” is not an encoding. Try {', '.join(ENCODINGS)}.") from error
    return data.removeprefix(codecs.BOM_UTF8).removeprefix(codecs.BOM_UTF8).rstrip(b"\x1a\0")


def _prose_table(name: str, text: str) -> Table:
    return Table(name, pd.DataFrame({"text": [text.strip()]}, index=[1], dtype="str"), prose=True)
