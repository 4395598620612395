import random
from pathlib import Path

import pandas as pd
import pytest

from opinion.engines import get_engine
from opinion.paths import shipped

CASES = pd.read_csv(Path(__file__).parents[1] / "data/sentences.tsv", sep="\t", quoting=3)


@pytest.fixture
def engine():
    return get_engine("neural", "en")


def test_most_reported_cases_are_right(engine):
    read = engine.predict(CASES["text"].tolist(), "en")
    right = [
        given.voice in case.voice.split("|") and given.polarity == case.polarity
        for given, case in zip(read.itertuples(), CASES.itertuples(), strict=True)
    ]
    assert sum(right) >= 0.85 * len(right)


def test_neighbours_and_order_change_nothing(engine):
    texts = CASES["text"].tolist()
    together = engine.predict(texts, "en")
    order = random.Random(0).sample(range(len(texts)), len(texts))
    shuffled = engine.predict([texts[row] for row in order], "en").set_axis(order).sort_index()
    pd.testing.assert_frame_equal(together, shuffled, check_exact=True, check_index_type=False)
    pd.testing.assert_frame_equal(together.head(1), engine.predict(texts[:1], "en"), check_exact=True)


@pytest.mark.parametrize(
    "spellings",
    [
        ["这项政策对农民很不公平。", "這項政策對農民很不公平。"],
        ["Măsura e o rușine pentru țară.", "Măsura e o ruşine pentru ţară.", "Masura e o rusine pentru tara."],
        ["They don't like it", "They don’t like it", "THEY DON'T LIKE IT"],
    ],
)
def test_spelling_changes_nothing(engine, spellings):
    assert len(engine.predict(spellings, "en").drop_duplicates()) == 1


def test_the_end_of_a_long_sentence_is_read(engine):
    opening = "the committee met on Monday in the town hall and " * 15
    read = engine.predict([opening + ending * 20 for ending in ("it was a disgrace, ", "it was wonderful, ")], "en")
    assert read["p_negative"][0] > read["p_negative"][1] + 0.2


def test_common_han_characters_are_known():
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(shipped("models", "neural", "tokenizer.json")))
    commonest = [bytes([high, low]).decode("gb2312") for high in range(0xB0, 0xD7) for low in range(0xA1, 0xFF)]
    # The base model never had these 39 of GB 2312's first level.
    assert sum(tokenizer.token_to_id(character) is None for character in commonest) <= 39


def test_the_explanation_points_at_the_loaded_word(engine):
    explanation = engine.explain("The bus timetable is dreadful.", "en")
    strongest = max(explanation.clues, key=lambda clue: clue.strength)
    assert explanation.text[strongest.start : strongest.end] == "dreadful"


def test_no_texts_give_no_rows(engine):
    assert engine.predict([], "en").empty


def test_shipped_models_fit_their_limits():
    sizes = [path.stat().st_size for path in shipped("models").rglob("*") if path.is_file()]
    assert sum(sizes) < 60e6
    assert max(sizes) < 50e6
