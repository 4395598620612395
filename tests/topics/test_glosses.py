import pytest

from opinion.translation.glosses import gloss, gloss_sentence


@pytest.mark.parametrize(
    ("language", "word", "english"),
    [
        ("zh", "氣候", "climate"),
        ("zh", "防洪", "flood control"),
        ("zh", "美国政府", "United States + government"),
        ("ro", "Guvernului", "government"),
        ("ro", "ţărilor", "country"),
        ("ro", "sanatatii", "health"),
        ("es", "dijeron", "say"),
        ("es", "energia", "energy"),
        ("es", "precio del agua", "price water"),
        ("ro", "xqzzt", ""),
        ("zh", "", ""),
    ],
)
def test_gloss(language, word, english):
    assert gloss(word, language) == english


def test_a_sentence_is_glossed_by_its_content_words_as_written():
    assert gloss_sentence("我們的經濟。", "zh") == [("經濟", gloss("经济", "zh"))]
    assert gloss_sentence("Guvernul si apa.", "ro") == [("Guvernul", "government"), ("apa", "water")]


@pytest.mark.parametrize(("language", "text"), [("zh", "非常不公平"), ("ro", "Nu e corect."), ("es", "No es justo.")])
def test_a_negation_is_never_dropped(language, text):
    assert "not" in [english for _, english in gloss_sentence(text, language)]
