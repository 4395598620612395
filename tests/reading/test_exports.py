import csv
import io
import json

import pandas as pd
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from opinion.errors import OpinionError
from opinion.output.exports import FORMATS, check_output, export_bytes, read_classified, write_export, write_stdout
from opinion.reading import Upload, read
from opinion.table import PROBABILITY_COLUMNS, SENTENCE_COLUMNS

AWKWARD = [
    "=",
    "+",
    "-",
    "@",
    "'",
    '"',
    ",",
    ";",
    "\t",
    "\n",
    "\r",
    " ",
    "NA",
    "007",
    "中",
    "ș",
    "_x000D_",
    "<r>",
    "</r>",
    "\x1a",
]
TEXTS = st.lists(st.sampled_from(AWKWARD) | st.characters(codec="utf-8"), min_size=1, max_size=6).map("".join)


def sentences(*texts):
    table = pd.DataFrame(
        {"file": "a.csv", "document": "007", "sentence": range(len(texts)), "language": "zh", "text": texts}
    )
    table["subjective"] = pd.array(([True, False, None] * len(texts))[: len(texts)], "boolean")
    table = table.assign(voice="author", polarity="none", engine="neural", **dict.fromkeys(PROBABILITY_COLUMNS, 0.125))
    table = table.assign(p_author=float("nan"), date=pd.Series(dtype="str"))
    return table[SENTENCE_COLUMNS].assign(**{"=note": texts})


@pytest.mark.parametrize("format", FORMATS)
@given(st.lists(TEXTS, min_size=1, max_size=4))
@example(["<r>a & b</r>", "'=1", " =1", "_x000D_", "a\r\nb"])
def test_an_export_reads_back_unchanged(format, texts):
    table = sentences(*texts)
    pd.testing.assert_frame_equal(read_classified(Upload(f"a.{format}", export_bytes(table, format))), table)


@pytest.mark.parametrize("format", FORMATS)
def test_an_export_is_an_ordinary_input_too(format):
    table = sentences("=1+1 是错的。", "- 反对").assign(file=["a.csv", "b.csv"])
    documents = read(Upload(f"out.{format}", export_bytes(table, format))).documents
    columns = ["file", "document", "language", "text"]
    pd.testing.assert_frame_equal(documents[columns], table[columns])


@given(TEXTS)
def test_no_csv_cell_can_run_as_a_formula(text):
    data = export_bytes(sentences(text), "csv")
    assert data.startswith(b"\xef\xbb\xbf")
    rows = csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""))
    assert not any(cell.lstrip(" \n").startswith(tuple("=+-@")) for row in rows for cell in row)


def test_workbook_sheets_hold_text_and_not_formulas():
    data = export_bytes(sentences("=1+1"), "xlsx", summary=pd.DataFrame({"share": [0.5]}), settings={"topic": "=A1"})
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = {name: book.get_sheet_by_name(name, load_merged_cells=False).to_python() for name in book.sheet_names}
    assert (sheets["sentences"][1][4], sheets["summary"][1], sheets["settings"][1]) == ("=1+1", [0.5], ["topic", "=A1"])


def test_a_cell_too_long_for_excel_is_refused_and_not_cut():
    with pytest.raises(OpinionError, match="Export as CSV"):
        export_bytes(sentences("a" * 40_000), "xlsx")


def test_json_lines_has_real_types():
    row = json.loads(export_bytes(sentences("=1"), "jsonl"))
    assert [row[key] for key in ("text", "subjective", "p_author", "p_neutral", "date")] == [
        "=1",
        True,
        None,
        0.125,
        None,
    ]


def test_standard_output_holds_the_raw_text(capsysbinary):
    write_stdout([sentences("'=中"), sentences("=1")])
    assert read_classified(Upload("a.csv", capsysbinary.readouterr().out))["text"].tolist() == ["'=中", "=1"]


@pytest.mark.parametrize("format", FORMATS)
def test_chunks_make_one_table(tmp_path, format):
    path = tmp_path / f"out.{format}"
    write_export(iter([sentences("a").iloc[:0], sentences("a"), sentences("b").assign(date="2024")]), path, inputs=[])
    assert read_classified(path)[["text", "date"]].fillna("").to_numpy().tolist() == [["a", ""], ["b", "2024"]]


@pytest.mark.parametrize("format", FORMATS)
def test_an_interrupted_export_leaves_the_old_file(tmp_path, format):
    def chunks():
        yield sentences("a")
        raise KeyboardInterrupt

    path = tmp_path / f"out.{format}"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt):
        write_export(chunks(), path, inputs=[])
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("output", "message"),
    [
        ("in.csv", "also an input"),
        ("link.csv", "also an input"),
        ("out.doc", "no ending"),
        ("no/out.csv", "does not exist"),
    ],
)
def test_outputs_that_are_refused(tmp_path, output, message):
    (tmp_path / "in.csv").write_text("text")
    (tmp_path / "link.csv").hardlink_to(tmp_path / "in.csv")
    with pytest.raises(OpinionError, match=message):
        check_output(tmp_path / output, [tmp_path / "in.csv"], [".csv"])


def test_a_file_in_an_input_folder_is_an_input(tmp_path):
    (tmp_path / "in.csv").write_text("text")
    check_output(tmp_path / "new.csv", [tmp_path])
    with pytest.raises(OpinionError, match="also an input"):
        check_output(tmp_path / "in.csv", [tmp_path])


def test_other_files_are_not_taken_for_exports():
    assert read_classified(Upload("a.csv", b"id,text\n1,What does p_subjective mean?")) is None
