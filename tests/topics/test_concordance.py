import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from opinion.analysis.concordance import Concordance


def holds(text, term, language):
    return Concordance(pd.Series(["", text], index=[7, 3]), language).matches(term).tolist() == [False, True]


@pytest.mark.parametrize(
    ("language", "term", "text"),
    [
        ("en", "tariff", "New TARIFFS, again."),
        ("en", "policies", "Our policy failed."),
        ("en", "ban", "They banned it."),
        ("en", "vote", "Voting has begun."),
        ("en", "woman", "Women's rights matter."),
        ("en", "crisis", "Two crises."),
        ("en", "climate change", "A climate-change denier."),
        ("en", "covid-19", "COVID 19 is back."),
        ("en", "US", "The US agreed."),
        ("ro", "migrație", "Efectele migraţiei."),
        ("ro", "migratie", "Migrația crește."),
        ("ro", "țară", "Guvernele tarilor vecine."),
        ("ro", "femeie", "Drepturile femeilor."),
        ("ro", "război", "Războaiele continuă."),
        ("ro", "școală", "Directorii școlilor."),
        ("ro", "schimbare climatică", "Efectele schimbărilor climatice."),
        ("es", "migración", "Las MIGRACIONES."),
        ("es", "energetico", "Políticas energéticas."),
        ("es", "juez", "Los jueces."),
        ("es", "votar", "Ayer votaron."),
        ("zh", "气候", "應對氣候變化。"),
        ("zh", "氣候變化", "应对气候变化。"),
        ("zh", "卫生", "世界卫生组织发表声明。"),
        ("zh", "玛丽亚 波佩斯库", "玛丽亚·波佩斯库表示反对。"),
        ("zh", "5G", "建设５Ｇ网络。"),
        ("en", "气候", "They call it 氣候."),
    ],
)
def test_a_term_is_found_in_any_form(language, term, text):
    assert holds(text, term, language)


@pytest.mark.parametrize(
    ("language", "term", "text"),
    [
        ("en", "art", "The party started."),
        ("en", "housing", "The White House."),
        ("en", "customs", "A customer's custom."),
        ("en", "car", "Nobody cared or cares."),
        ("en", "plan", "The plane landed."),
        ("en", "US", "Join us."),
        ("en", "climate change", "Change the climate."),
        ("en", "???", "What???"),
        ("ro", "eu", "Eu cred."),
        ("ro", "PAC", "Vrem pace."),
        ("es", "salud", "Quiero saludar."),
        ("zh", "中国", "发展中国家需要支持。"),
        ("zh", "人权", "保护个人权利。"),
        ("zh", "气.", "气候"),
    ],
)
def test_a_lookalike_is_not_found(language, term, text):
    assert not holds(text, term, language)


def test_a_phrase_does_not_run_into_the_next_sentence(concordances):
    found = concordances(en=["Our climate", "change now"], zh=["天气", "候选人"])
    assert not found["en"].matches("climate change").any()
    assert not found["zh"].matches("气候").any()


def test_vocabulary_counts_folded_words(concordances):
    found = concordances(ro=["Țara, tara și ŢARA."], zh=["氣候，气候。"])
    assert found["ro"].vocabulary == {"tara": 3, "si": 1}
    assert found["zh"].vocabulary == {"气候": 2}


@given(st.lists(st.text(max_size=20), max_size=4), st.text(max_size=6), st.sampled_from(["en", "zh", "ro", "es"]))
def test_any_term_gives_one_answer_a_sentence(texts, term, language):
    assert Concordance(pd.Series(texts, dtype="str"), language).matches(term).shape == (len(texts),)
