import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from opinion.analysis.concordance import Concordance
from opinion.analysis.terms import propose_terms, suggest_topics
from opinion.analysis.terms.concepts import concepts
from opinion.text.folding import simplify

CLIMATE = {
    "en": ["The climate crisis is here.", "Prices change daily."],
    "zh": ["我們必須應對氣候變化。", "价格每天变化。"],
    "ro": ["Efectele schimbarilor climatice sunt grave.", "Prețurile se schimbă zilnic."],
    "es": ["La crisis climática ya está aquí.", "Hay un cambio de precios."],
}


def selected(typed, found):
    chosen = [proposal for proposal in propose_terms(typed, found) if proposal.chosen]
    terms = {code: [*typed, *(p.term for p in chosen if p.language == code)] for code in found}
    return {code: np.any([found[code].matches(term) for term in terms[code]], axis=0).tolist() for code in found}


@pytest.mark.parametrize("typed", ["climate change", "气候变化", "氣候變化", "schimbari climatice", "Cambio climático"])
def test_a_topic_typed_in_any_language_is_found_in_all(concordances, typed):
    assert selected([typed], concordances(**CLIMATE)) == {code: [True, False] for code in CLIMATE}


@pytest.mark.parametrize(
    ("typed", "language", "on_topic", "off_topic"),
    [
        ("flood", "zh", "加强防洪工作。", "加强防守。"),
        ("poverty", "zh", "全国实现脱贫。", "全国实现增长。"),
        ("water", "zh", "保护水资源。", "提高生活水平，达到高水平。"),
        ("trade", "es", "Crece el comercio.", "Protestan los sindicatos."),
        # The rest are not in the concept list.
        ("drones", "zh", "无人机飞过边境。", "火车开过边境。"),
        ("lithium", "zh", "锂的价格上涨。", "铁的价格上涨。"),
        ("church", "ro", "Clopotele bisericii bat.", "Clopotele școlii bat."),
        ("biserică", "es", "Cerraron las iglesias.", "Cerraron las tiendas."),
        ("教堂", "en", "The churches closed.", "The shops closed."),
        ("photosynthesis", "es", "La fotosíntesis da oxígeno.", "La foto es bonita."),
        ("Biden", "es", "Habló Biden.", "Cruzó el Bidasoa."),
        ("minimum wage", "ro", "Salariul minim crește.", "Salariul crește, cu un efort minim."),
        ("water price", "es", "Sube el precio del agua.", "Sube el precio del pan."),
        ("hospital fees", "zh", "医院的费用太高。", "学校的费用太高。"),
    ],
)
def test_one_language_alone_is_enough(concordances, typed, language, on_topic, off_topic):
    assert selected([typed], concordances(**{language: [on_topic, off_topic]})) == {language: [True, False]}


def test_proposals_occur_and_carry_a_gloss_and_their_hits(concordances):
    found = concordances(ro=["Migrația crește.", "Despre migrație.", "Cereri de azil.", "Plouă."])
    proposals = [(p.term, p.gloss, p.hits, p.chosen) for p in propose_terms(["migration"], found)]
    assert proposals == [("migrație", "migration", 2, True), ("azil", "asylum", 1, False)]


def test_terms_typed_in_two_languages_are_not_widened_there(concordances):
    found = concordances(
        en=["Ukrainians voted.", "Russia objected."],
        zh=["乌克兰举行选举。", "乌方表示欢迎。", "俄罗斯反对。", "贸易增长。"],
        ro=["Ucraina a votat."],
    )
    assert selected(["Ukraine", "乌克兰", "trade"], found) == {
        "en": [True, False],
        "zh": [True, False, False, True],
        "ro": [True],
    }
    assert selected(["Ukraine"], found)["zh"] == [True, True, False, False]


@given(st.lists(st.text(max_size=12) | st.sampled_from(["the", "的", "a b c d e f", "气候 (", "war of"]), max_size=2))
def test_any_topic_gives_only_terms_that_occur(typed):
    found = {code: Concordance(pd.Series(texts), code) for code, texts in CLIMATE.items()}
    assert all(p.hits == found[p.language].matches(p.term).sum() > 0 for p in propose_terms(typed, found))


def test_every_concept_is_complete():
    for concept in concepts().values():
        assert all(concept.terms.values())
        assert set(concept.related) <= concepts().keys()
        assert all(simplify(term) == term for term in concept.terms["zh"])


def test_suggestions_are_discussed_by_every_side(concordances):
    found = concordances(
        en=["Tariffs hurt.", "End the tariff.", "Vaccines work.", "Get a vaccine.", "The church fell.", "Our church."],
        zh=["关税有害。", "取消关税。", "教堂倒了。", "我们的教堂。", "地震了。", "又地震了。"],
    )
    assert sorted(suggest_topics(found)) == ["church", "tariffs"]


def test_sides_may_share_a_language(concordances):
    found = concordances(en=["Tax is high.", "Cut taxes.", "Floods came.", "A flood.", "Tax us.", "More tax."])
    assert suggest_topics(found, {"en": np.array(list("aaaabb"))}) == ["tax"]
    assert suggest_topics({}) == suggest_topics(concordances(en=[])) == []
