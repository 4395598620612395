import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from opinion.languages import LANGUAGES
from opinion.text.sentences import split_sentences

CASES = [json.loads(line) for line in (Path(__file__).parents[1] / "data/splitting.jsonl").read_bytes().splitlines()]


def texts(text, language):
    return [text[start:end] for start, end, _ in split_sentences(text, language)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"][:20])
def test_reported_cases(case):
    assert texts(case["text"], case["language"]) == case["sentences"]


@pytest.mark.parametrize(
    ("language", "marked"),
    [
        ("en", "He lives in the U.S. |The Senate does not."),
        ("en", "J. A. Smith met Joseph R. Biden, Jr. on Jan. 5. |They agreed."),
        ("en", '"Why?" he asked. |Nobody knew.'),
        ("en", "I said no. |She said yes."),
        ("en", "it is too high. |nobody can pay! |why now"),
        ("en", "1. Cut the fee.\n|2. Add buses."),
        ("en", "A heading\n|The plan was put to the\nCouncil on a wet Monday and then\nrejected."),
        ("en", "the tax is unfair\n|the buses are great\n|the mayor lies"),
        ("en", "Who will guard its borders?|Our duty is clear. |It is bad. |i hate it."),
        ("en", "They will pay the price of\n\ndefeating it. |Acme Inc. agreed."),
        ("zh", "政策很好.|但是执行很差.|他说：“不行。 ”|大家都笑了。"),
        ("en", "See example.org/a.b for more. |Thanks."),
        ("en", "We meet at 5 p.m. on Monday. |Come."),
        ("es", "Los EE. UU. y la Sra. Gil firmaron. |¡Qué bien!"),
        ("es", "Dijo: «Es caro. |No sirve». |Luego calló."),
        ("ro", "Dna. Pop locuiește pe str. Lungă nr. 5. |E departe."),
        ("zh", "太贵了!|谁付得起?|没人。"),
        ("zh", '他说:"不行。"|大家都笑了。'),
        ("zh", "「這不公平！」議員說。|會議結束。"),
    ],
)
def test_boundaries(language, marked):
    assert texts(marked.replace("|", ""), language) == [part.strip() for part in marked.split("|")]


@pytest.mark.parametrize(
    ("language", "text", "quoted"),
    [
        *((case["language"], case["text"], [True] * 3) for case in CASES[-3:]),
        ("en", 'She said: "It is bad. It is late." I agree. It is a "plan" in name.', [True, True, False, False]),
        ("en", 'The 5" pipe burst. It is a disgrace. The 6" one held.', [False] * 3),
        ("en", 'A "stray mark. It is a disgrace.\nShe said "no" to it.', [False] * 3),
        ("en", "He said: “It is bad. It is late.\n“It is dear. It must go.” So.", [True] * 4 + [False]),
        ("en", '"All of this was pasted. It is mine."', [False, False]),
    ],
)
def test_running_quotations(language, text, quoted):
    assert [sentence.quoted for sentence in split_sentences(text, language)] == quoted


@given(
    st.text(st.sampled_from(list('aB 1.!?。…\n\r\t"“”「」«»)说,-')) | st.characters()), st.sampled_from(list(LANGUAGES))
)
def test_splitting_loses_no_character(text, language):
    found = texts(text, language)
    assert "".join("".join(found).split()) == "".join(text.split())
    assert all(sentence and sentence == sentence.strip() for sentence in found)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"][:20])
def test_a_repeated_document_splits_as_it_does_once(case):
    assert texts(" ".join([case["text"]] * 20), case["language"]) == case["sentences"] * 20
