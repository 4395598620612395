import random

import pandas as pd
import pytest

from opinion.analysis.copies import find_copies


def story(seed, language="en", words=150):
    generator = random.Random(seed)
    letters, length, space = (
        ("abcdefghilmnoprstu", 5, " ") if language == "en" else ([*map(chr, range(0x4E00, 0x5200))], 2, "")
    )
    return space.join("".join(generator.choices(letters, k=length)) for _ in range(words))


def groups(texts, language="en"):
    documents = pd.DataFrame({"text": texts, "language": language}, index=range(9, 9 + len(texts)), dtype="str")
    found = find_copies(documents)
    assert found.index.equals(documents.index)
    return found.fillna(0).tolist()


@pytest.mark.parametrize("language", ["en", "zh"])
def test_exact_and_near_copies_share_a_number(language):
    wire, other = story(1, language), story(2, language)
    edited = f"(Agency) {wire[:100].upper()} new words, {wire[110:]} Reporting by staff."
    assert groups([wire, other, edited, wire, story(3, language), other], language) == [1, 2, 1, 1, 0, 2]


def test_short_answers_all_count():
    assert groups(["I strongly oppose this plan, because the fee is far too high."] * 3) == [0, 0, 0]


def test_shared_boilerplate_does_not_make_copies():
    assert not any(groups([story(0, words=75) + story(seed, words=75) for seed in range(1, 200)]))


def test_copies_are_in_one_language():
    assert groups([story(1)] * 2, ["en", "ro"]) == [0, 0]


def test_no_documents():
    assert groups([]) == []
