from dataclasses import replace

import pandas as pd
import pytest

import opinion
from opinion.analysis.actors import actors_in
from opinion.analysis.breakdowns import periods_of
from opinion.analysis.speech import holder_in


@pytest.mark.parametrize(
    ("language", "text", "actors"),
    [
        (
            "en",
            "The U.S. and the People’s Republic of China met in South Sudan.",
            {"United States", "China", "South Sudan"},
        ),
        ("en", "It reminds us of Russia's war.", {"Russia"}),
        ("en", "Trade with Latin America grew.", set()),
        ("zh", "中美關係影響發展中國家，白俄羅斯也一樣。", {"China", "United States", "Belarus"}),
        ("ro", "Sprijinul României pentru Republica Moldova și UE.", {"Romania", "Moldova", "European Union"}),
        ("es", "España y Estados Unidos firmaron.", {"Spain", "United States"}),
    ],
)
def test_actors(language, text, actors):
    assert actors_in(text, language) == actors


@pytest.mark.parametrize(
    ("language", "text", "holder"),
    [
        ("en", "President Ana Voss condemned the attack.", "President Ana Voss"),
        ("en", '"It is a farce," said Tom Reed.', "Tom Reed"),
        ("en", "According to the Farmers Union, it is unfair.", "Farmers Union"),
        ("en", "She said it was unfair.", None),
        ("zh", "钢铁协会星期二表示，这不公平。", "钢铁协会"),
        ("zh", "他说，这不公平。", None),
        ("ro", "Ioana Marin a criticat legea.", "Ioana Marin"),
        ("es", "Los sindicatos calificaron el plan de insulto.", "sindicatos"),
    ],
)
def test_holders(language, text, holder):
    assert holder_in(text, language) == holder


def test_a_transcripts_opinions_belong_to_its_speakers():
    finding = opinion.compare("THE MAYOR: It is a wonderful plan. I love it.\nMS. REED: It is a terrible plan.")
    assert finding.holders_of(finding.evidence).tolist() == ["The Mayor", "The Mayor", "Ms. Reed"]


def test_calls_to_action():
    calls = ["The council should add buses.", "政府应当增加公交车。", "Guvernul trebuie să adauge autobuze."]
    finding = opinion.compare([*calls, "The council added buses.", "政府回应了有关问题。"], calls_to_action=True)
    assert finding.sentences["text"].tolist() == calls


def test_the_two_voices_add_up(sample):
    def negative(opinions):
        sample.settings = replace(sample.settings, opinions=opinions)
        return sample.finding().sides[1].shares["negative"].estimate

    assert 0 < negative("author") < negative("both") == pytest.approx(negative("author") + negative("reported"))


@pytest.mark.parametrize(
    ("dates", "periods"),
    [
        (["2024-01-05", "2024-01-06"], ["2024-01-05", "2024-01-06"]),
        (["2024-01-05", "2024-02-05", "2024-03-05", "2024-04-05"], ["2024 Q1"] * 3 + ["2024 Q2"]),
        (["2023", "2024-02-05", None], ["2023", "2024"]),
        ([None], []),
    ],
)
def test_periods(dates, periods):
    assert periods_of(pd.Series(dates, dtype="str")).tolist() == periods


def test_a_side_is_set_against_its_other_sentences(labelled):
    table = labelled(en=["+---"] * 30)
    table.loc[table["sentence"] == 1, "text"] = "the climate"
    usual = opinion.compare(table, topic="climate").usual_tone.set_index("measure").loc["negative"]
    assert (usual["usual"], usual["on_topic"]) == (1, 0)
    assert usual["high"] < 0


def test_lopsided_sides_are_flagged_and_can_be_cut_to_what_they_share(labelled):
    table = labelled(en=["f"] * 20, ro=["f"] * 20)
    table["debate"] = ["borders"] * 20 + ["Schengen"] * 12 + ["borders"] * 8
    finding = opinion.compare(table)
    assert "lopsided by debate" in finding.warnings[0]
    assert finding.make_up[0].shared == ["borders"]
    assert [side.sentences for side in opinion.compare(table, keep={"debate": ["borders"]}).sides] == [20, 8]


def test_distinctive_words_are_glossed_and_open_into_their_sentences(labelled):
    table = labelled(zh=["+-"] * 20)
    table["text"] = ["双方合作。", "双方制裁。"] * 20
    finding = opinion.compare(table)
    negative = finding.words[finding.words["polarity"] == "negative"].iloc[0]
    assert negative["word"] == "制裁"
    assert "sanction" in negative["gloss"]
    assert set(finding.evidence.loc[negative["rows"], "text"]) == {"双方制裁。"}


def test_quotations_do_not_repeat_each_other(labelled):
    table = labelled(en=["-"] * 4)
    table["text"] = [
        *(f"The harbour levy will ruin our fishing towns{end}" for end in (".", "!", " soon.")),
        "Prices are cruel.",
    ]
    assert sorted(text[:6] for text in opinion.compare(table).quotations["text"]) == ["Prices", "The ha"]
