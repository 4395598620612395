import argparse
import json
from pathlib import Path

import pytest

from opinion.commands.inputs import add_input_options, read_inputs
from opinion.errors import OpinionError

FILES = Path(__file__).parent / "cases" / "files"
CASES = json.loads(FILES.with_suffix(".json").read_text(encoding="utf-8"))


def parse(*words):
    parser = argparse.ArgumentParser()
    add_input_options(parser)
    return parser.parse_args(list(map(str, words)))


@pytest.mark.parametrize(("name", "expected"), CASES.items())
def test_case_file_with_no_options(name, expected, capsys):
    reading = read_inputs(parse(FILES / name))
    documents = reading.documents
    found = {
        "texts": documents["text"].tolist(),
        "ids": documents["document"].tolist(),
        "dates": documents["date"].tolist(),
        "pairs": (documents.groupby("document")["language"].nunique() > 1).sum(),
        "skipped": len(reading.set_aside),
    }
    expected = {"pairs": 0, "skipped": 0} | expected
    assert {key: found[key] for key in expected} == expected
    assert f"{len(expected['texts'])} analysed + {expected['skipped']} set aside" in capsys.readouterr().err


def test_a_bad_file_sets_the_status_and_keeps_the_others(capsys):
    args = parse("missing.csv", FILES / "big5.csv")
    assert len(read_inputs(args).documents) == 2
    assert args.status == 1
    assert "missing.csv could not be read" in capsys.readouterr().err


def test_options_override_the_guesses():
    args = parse(FILES / "looks_missing.csv", "--text-column", "COUNTRY", "--id-column", "", "--language", "ro")
    documents = read_inputs(args).documents
    assert documents.iloc[0].dropna().tolist() == ["looks_missing.csv", "1", "ro", "NA", "007", "None"]


def test_nothing_to_analyse_is_an_error(tmp_path):
    (tmp_path / "fr.txt").write_text("Cette taxe est une grave erreur pour notre pays.")
    with pytest.raises(OpinionError, match=r"fr\.txt: no text in a supported language"):
        read_inputs(parse(tmp_path / "fr.txt"))
