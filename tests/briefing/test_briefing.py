import io
import zipfile
from dataclasses import replace

import docx
import lxml.html
import pandas as pd
import pytest
from lxml import etree

import opinion
from opinion.output.briefing import briefing_bytes, write_briefing
from opinion.output.briefing.methods import methods, tally
from opinion.settings import Topic
from opinion.study.labels import CORRECTION, OFF_TOPIC, SAMPLE
from opinion.study.sample import sample_study

MARKUP = "<r>=a!B1 </script><b>{{7}} &amp; $x$</r>"
CHART = {"c": "http://schemas.openxmlformats.org/drawingml/2006/chart"}


def sample(**choices):
    study = sample_study()
    study.settings = replace(study.settings, **choices)
    return study


def text_of(finding, format):
    data = briefing_bytes(finding, format)
    if format == "html":
        return lxml.html.fromstring(data).find(".//main").text_content()
    return "\n".join(paragraph.text for paragraph in docx.Document(io.BytesIO(data)).element.xpath("//w:p"))


def word_charts(finding):
    with zipfile.ZipFile(io.BytesIO(briefing_bytes(finding, "docx"))) as parts:
        return [etree.fromstring(parts.read(name)) for name in parts.namelist() if name.startswith("word/charts/chart")]


@pytest.mark.parametrize("format", ["html", "docx"])
@pytest.mark.parametrize(
    "choices",
    [
        {},
        {"topic": Topic()},
        {"sides": ["zh"]},
        {"topic": Topic("levy", expand=False)},
        {"topic": Topic("zzzz", expand=False)},
        {"keep": {"document": ["en-01", "zh-01"]}},
        {"by": "source"},
        {"sides": ["en", "zh"], "engines": {"en": "lexicon", "zh": "lexicon"}},
    ],
    ids=["usual", "no topic", "one side", "empty side", "no match", "one document", "many sides", "no voice"],
)
def test_any_finding_has_its_verdict_counts_and_methods(choices, format):
    finding = sample(**choices).finding()
    text = text_of(finding, format)
    assert finding.verdict in text
    assert finding.corpus.reading.summary() in text
    assert methods(finding) in text
    assert not {"nan", "None", "<NA>"} & set(text.split())


def test_users_text_stays_literal():
    texts = [f"The levy is a wonderful, excellent idea \x02{MARKUP}", "The levy is a terrible, cruel failure."]
    table = pd.DataFrame({"text": texts, "language": "en", "source": f"source {MARKUP}", "party": ["a", "b"]})
    topic = Topic(f"levy, {MARKUP}", expand=False)
    finding = opinion.compare(table, topic=topic, by="party", names={"a": MARKUP, "b": "0\x0107"}, split=False)
    for format in ("html", "docx"):
        text = text_of(finding, format)
        assert f"source {MARKUP}" in text
        assert f"{MARKUP} and 0" in text
    names = word_charts(finding)[0].xpath("//c:cat//c:v/text()", namespaces=CHART)
    assert names[0].startswith("<r>=a!B1 </script>")


def test_word_charts_hold_the_shares_and_their_intervals():
    finding = sample().finding()
    positive = word_charts(finding)[1].find(".//c:ser", CHART)
    shares = [side.shares["positive"] for side in finding.sides]
    values, reaches = (
        [float(value) for value in positive.xpath(f".//c:{part}//c:v/text()", namespaces=CHART)]
        for part in ("val", "plus")
    )
    assert values == pytest.approx([share.estimate for share in shares])
    assert reaches == pytest.approx([share.high - share.estimate for share in shares])


def test_methods_and_counts_follow_the_settings_and_the_review():
    assert "prediction-powered" not in methods(sample().finding())
    study = sample(equal_weight=True, opinions="author", sides=["en", "zh"])
    study.add_labels(OFF_TOPIC, [(study.finding().evidence.index[0], "", "")], "A")
    study.add_labels(SAMPLE, [(row, "fact", "none") for row in study.finding().sample("en")[1][:30]], "A")
    chinese = study.finding().by_side["zh"]
    study.add_labels(CORRECTION, [(chinese.index[chinese["polarity"] == "negative"][0], "fact", "none")], "A")
    finding = study.finding()
    for phrase in (
        "Each document has equal weight",
        "Only the authors' own",
        "marked 1 sentence as off topic",
        "The shares are not corrected for the engine's errors, though a person's label replaces the engine's for 1 ",
    ):
        assert phrase in methods(finding)
    counts = tally(finding)
    left_out = sum(number for name, number in counts.items() if name.startswith("Left out"))
    assert len(finding.corpus.sentences) - left_out == counts["Counted"] == len(finding.evidence)
    study.add_labels(SAMPLE, [(row, "fact", "none") for row in finding.sample("zh")[1][:30]], "A")
    assert "(30 for English and 30 for Chinese)" in methods(study.finding())


def test_writes_by_ending_or_says_why_not(tmp_path):
    finding = sample().finding()
    write_briefing(finding, tmp_path / "a.DOCX")
    assert docx.Document(tmp_path / "a.DOCX").paragraphs[0].style.name == "Title"
    for name in ("a.pdf", "missing/a.html"):
        with pytest.raises(opinion.OpinionError, match=r"a\.(pdf|html)"):
            write_briefing(finding, tmp_path / name)
    assert [path.name for path in tmp_path.iterdir()] == ["a.DOCX"]
