import csv
import io
import json
import subprocess
import sys

import pytest

from opinion.cli import main
from opinion.paths import shipped
from opinion.table import SENTENCE_COLUMNS

SAMPLE = str(shipped("samples", "carbon_levy.csv"))


@pytest.fixture
def answers(tmp_path):
    path = tmp_path / "answers.csv"
    path.write_text("id,text\n007,The fee is a disgrace. It starts in May.\n008,这项收费非常好。\n", encoding="utf-8")
    return str(path)


def test_classify_prints_csv(answers, capsys):
    assert main(["classify", answers]) == 0
    printed = capsys.readouterr()
    rows = list(csv.DictReader(io.StringIO(printed.out)))
    assert list(rows[0]) == SENTENCE_COLUMNS
    assert [row["polarity"] for row in rows] == ["negative", "none", "positive"]
    assert "2 rows read" in printed.err


def test_no_split_takes_a_document_as_one_sentence(answers, tmp_path):
    main(["classify", answers, "--no-split", "-o", str(tmp_path / "out.jsonl")])
    rows = [json.loads(line) for line in (tmp_path / "out.jsonl").read_bytes().splitlines()]
    assert [(row["document"], row["subjective"], row["date"]) for row in rows] == [
        ("007", True, None),
        ("008", True, None),
    ]


@pytest.mark.parametrize("ending", ["csv", "xlsx", "parquet", "jsonl"])
def test_compare_takes_what_classify_wrote(answers, tmp_path, capsys, ending):
    main(["compare", answers, "--json"])
    direct = json.loads(capsys.readouterr().out)
    assert list(direct) == ["topic", "verdict", "sides", "differences"]
    main(["classify", answers, "-o", str(tmp_path / f"out.{ending}")])
    main(["compare", str(tmp_path / f"out.{ending}"), "--json"])
    assert json.loads(capsys.readouterr().out) == direct


def test_compare_reaches_every_analysis(capsys):
    main(
        [
            "compare",
            SAMPLE,
            "--topic",
            "levy, 碳税",
            "--side",
            "en",
            "--side",
            "zh",
            "--show",
            "all",
            "--breakdown",
            "source",
            "--json",
        ]
    )
    analyses = json.loads(capsys.readouterr().out)["analyses"]
    assert all(
        analyses[name]
        for name in ("terms", "topics", "usual", "make-up", "words", "quotations", "time", "holders", "by source")
    )


@pytest.mark.parametrize("topic", ["", "fee", "volcano"])
def test_every_analysis_copes_with_next_to_nothing(answers, capsys, topic):
    assert main(["compare", answers, "--topic", topic, "--show", "all", "--breakdown", "file"]) == 0
    assert "Nothing to show." in capsys.readouterr().out


def test_evaluate_scores_a_labelled_file(tmp_path, capsys):
    path = tmp_path / "labelled.tsv"
    rows = ["It is a wonderful plan.\tpositive", "It is a dreadful plan.\tnegative", "It is a terrible idea.\tpositive"]
    path.write_text("\n".join(["text\tlabel", *rows]), encoding="utf-8")
    main(["evaluate", str(path), "--json"])
    scores = json.loads(capsys.readouterr().out)
    assert scores["confusion"]["positive"] == {"positive": 1, "neutral": 0, "negative": 1}
    assert scores["labels"]["negative"]["precision"] == 0.5
    assert scores["low"] <= scores["macro_f1"] == pytest.approx(2 / 3)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["classify", "nowhere.csv"], "nowhere.csv"),
        (["classify", SAMPLE, "-o", SAMPLE], "is also an input"),
        (["compare", SAMPLE, "--engine", "magic"], "no engine called"),
        (["compare", SAMPLE, "--by", "document"], "at most 50"),
        (["compare", SAMPLE, "--keep", "source"], "no equals sign"),
        (["evaluate", SAMPLE], "--label-column"),
    ],
)
def test_bad_input_ends_with_one_message(arguments, message, capsys):
    assert main(arguments) == 1
    assert message in capsys.readouterr().err.splitlines()[-1]


def test_the_command_loads_nothing_heavy_to_start():
    code = "import sys, opinion.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"pandas", "numpy", "streamlit", "onnxruntime"} & set(loaded)
