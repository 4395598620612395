import pandas as pd
import pytest

import opinion
from opinion import OpinionError, Topic
from opinion.table import SENTENCE_COLUMNS

STORY = (
    "The harbour authority announced on Monday that the new terminal will open in March, after four years of building "
    "work. Local fishermen called the decision a disgrace. The first ships are expected to dock there in early April."
)
TEXTS = [
    "The port opens in May. The tariff is unfair. Trains run daily. Buses do not.",
    "這項關稅非常不公平。天氣很好。",
]


def test_classify_gives_the_published_columns_in_input_order():
    table = opinion.classify(pd.DataFrame({"id": ["007", "008"], "text": TEXTS, "party": ["A", "B"]}))
    assert list(table.columns) == [*SENTENCE_COLUMNS, "party"]
    assert table["document"].tolist() == ["007"] * 4 + ["008"] * 2
    assert table["sentence"].tolist() == [1, 2, 3, 4, 1, 2]
    assert table.loc[4, ["text", "language", "polarity"]].tolist() == ["這項關稅非常不公平。", "zh", "negative"]
    assert ((table["polarity"] == "none") == ~table["subjective"]).all()


@pytest.mark.parametrize(
    ("topic", "found"),
    [
        (Topic("TARIFFS, 关税", expand=False), [2, 1]),
        (Topic("tariff", expand=False), [2]),
        (Topic("tariff"), [2, 1]),
        (Topic("tariff", expand=False, scope="neighbours"), [1, 2, 3]),
        (Topic("tariff", expand=False, scope="document", excluded=["bus"]), [1, 2, 3]),
        (Topic("tariff", expand=False, added={"zh": ["天气"]}, removed={"en": ["tariff"]}), [2]),
        (Topic("volcano"), []),
    ],
)
def test_the_topic_selects_sentences(topic, found):
    assert opinion.classify(TEXTS, topic=topic)["sentence"].tolist() == found


def test_a_side_with_no_match_says_so():
    finding = opinion.compare(TEXTS, topic=Topic("trains", expand=False))
    assert finding.verdict.startswith("There are no sentences that mention trains in the Chinese documents.")
    assert finding.to_dict()["sides"][1]["shares"]["negative"] == {"estimate": None, "low": None, "high": None}


def test_a_running_quotation_is_reported():
    table = opinion.classify(
        "The mayor said: “The plan is good. The budget is a disgrace. We will vote.” It is a disgrace."
    )
    assert table["voice"][[1, 3]].tolist() == ["reported", "author"]
    assert table["p_author"][1] == 0


def test_other_languages_are_set_aside_with_a_warning():
    with pytest.warns(UserWarning, match="1 set aside"):
        table = opinion.classify([TEXTS[1], "Dieser Zoll ist ein schwerer Fehler für unsere Wirtschaft."])
    assert set(table["language"]) == {"zh"}


def test_a_repeated_document_has_the_same_shares():
    once, often = (opinion.compare(" ".join([TEXTS[0]] * times)).sides[0].shares for times in (1, 20))
    assert once == often


def test_long_copies_count_once_and_short_answers_all_count():
    texts = [STORY] * 10 + ["I oppose the terminal."] * 5
    assert opinion.compare(texts).sides[0].documents == 6
    assert opinion.compare(texts, count_copies=True).sides[0].documents == 15
    assert opinion.classify(texts)["document"].nunique() == 15


def test_a_classified_table_compares_as_its_documents_do(sample):
    reading = sample.corpus.reading
    assert (
        opinion.compare(opinion.classify(reading), topic="steel").to_dict()
        == opinion.compare(reading, topic="steel").to_dict()
    )


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"by": "colour"}, "no column 'colour'"),
        ({"engine": "magic"}, "no engine called 'magic'"),
        ({"sides": ["fr"]}, "No document has 'fr'"),
        ({"engine": "lexicon", "opinions": "author"}, "cannot tell whose opinion"),
    ],
)
def test_bad_choices_are_named(choices, message):
    with pytest.raises(OpinionError, match=message):
        opinion.compare(TEXTS, **choices)


def test_a_stage_direction_is_not_an_opinion():
    table = opinion.classify("This is a great day. (Laughter and applause.) (That is a truly dreadful thing to say.)")
    assert table["polarity"].tolist() == ["positive", "none", "negative"]


def test_a_mistyped_path_is_not_taken_for_a_text():
    with pytest.raises(OpinionError, match="climate notes"):
        opinion.classify("my reports/climate notes.csv")
