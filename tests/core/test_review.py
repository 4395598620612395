from dataclasses import replace

import pytest

from opinion import OpinionError, Topic
from opinion.output.exports import export_bytes
from opinion.reading import Upload, read_table
from opinion.settings import Settings
from opinion.study.labels import CORRECTION, OFF_TOPIC, SAMPLE
from opinion.study.review import check_side, labels_to_settle, read_sheet, sheet_for
from opinion.study.study import Study


def label_next(study, side, count, answer):
    finding = study.finding()
    rows = finding.sample(side)[1][:count]
    study.add_labels(SAMPLE, [(row, *answer(finding.evidence.loc[row])) for row in rows], "coder")


def agree(sentence):
    return sentence["voice"], sentence["polarity"]


@pytest.fixture
def biased(labelled):
    return Study.of_classified(labelled(en=["-fff", "ffff"] * 100, zh=["--ff", "---f"] * 100), Settings())


def test_a_random_sample_removes_a_gap_that_the_engine_made(biased):
    assert biased.finding().comparison.outcome == "different"
    label_next(biased, "en", 100, agree)
    label_next(
        biased, "zh", 100, lambda s: agree(s) if s["sentence"] == 1 and int(s["document"]) % 2 else ("fact", "none")
    )
    finding = biased.finding()
    check = check_side(finding, finding.sides[1])
    assert check.uncorrected.shares["negative"].estimate == 0.625
    assert check.corrected.shares["negative"].low < 0.125 < check.corrected.shares["negative"].high
    assert check.accuracy.low < 0.5 < check.accuracy.high
    assert finding.comparison.outcome != "different"
    assert labels_to_settle(finding) > 0


def test_a_confirmed_gap_is_settled(biased):
    label_next(biased, "en", 30, agree)
    label_next(biased, "zh", 30, agree)
    assert biased.finding().comparison.outcome == "different"
    assert labels_to_settle(biased.finding()) == 0


def test_corrections_keep_both_labels_and_are_never_the_sample(biased):
    rows = biased.finding().sample("zh")[1][:40]
    biased.add_labels(CORRECTION, [(row, "reported", "positive") for row in rows], "coder")
    finding = biased.finding()
    assert finding.sample("zh")[0].empty
    assert finding.sides[1].shares["positive"].estimate == 40 / 800
    assert "positive" not in set(finding.sentences["model_polarity"])
    biased.undo()
    assert biased.finding().sides[1].shares["positive"].estimate == 0


def test_a_sentence_marked_off_topic_is_not_counted(biased):
    biased.add_labels(OFF_TOPIC, [(0, "", "")], "coder")
    assert biased.finding().sides[0].sentences == 799


def test_a_narrow_topics_sample_does_not_stand_for_a_wider_one(sample):
    label_next(sample, "en", 30, agree)
    assert len(sample.finding().sample("en")[0]) == 30
    sample.settings = replace(sample.settings, topic=Topic())
    assert len(sample.finding().sample("en")[0]) < 5


def test_a_colleagues_sheet_is_blind_and_comes_back_in_any_order(sample):
    finding = sample.finding()
    sheet = read_table(Upload("review.xlsx", export_bytes(sheet_for(finding, ["zh"], 40), "xlsx")))
    assert list(sheet.columns) == ["code", "language", "text", "voice", "tone"]
    sheet.loc[:34, ["voice", "tone"]] = ["Author ", "neg"]
    sheet.loc[3, ["voice", "tone"]] = ""
    sample.add_labels(SAMPLE, read_sheet(finding, sheet[::-1], "review.xlsx"), "colleague")
    assert len(sample.finding().sample("zh")[0]) == 34


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"voice": "author", "tone": "ne"}, "sentence 1 has the voice"),
        ({"code": "x"}, "not in this study"),
        ({}, "no answers"),
    ],
)
def test_a_faulty_sheet_is_refused(sample, cells, message):
    with pytest.raises(OpinionError, match=message):
        read_sheet(sample.finding(), sheet_for(sample.finding(), ["en"]).assign(**cells), "review.xlsx")


def test_one_side_alone_is_not_corrected(labelled):
    study = Study.of_classified(labelled(en=["--ff"] * 200, zh=["--ff"] * 200), Settings())
    label_next(study, "en", 100, lambda sentence: ("fact", "none"))
    finding = study.finding()
    assert finding.comparison.outcome == "similar"
    assert finding.warnings[0].endswith("30 more for Chinese.")
    assert check_side(finding, finding.sides[0]).corrected.shares["negative"].estimate < 0.15
