from itertools import product

import pandas as pd
import pytest


@pytest.fixture
def english():
    """A small model-written, model-labelled corpus."""
    endings = {
        "is a wonderful and excellent success.": ("subjective", "positive"),
        "is a bad and unacceptable mistake.": ("subjective", "negative"),
        "probably seems different, I think.": ("subjective", "neutral"),
        "was published on 4 March.": ("objective", "none"),
        "has 12 pages.": ("objective", "none"),
    }
    subjects = ["law", "plan", "report", "budget", "treaty", "project", "text", "programme", "contract", "decision"]
    rows = [(f"The {subject} {ending}", *endings[ending]) for subject, ending in product(subjects, endings)]
    return pd.DataFrame(rows, columns=["text", "label", "polarity"])


@pytest.fixture
def corpus(english):
    return pd.DataFrame(
        {"text": english["text"], "subjective": english["label"] == "subjective", "tone": english["polarity"]}
    )
