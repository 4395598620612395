import datetime
import io
import json
import zipfile
from pathlib import Path

import docx
import pandas as pd
import pytest
from xlsxwriter import Workbook

from opinion.errors import OpinionError
from opinion.reading import read
from opinion.reading.sources import ENDINGS

A, B = "We welcome the proposal.", "The levy is unfair."
ROWS = pd.DataFrame({"id": ["007", "8"], "text": [A, B]})


def pdf(*pages):
    """The smallest PDF that PDFium will open, with the given lines on each page."""
    objects = ["<</Type/Catalog/Pages 2 0 R>>", ""]
    for lines in pages:
        stream = "BT /F 10 Tf 14 TL 50 750 Td " + " ".join(f"({line}) '" for line in lines) + " ET"
        objects.append(f"<</Length {len(stream)}>>stream\n{stream}\nendstream")
        font = "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
        objects.append(f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents {len(objects)} 0 R/Resources{font}>>")
    kids = " ".join(f"{number} 0 R" for number in range(4, len(objects) + 1, 2))
    objects[1] = f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"
    body = "".join(f"{number} 0 obj\n{content}\nendobj\n" for number, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF"


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        *[("a.json", ROWS.to_json(orient=orient)) for orient in ("records", "columns", "split", "table")],
        ("a.json", json.dumps(ROWS.to_dict("list"))),
        ("a.json", json.dumps({"status": "ok", "result": {"items": ROWS.to_dict("records")}})),
        ("a.json", json.dumps([["id", "text"], ["007", A], [8, B]])),
        ("a.json", json.dumps({"007": A, "8": B})),
        ("a.json", json.dumps({"007": {"text": A}, "8": {"text": B}})),
        ("a.json", ROWS.to_json(orient="records", lines=True)),
        ("a.jsonl", f'{{"id": "007", "post": {{"body": "{A}"}}}}\r\n\r\n{{"id": 8, "post": {{"body": "{B}"}}}}'),
        ("a.parquet", ROWS.assign(tags=[["x"], None], score=[0.5, None]).to_parquet()),
        ("a.xls", ROWS.to_csv(sep="\t", index=False)),
        *[(name, (Path(__file__).parent / "workbooks" / name).read_bytes()) for name in ("rows.xls", "rows.ods")],
    ],
    ids=lambda value: value[:12],
)
def test_tables(read_as, name, content):
    assert read_as(name, content).documents[["document", "text"]].to_numpy().tolist() == ROWS.to_numpy().tolist()


def test_a_broken_json_line_is_set_aside(read_as):
    reading = read_as("a.jsonl", f'{{"text": "{A}\\ud83d"}}\n{{"text": "cut\n{{"text": "{B}"}}')
    assert reading.documents["text"].tolist() == [A + "\ufffd", B]
    assert reading.set_aside[["document", "text"]].to_numpy().tolist() == [["row 2", '{"text": "cut']]


def test_workbook(read_as):
    file = io.BytesIO()
    with Workbook(file, {"default_date_format": "dd/mm/yyyy"}) as book:
        book.add_worksheet("About").write_column(
            0, 0, ["Notes", "These are all the answers that we had to the survey of May."]
        )
        sheet = book.add_worksheet("Answers")
        sheet.merge_range("B1:D1", "Consultation")
        sheet.write_row(2, 1, ["id", "date", "text"])
        sheet.write_row(3, 1, [12, datetime.date(2025, 4, 3), A])
    reading = read_as("a.xlsx", file.getvalue())
    assert reading.documents.to_numpy().tolist() == [["a.xlsx", "12", "en", A, "2025-04-03"]]
    assert any("About" in note for note in reading.notes)
    assert "survey of May" in read_as("a.xlsx", file.getvalue(), sheet="About").documents["text"].iloc[-1]
    with pytest.raises(OpinionError, match="About, Answers"):
        read_as("a.xlsx", file.getvalue(), sheet="Other")


def test_markdown(read_as):
    content = f"---\ntitle: x\n---\n# On the levy\n\nWe **welcome** the [proposal](http://localhost/a).\n\n- {B}"
    assert read_as("a.md", content).documents["text"].tolist() == [f"On the levy\n\n{A}\n\n{B}"]


@pytest.mark.parametrize("repeats", [1, 12])
def test_html_gives_the_article_without_the_menus(read_as, repeats):
    paragraphs = [f"{A} " * repeats + "So &amp; so.", f"{B} " * repeats + "That is all."]
    page = (
        "<html><body><nav><a href='/'>Home</a></nav><script>var x</script>"
        f"<article><p>{paragraphs[0]}</p><p>{paragraphs[1]}</p></article><footer>Cookies</footer></body></html>"
    )
    [text] = read_as("a.html", page).documents["text"]
    assert [line for line in text.splitlines() if line] == [paragraph.replace("&amp;", "&") for paragraph in paragraphs]


def test_word(read_as):
    document, file = docx.Document(), io.BytesIO()
    document.sections[0].header.paragraphs[0].text = "Ministry of Finance"
    document.add_paragraph("We welcome ").add_run("the proposal.").bold = True
    document.add_table(1, 1).cell(0, 0).text = B
    document.save(file)
    assert read_as("a.docx", file.getvalue()).documents["text"].tolist() == [f"{A}\n\n{B}"]


def test_pdf_lines_are_rejoined_without_running_headers(read_as):
    first = [
        "Annual report",
        "The levy",
        "We think that the long-term plan of the govern-",
        "ment is weak, and that its long-",
        "term cost to the people of",
        "Page 1",
    ]
    second = ["Annual report", "Romania will be far higher than it has ever said.", "Page 2"]
    assert read_as("a.pdf", pdf(first, second)).documents["text"].tolist() == [
        "The levy\n\nWe think that the long-term plan of the government is weak, and that its long-term cost to the "
        "people of Romania will be far higher than it has ever said."
    ]


def test_a_scan_is_named_as_one(read_as):
    with pytest.raises(OpinionError, match="probably a scan"):
        read_as("a.pdf", pdf([]))


def test_archive_keeps_its_good_files(read_as):
    files = {"en/a.txt": A, "b.docx": "broken", "photo.jpg": "x", "__MACOSX/._a.txt": "x", "c.csv": f"text\n{B}"}
    reading = read_as("all.zip", zipped(files))
    assert reading.documents["file"].tolist() == ["all.zip/en/a.txt", "all.zip/c.csv"]
    assert ["b.docx" in problem for problem in reading.problems] == [True]
    assert "photo.jpg" in reading.notes[0]


def test_folder(tmp_path):
    (tmp_path / "talks" / "may").mkdir(parents=True)
    for name in ("a.txt", "may/a.txt", ".hidden.txt", "~$lock.docx"):
        (tmp_path / "talks" / name).write_text(A)
    reading = read(tmp_path / "talks")
    assert (reading.documents["file"].tolist(), reading.problems) == (["talks/a.txt", "talks/may/a.txt"], [])


@pytest.mark.parametrize("ending", [*ENDINGS, ".exe"])
@pytest.mark.parametrize(
    "content", [b"", bytes(range(256)) * 4, b"PK\x03\x04\0\0broken"], ids=["empty", "binary", "cut"]
)
def test_rubbish_gets_a_message_that_names_the_file(read_as, ending, content):
    with pytest.raises(OpinionError, match=f"odd{ending}"):
        read_as(f"odd{ending}", content)
