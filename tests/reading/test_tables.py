import csv
import io

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from opinion.errors import OpinionError
from opinion.reading import Options, Upload, apply_layout, guess_layout, load_table, read, read_pasted, read_table

A, B = "We welcome the proposal.", "The levy is unfair."
ZH, RO, ES = (
    "这项关税是一个严重的错误。",
    "Măsura este proastă şi nedreaptă.",
    "La medida dañará a las pequeñas empresas.",
)


@pytest.mark.parametrize(
    ("content", "texts"),
    [
        (f"sep=;\nid;text\n1;{A}\n2;{B}", [A, B]),
        (f"id|text\r1|{A}\r2|{B}\r", [A, B]),
        (f"{A}\n{B}", [A, B]),
        (f",text\n0,{A}\n1,{B}", [A, B]),
        (f",who,what they said\n0,Ana,{A}\n1,Bob,{B}", [A, B]),
        ("kind,words\ncomment,A bad plan\nreview,A good plan", ["A bad plan", "A good plan"]),
        (f"comment,moderator's note\n{RO},Checked and approved by the team", [RO]),
        (f"1,{A}\n2,{B}", [A, B]),
        (f"Ana,{A}\nBob,{B}", [A, B]),
        (f"Ana,No comment\nBob,{B}", ["No comment", B]),
        ("Yes, it is fine.\nNo, it is not.", ["Yes, it is fine.", "No, it is not."]),
        ("comment\nYes, it is fine.\nNo; it is not.", ["Yes, it is fine.", "No; it is not."]),
        (f'comment\n"Yes, it is fine."\n{B}', ["Yes, it is fine.", B]),
        (f'id, text\n1, "Yes, it is fine."\n2, {B}', ["Yes, it is fine.", B]),
        (f"id,text\n1,Yes, it is fine.\n2,{B}", ["Yes, it is fine.", B]),
        (f"id;text\n1;Yes, yes, it is, fine.\n2;{B}", ["Yes, yes, it is, fine.", B]),
        (f'id,text\n1,"Great" he said.\n2,"{B}"', ['"Great" he said.', B]),
        (f'id,text\n1,"It never closes.\n2,"{B}"', ['"It never closes.', B]),
        ('id\ttext\n1\t"We object.\n2\tIt is dead."', ['"We object.', 'It is dead."']),
        ('id\ttext\n1\t"We object.\nIt is ""dead""."\n2\tNo.', ['We object.\nIt is "dead".', "No."]),
        ('id\ttext\n1\t"We object."\n2\tIt is "dead" now.', ['"We object."', 'It is "dead" now.']),
        (f"Survey of 2025\nExported:,2025-05-01\n\nid,comment\n1,{A}\n,\n2,{B}", [A, B]),
        (f"Comments\n\nwho,what they said\nAna,{A}\nBob,{B}", [A, B]),
        (f"Survey of May, 2025\nnr;age;Q1\n1;30;{A}\n2;41;{B}", [A, B]),
        (f"What do you think of the plan?\n{A}\n{B}", [A, B]),
        (f"Timestamp,Tell us what you think.\n2025/05/01 10:00,{A}\n2025/05/02 11:00,{B}", [A, B]),
        (f'ResponseId,Q1\nResponse ID,Your view?\n"{{""ImportId"":""a""}}",x\nR_1,{A}\nR_2,{B}', [A, B]),
        (
            f"id,question,reply\n1,What do you think of the levy?,{A}\n2,What do you think of the levy?,{B}",
            [A, B],
        ),
        (f"id,url,opinia\n1,https://example.org/{'a' * 90},{A}\n2,https://example.org/{'b' * 90},{B}", [A, B]),
        (
            f"id,response,details\n1,Yes,{A}\n2,No,{B}\n3,Yes,It is a fine idea for all of us.",
            [A, B, "It is a fine idea for all of us."],
        ),
        (f"id,text\n1,{A}\nid,text\n2,{B}", [A, B]),
        (f"序號,評論內容\n1,{ZH}", [ZH]),
        (f"Nº;Opinión\n1;{ES}", [ES]),
    ],
)
def test_shapes(read_as, content, texts):
    assert read_as("a.csv", content).documents["text"].tolist() == texts


@pytest.mark.parametrize(
    ("text", "encoding"),
    [(ZH, "gb18030"), ("這項政策不公平。", "big5"), (RO, "cp1250"), (ES, "cp1252"), (ZH, "utf-16"), (RO, "utf-8-sig")],
)
@pytest.mark.parametrize("plain_rows", [0, 12_000])
def test_encodings_even_after_a_long_plain_start(text, encoding, plain_rows):
    content = "id,text\n" + f"1,{A}\n" * plain_rows + f"2,{text}\n"
    assert read_table(Upload("a.csv", content.encode(encoding)))["text"].iloc[-1] == text


def test_the_encoding_can_be_named(read_as):
    assert read_as("a.txt", RO.encode("iso8859-2"), encoding="iso8859-2").documents["text"].tolist() == [RO]
    with pytest.raises(OpinionError, match="not an encoding"):
        read_as("a.txt", A, encoding="klingon")


CELLS = st.text(st.sampled_from('ab ,;\t|"\n\r中ș0='), max_size=8)


@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=6), st.sampled_from(",;\t|"), st.sampled_from([1, 250]))
def test_what_a_csv_writer_writes_reads_back(rows, separator, repeats):
    rows = [[str(number), *row] for number, row in enumerate(rows * repeats)]
    file = io.StringIO(newline="")
    csv.writer(file, delimiter=separator).writerows([["id", "text", "source"], *rows])
    assert read_table(Upload("a.csv", file.getvalue().encode())).to_numpy().tolist() == rows


def test_a_stray_quote_far_down_swallows_no_row(read_as):
    texts = [A] * 500 + ['"We object', B, 'It is dead," he added.']
    content = "id\ttext\n" + "".join(f"{number}\t{text}\n" for number, text in enumerate(texts))
    assert read_as("a.tsv", content).documents["text"].tolist() == texts


def test_every_row_is_accounted_for(read_as):
    reading = read_as("a.csv", f"id,text,n\n1,{A},1\n2, ,1\n3,????????,1\n4,Yes, it is,1\n5,Das ist sehr schlecht.,1")
    assert reading.rows_read == 5
    assert reading.set_aside["reason"].tolist() == [
        "empty",
        "unreadable (characters lost in saving)",
        "unsupported language (German)",
        "unreadable (malformed row)",
    ]


def test_columns_are_guessed_and_kept(read_as):
    documents = read_as("a.csv", f"Nr. crt.;Limba;Sursa;voice;file;Răspuns\n007;ro-RO;Ziar;NA;x;{RO}").documents
    assert documents.drop(columns="date").to_dict("records") == [
        {"file": "a.csv", "document": "007", "language": "ro", "text": RO}
        | {"source": "Ziar", "Sursa": "Ziar", "input_voice": "NA", "input_file": "x"}
    ]


def test_a_repeating_code_is_no_id_and_a_missing_id_joins_nothing(read_as):
    assert read_as("a.csv", f"question_id,text\n7,{A}\n7,{B}").documents["document"].tolist() == ["1", "2"]
    assert read_as("a.csv", f"id,text\n,{A}\n1,{B}").documents["document"].tolist() == ["row 1", "1"]


def test_the_language_column_is_trusted_and_its_gaps_detected(read_as):
    reading = read_as("a.csv", f"lang,text\nEspañol,{A}\nFrench,{B}\n,{ZH}\nunknown,{RO}\nzh_TW,OK")
    assert reading.documents["language"].tolist() == ["es", "zh", "ro", "zh"]
    assert reading.set_aside["reason"].tolist() == ["unsupported language (French)"]


@pytest.mark.parametrize(
    "header", ["id,original,translated", "id,text_en,text_ro", "id,英文,罗马尼亚语", "id,source,target"]
)
def test_two_columns_in_two_languages_are_paired(read_as, header):
    documents = read_as("a.csv", f"{header}\n1,{A},{RO}\n2,{B},Taxa este mult prea mare.").documents
    assert (documents["document"] + documents["language"]).tolist() == ["1en", "1ro", "2en", "2ro"]


def test_files_are_paired_only_on_request():
    files = Upload("en.csv", f"id,text\n1,{A}".encode()), Upload("zh.csv", f"id,text\n1,{ZH}".encode())
    assert read(*files).documents["file"].tolist() == ["en.csv", "zh.csv"]
    assert read(*files, pair=True).documents["file"].tolist() == ["en.csv + zh.csv"] * 2
    with pytest.raises(OpinionError, match="no id in common"):
        read(files[0], Upload("zh.csv", f"id,text\n2,{ZH}".encode()), pair=True)


def test_files_of_one_name_stay_apart():
    assert read(Upload("a.txt", A.encode()), Upload("a.txt", B.encode())).documents["file"].nunique() == 2


def test_chunks_give_the_same_documents_as_the_whole():
    content = f"date,text\n03/04/2025,{A}\n25/04/2025,Nu\n01/02/2025,{RO}\n,\n05/06/2025,OK"
    table = load_table(Upload("a.csv", content.encode()), Options())
    layout = guess_layout(table, Options())
    chunks = [apply_layout(table.cells.iloc[row : row + 1], layout, "a").documents for row in range(4)]
    pd.testing.assert_frame_equal(
        pd.concat(chunks, ignore_index=True), apply_layout(table.cells, layout, "a").documents
    )


@pytest.mark.parametrize(
    ("text", "texts"),
    [
        (f"{A}\n\nWell, no. {B}", [f"{A}\n\nWell, no. {B}"]),
        (f"1.\t{A}\n2.\t{B}", [f"1.\t{A}\n2.\t{B}"]),
        (f"Chair\n\t{A}\n\t{B}", [f"Chair\n\t{A}\n\t{B}"]),
        (f"id\tcomment\n1\t{A}\n2\t{B}", [A, B]),
        (f"{A} {B}\n{ZH * 2}", [f"{A} {B}", ZH * 2]),
        (f"{A}\n{ZH}", [A, ZH]),
    ],
)
def test_pasted_text(text, texts):
    assert read_pasted(text, "pasted").documents["text"].tolist() == texts
