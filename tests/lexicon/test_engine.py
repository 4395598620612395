import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from opinion.engines import get_engine
from opinion.engines.lexicon import dependency, load
from opinion.engines.lexicon.categories import Category, flattened
from opinion.engines.lexicon.spelling import headword
from opinion.engines.lexicon.tables import read_table
from opinion.errors import OpinionError
from opinion.languages import LANGUAGES
from opinion.table import PREDICTION_COLUMNS, PROBABILITY_COLUMNS


@pytest.mark.parametrize(
    ("language", "text", "polarity"),
    [
        ("en", "Unions don’t support the bill.", "negative"),
        ("en", "The compromise is not bad at all.", "positive"),
        ("en", "THIS TAX IS A DISGRACE", "negative"),
        ("en", "The Supreme Court will hear the case on 4 March.", "none"),
        ("zh", "這項政策一點也不公平。", "negative"),
        ("zh", "这个方案其实不坏。", "positive"),
        ("zh", "这项收费太贵，审批太慢。", "negative"),
        ("zh", "地震造成40人死亡，300间房屋倒塌。", "none"),
        ("ro", "Acordul nu este deloc rău.", "positive"),
        ("ro", "Este o ruşine pentru ţara noastră.", "negative"),
        ("ro", "Este o rusine pentru tara noastra.", "negative"),
        ("ro", "Sunt decizii rusinoase.", "negative"),
        ("ro", unicodedata.normalize("NFD", "Sunt decizii rușinoase."), "negative"),
        ("ro", "Podul trece peste un râu.", "none"),
        ("es", "Son medidas vergonzosas.", "negative"),
        ("es", "El plan no es malo.", "positive"),
        ("es", "El Congreso votará el texto el jueves.", "none"),
    ],
)
def test_shipped_lexicons(language, text, polarity):
    assert get_engine("lexicon", language).predict([text], language)["polarity"].tolist() == [polarity]


def test_what_it_cannot_tell_is_empty():
    table = load().predict(["A terrible idea.", "It opens in May.", ""], "en")
    assert table["subjective"].tolist() == [True, False, False]
    assert table["voice"].fillna("").tolist() == ["", "fact", "fact"]
    assert table[PROBABILITY_COLUMNS].isna().all(axis=None)
    assert list(load().predict([], "zh")) == PREDICTION_COLUMNS


def test_explanation_points_into_the_original_script():
    text = "他認為 這不公平，太貴。"
    explained = load().explain(text, "zh")
    assert [text[clue.start : clue.end] for clue in explained.clues] == ["認為", "不公平", "太", "貴"]
    assert explained.steps["Negativity"].tolist() == [0, -1, -1, -2]


def test_explanation_shows_the_scope():
    explained = load(negation="2 words").explain("It is never terribly good here.", "en")
    assert explained.steps["Negation"].tolist() == ["reaches “terribly good”", "negated", "negated"]
    assert explained.clues[-1].towards == "negative"


PIECES = ["not ", "good", " ", "不", "太貴", "，", "nu ", "rău", "’t", "\0", "\u00ad", "İ", "ﬁ", "𠀀", "\n"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3)).map("".join), st.sampled_from(list(LANGUAGES)))
def test_explanation_agrees_with_the_answer_on_any_text(text, language):
    engine = load(orientation=0.8)
    explained = engine.explain(text, language)
    assert explained.figures["Decision"].startswith("Subjective") == engine.predict([text], language)["subjective"][0]
    assert all(0 <= clue.start < clue.end <= len(text) for clue in explained.clues)


@pytest.mark.parametrize("language", LANGUAGES)
def test_tables_have_every_category_in_the_spelling_that_is_looked_up(language):
    words = flattened(read_table(language))
    assert set(words.values()) == set(Category)
    assert [word for word in words if word != headword(word, language)] == []


def test_versions_differ_with_the_rules():
    assert load().version == load().version != load("B1").version


def test_unknown_variant_lists_the_choices():
    with pytest.raises(OpinionError, match="A5B1"):
        load("B9")


def test_missing_parser_says_what_to_install(monkeypatch):
    monkeypatch.setitem(dependency.MODELS, "zh", "absent_model")
    with pytest.raises(OpinionError, match="spacy download absent_model"):
        load("W7B1").predict(["好"], "zh")
