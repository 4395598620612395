import subprocess
import sys

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from streamlit.testing.v1 import AppTest

from opinion.engines import get_engine, opinionfinder
from opinion.engines.lexicon.importers import import_folder
from opinion.errors import OpinionError
from opinion.table import PREDICTION_COLUMNS

ENGINES = [("opinionfinder", "en"), *(("projected", language) for language in ("en", "zh", "ro", "es"))]
CLUES = pd.DataFrame(
    [
        ("adore", "strong", True, "positive"),
        ("vile", "strong", False, "negative"),
        ("fair", "weak", False, "positive"),
        ("will", "strong", False, "positive"),
        ("will", "weak", False, "neutral"),
    ],
    columns=["word", "strength", "stemmed", "polarity"],
)


@pytest.mark.parametrize(
    ("name", "language", "opinion", "fact"),
    [
        ("opinionfinder", "en", "I think this is a bad and dangerous mistake.", "The ferry left at 6 on 4 March."),
        ("projected", "en", "I think this is a bad and dangerous mistake.", "The ferry left the port on Monday."),
        ("projected", "ro", "Cred că este o greșeală gravă și periculoasă.", "Trenul a plecat luni din gară."),
        ("projected", "es", "Creo que es un error grave y peligroso.", "El tren salió el lunes de la estación."),
        ("projected", "zh", "我认为这是一个非常危险的错误。", "火车于周一离开车站。"),
    ],
)
def test_an_opinion_and_a_fact(name, language, opinion, fact):
    engine = get_engine(name, language)
    answers = engine.predict([opinion, fact], language)
    assert answers["subjective"].tolist() == (answers["p_subjective"] > 0.5).tolist() == [True, False]
    assert answers["polarity"].tolist() == ["negative", "none"]
    assert "negative" in {clue.towards for clue in engine.explain(opinion, language).clues}


@pytest.mark.parametrize(("name", "language"), ENGINES)
@given(st.lists(st.text() | st.sampled_from(["İt isn’t fair", "很不公平", "o rușine", "muy mal"]), max_size=3))
def test_any_text_is_answered_alone_and_explained_in_place(name, language, texts):
    engine = get_engine(name, language)
    answers = engine.predict(texts, language)
    assert answers.columns.tolist() == PREDICTION_COLUMNS and len(answers) == len(texts)
    for row, text in enumerate(texts):
        assert engine.predict([text], language).iloc[0].equals(answers.iloc[row])
        end = 0
        for clue in engine.explain(text, language).clues:
            assert end <= clue.start < clue.end <= len(text) and 0 <= clue.strength <= 1
            end = clue.end


@pytest.mark.parametrize(
    ("text", "polarity"),
    [
        ("They adored it and adore it still.", "positive"),
        ("Vile, vile, but fair.", "negative"),
        ("I don’t adore this vile thing.", "neutral"),
        ("Not one. I adore what I adore.", "positive"),
        ("Nobody adores it, for it is vile.", "negative"),
        ("The fair opens.", "none"),
        ("It is vile.", "undecided"),
        ("They will, we will.", "undecided"),
    ],
)
def test_the_high_precision_rules(text, polarity):
    answer = opinionfinder.load(high_precision=True, clues=CLUES).predict([text], "en")
    assert answer["polarity"].fillna("undecided")[0] == polarity
    assert answer["subjective"].isna()[0] == (polarity == "undecided")


def test_variants_have_their_own_versions():
    variants = [opinionfinder.load(), opinionfinder.load(high_precision=True), opinionfinder.load(clues=CLUES)]
    assert len({engine.version for engine in variants}) == 3


@pytest.mark.parametrize(
    ("name", "language", "remedy"),
    [
        ("opinionfinder", "ro", "Choose translated"),
        ("projected", "fr", "opinion project --language fr"),
        ("translated", "zh", "opinion packages download zh en"),
    ],
)
def test_a_language_with_no_model(name, language, remedy):
    with pytest.raises(OpinionError, match=remedy):
        get_engine(name, language).predict(["Text"], language)


def test_translated_reads_the_translation_and_leaves_out_failures(packages):
    engine, opinion = get_engine("translated", "es"), "Creo que es un error."
    answers = engine.predict(["", opinion], "es")
    assert answers.iloc[0].isna().all() and answers["subjective"][1]
    explanation = engine.explain(opinion, "es")
    assert {"think", "believe"} & {explanation.text[clue.start : clue.end] for clue in explanation.clues}
    assert engine.predict([], "es").dtypes.equals(answers.dtypes)


def test_inference_does_not_import_scikit_learn():
    script = f"""import sys; from opinion.engines import get_engine
for name, language in {[*ENGINES, ("translated", "en")]}: get_engine(name, language).predict(["A test"], language)
assert not {{"sklearn", "ctranslate2"}} & set(sys.modules)"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_live_controls_choose_the_variant(tmp_path):
    (tmp_path / "clues.tff").write_text("type=strongsubj len=1 word1=ferry pos1=noun stemmed1=n priorpolarity=negative")
    import_folder(tmp_path)
    script = """import streamlit as st; from opinion.ui.projection import opinionfinder_controls
st.text(opinionfinder_controls().predict(["A ferry met a ferry."], "en")["polarity"][0])"""
    page = AppTest.from_string(script, default_timeout=120).run()
    assert page.radio("opinionfinder_classifier").set_value("High precision").run().text[0].value == "none"
    assert page.radio("opinionfinder_clues").set_value("Imported MPQA").run().text[0].value == "negative"
