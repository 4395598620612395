import gc
import io
import json
import zipfile
from dataclasses import replace
from pathlib import Path

import pandas as pd
import pytest

import opinion
from opinion import OpinionError
from opinion.reading import Reading, Upload
from opinion.study.corpus import Corpus
from opinion.study.labels import CORRECTION
from opinion.study.shelf import Shelf
from opinion.study.storing import from_file, to_file


@pytest.fixture
def study(sample):
    sample.settings = replace(sample.settings, names={"zh": "工厂"}, equal_weight=True)
    sample.add_labels(CORRECTION, [(sample.selection().rows[-1], "author", "neutral")], "coder")
    return sample


def assert_same(study, other):
    assert other.is_classified()
    assert (other.settings, other.labels) == (study.settings, study.labels)
    assert other.finding().to_dict() == study.finding().to_dict()
    pd.testing.assert_frame_equal(other.finding().sentences, study.finding().sentences)


def rewritten(study, name, change):
    source, buffer = zipfile.ZipFile(io.BytesIO(to_file(study))), io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for part in source.namelist():
            archive.writestr(part, change(source.read(part)) if part == name else source.read(part))
    return Upload("mine.opinion", buffer.getvalue())


def test_a_downloaded_study_opens_whole(study):
    assert_same(study, from_file(Upload("mine.opinion", to_file(study))))


def test_a_study_of_format_1_opens_whole():
    finding = opinion.open_study(Path(__file__).parents[1] / "data/format1.opinion")
    assert [(side.label, side.sentences) for side in finding.sides] == [("Councils", 2), ("Chinese", 1)]
    assert finding.sentences["polarity"].tolist() == ["neutral", "none", "negative"]
    assert finding.sentences["model_polarity"][0] == "negative"
    assert finding.labels[0].coder == "coder"


def test_a_stored_study_is_listed_opened_and_deleted(study, tmp_path):
    shelf, expected = Shelf(tmp_path), from_file(Upload("mine.opinion", to_file(study)))
    copy = from_file(Upload("mine.opinion", to_file(study)))
    shelf.save(copy)
    assert shelf.open(copy.id) is copy
    del copy
    gc.collect()
    (stored,) = shelf.stored()
    assert (stored.title, stored.labels) == ("carbon levy in (fictional sample).csv", 1)
    opened = shelf.open(stored.id)
    assert_same(expected, opened)
    shelf.delete(stored.id)
    shelf.save(opened)
    assert list(tmp_path.iterdir()) == []


def test_an_id_cannot_reach_another_shelf(study, tmp_path):
    Shelf(tmp_path / "theirs").save(study)
    (tmp_path / "mine").mkdir()
    with pytest.raises(OpinionError, match="not stored here"):
        Shelf(tmp_path / "mine").open(f"../theirs/{study.id}")


def test_a_newer_study_says_so(study):
    newer = rewritten(study, "study.json", lambda data: json.dumps(json.loads(data) | {"format_version": 2}))
    with pytest.raises(OpinionError, match="newer version"):
        from_file(newer)


@pytest.mark.parametrize("part", ["study.json", "documents.parquet", "answers.parquet"])
def test_a_damaged_study_says_so(study, part):
    for damaged in (rewritten(study, part, lambda data: data[:-20]), Upload("mine.opinion", to_file(study)[:-500])):
        with pytest.raises(OpinionError, match=r"mine\.opinion is damaged"):
            from_file(damaged)


def test_labels_and_answers_follow_their_sentences_to_new_documents(study):
    reading = study.corpus.reading
    other = study.with_corpus(
        Corpus(Reading(reading.documents[5:].reset_index(drop=True).assign(file="paired"), reading.set_aside)),
        study.settings,
    )
    assert other.is_classified()
    texts = [own.corpus.sentences.at[own.labels[0].row, "text"] for own in (study, other)]
    assert texts[0] == texts[1]


def test_an_earlier_models_answers_are_kept_but_never_mixed_with_new_ones(study):
    study.answers.known = {key: replace(answered, version="earlier") for key, answered in study.answers.known.items()}
    study.finding()
    assert len(study.answers.outdated(study.settings)) == 3
    study.settings = replace(study.settings, topic=opinion.Topic())
    study.finding()
    assert study.answers.outdated(study.settings) == []
