import numpy as np
import pandas as pd
import pytest

from opinion.study.sample import sample_study
from opinion.table import PROBABILITY_COLUMNS


@pytest.fixture
def sample():
    return sample_study()


@pytest.fixture
def labelled():
    """Builds a classified table from each language's documents, written as strings of + - 0 and f (a fact)."""

    def build(engine="neural", paired=False, **sides):
        polarities = {"+": "positive", "-": "negative", "0": "neutral", "f": "none"}
        rows = [
            ("all" if paired else language, str(document), number, language, f"s{document}.{number}", polarities[mark])
            for language, documents in sides.items()
            for document, marks in enumerate(documents)
            for number, mark in enumerate(marks, start=1)
        ]
        table = pd.DataFrame(rows, columns=["file", "document", "sentence", "language", "text", "polarity"])
        subjective = (table["polarity"] != "none").astype("boolean")
        engines = table["language"].map(engine) if isinstance(engine, dict) else engine
        table = table.assign(subjective=subjective, voice=np.where(subjective, "author", "fact"), engine=engines)
        return table.assign(date=pd.Series(dtype="str"), **dict.fromkeys(PROBABILITY_COLUMNS, np.nan))

    return build
