import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB

from opinion.errors import OpinionError
from opinion.projection.features import stop_words, words_of
from opinion.projection.fitting import fit
from opinion.projection.model import WordWeights


@pytest.mark.parametrize(
    ("text", "language", "words"),
    [
        ("Ruşine, RUȘINE: 25 de țări!", "ro", {"rusine", "de", "tari"}),
        ("¿Qué año?", "es", {"que", "ano"}),
        ("這項政策 2024", "zh", {"这项", "政策"}),
        ("Это закон", "ru", {"это", "закон"}),
    ],
)
def test_words_lose_diacritics_and_numbers(text, language, words):
    assert words_of(text, language) == words


@given(st.text(st.characters(codec="ascii")))
def test_ascii_text_gives_the_same_words_as_any_other(text):
    assert words_of(text, "en") | {"ж"} == words_of(f"{text} ж", "en")


def test_the_table_is_scikit_learns_naive_bayes_at_the_papers_threshold(corpus):
    vectorizer = CountVectorizer(analyzer=lambda text: words_of(text, "en") - stop_words("en"), binary=True, min_df=2)
    bayes = MultinomialNB().fit(vectorizer.fit_transform(corpus["text"]), corpus["subjective"])
    texts = ["The bad law has pages.", "A mistake, a mistake, was published in March.", "Unknown"]
    chance = bayes.predict_proba(vectorizer.transform(texts))[:, 1]
    expected = np.log(chance / (1 - chance)) - np.log(0.3 / 0.7)
    assert fit(corpus, "en", classifier="nb").scores(texts)[:, 0] == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize("classifier", ["svm", "nb"])
def test_both_classifiers_learn_and_survive_saving(corpus, classifier, tmp_path):
    fit(corpus, "en", classifier=classifier).save(tmp_path / "model.npz")
    good, bad, fact = WordWeights.load(tmp_path / "model.npz").scores(
        ["Excellent success", "Bad mistake", "Published in March"]
    )
    assert good[0] > 0 and bad[0] > 0 > fact[0]
    assert (good[1:].argmax(), bad[1:].argmax()) == (0, 2)


def test_one_class_is_refused(corpus):
    with pytest.raises(OpinionError, match="30 subjective and 0 objective"):
        fit(corpus[corpus["subjective"]], "en")
