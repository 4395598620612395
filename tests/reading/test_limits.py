import subprocess
import sys
import zipfile

import pyarrow as pa
import pytest
from pyarrow import parquet
from xlsxwriter import Workbook

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (900 << 20, 900 << 20))
from opinion.errors import OpinionError
from opinion.reading import read
for path in sys.argv[1:]:
    try:
        print(read(path).summary())
    except OpinionError as error:
        print(error)
"""


def sparse_file(path):
    with path.open("wb") as file:
        file.truncate(2 << 30)


def bomb(path):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("a.txt", "a")
        archive.infolist()[0].file_size = 2 << 30


def far_corner(path):
    with Workbook(path) as book:
        sheet = book.add_worksheet()
        sheet.write("A1", "text")
        sheet.write("XFD1048576", "Good.")


def repeated_shared_string(path):
    with Workbook(path) as book:
        book.add_worksheet().write_column(0, 0, ["a" * 32_000] * 40_000)


def repeated_rows(path):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
    )
    cell = '<table:table-cell table:number-columns-repeated="90" office:value-type="string"><text:p>a</text:p>'
    row = f'<table:table-row table:number-rows-repeated="1000000">{cell}</table:table-cell></table:table-row>'
    table = f'<table:table table:name="a">{row}</table:table>'
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f"<office:document-content {spaces}>{table}</office:document-content>")


def repeated_value(path):
    parquet.write_table(
        pa.table({"text": pa.DictionaryArray.from_arrays([0] * 5000, ["a" * 500_000])}), path, store_schema=False
    )


FILES = {
    "huge.csv": (sparse_file, "more than 1,024 MB"),
    "bomb.zip": (bomb, "once unpacked"),
    "bomb.docx": (bomb, "once unpacked"),
    "corner.xlsx": (far_corner, "cells"),
    "shared.xlsx": (repeated_shared_string, "once unpacked"),
    "repeated.ods": (repeated_rows, "cells"),
    "repeated.parquet": (repeated_value, "once unpacked"),
    "long.csv": (lambda path: path.write_text("text\n" + "a\n" * 5_000_001), "5,000,000 rows"),
    "wide.csv": (lambda path: path.write_text("id,text" + ",a" * 100_000), "columns"),
    "deep.json": (lambda path: path.write_text("[" * 100_000), "deep.json"),
    "endless.txt": (lambda path: path.write_text("word " * 4_100_000), "1 too long"),
    "cell.csv": (lambda path: path.write_text("id,text\n1," + "this goes on " * 400_000), "1 analysed"),
    "many.csv": (lambda path: path.write_text("lang,text\n" + "en,Good.\n" * 500_000), "500,000 analysed"),
}


@pytest.mark.skipif(sys.platform != "linux", reason="the memory cap needs Linux")
def test_outsized_files_under_a_memory_cap(tmp_path):
    for name, (write, _) in FILES.items():
        write(tmp_path / name)
    result = subprocess.run(
        [sys.executable, "-c", CAPPED, *(tmp_path / name for name in FILES)], capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr
    for (name, (_, expected)), line in zip(FILES.items(), result.stdout.splitlines(), strict=True):
        assert expected in line, name
