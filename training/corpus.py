"""Reads the folder of public data that training and measuring scripts are given."""

import csv
import json
from pathlib import Path

import pandas as pd

VERSION_COLUMNS = ("en", "zh", "zh_tw", "ro", "es")


def read_tsv(path: Path) -> pd.DataFrame:
    return pd.read_csv(path, sep="\t", quoting=csv.QUOTE_NONE, keep_default_na=False, dtype=str)


def model_labelled(data: Path, split: str) -> pd.DataFrame:
    """Rows of `voice`, `tone` and one column for each language version, empty where there is none."""
    rows = read_tsv(data / "train" / "model_labelled.tsv")
    return rows[rows["split"] == split].reset_index(drop=True)


def unlabelled_documents(data: Path, name: str = "*") -> list[dict[str, str]]:
    paths = sorted((data / "documents").glob(f"{name}.jsonl"))
    return [json.loads(line) for path in paths for line in path.read_bytes().splitlines()]
