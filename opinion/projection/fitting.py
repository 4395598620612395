"""Trains the paper's two classifiers on a projected corpus."""

from typing import Any

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.naive_bayes import MultinomialNB
from sklearn.svm import LinearSVC

from opinion.errors import OpinionError
from opinion.labels import TONES
from opinion.projection.features import stop_words, words_of
from opinion.projection.model import WordWeights

FEWEST_EXAMPLES = 10
# The paper's "threshold of 0.3", read as the probability above which a sentence is subjective.
_BAYES_THRESHOLD = 0.3
# Good and bad news blur the words of praise and blame, so they teach polarity only where opinions are fewer than this.
_ENOUGH_OPINIONS = 2000
_SVM_COSTS = (0.01, 0.03, 0.1, 0.3, 1.0)

# Weights of shape (words, classes) and a bias of shape (classes,), which give logits.
Linear = tuple[np.ndarray, np.ndarray]


def fit(corpus: pd.DataFrame, language: str, *, classifier: str = "svm", origin: str = "") -> WordWeights:
    """`corpus` has `text`, `subjective` and `tone`. Polarity is learnt only if each tone has enough examples."""
    subjective = corpus["subjective"].to_numpy(bool)
    require_both_classes(subjective)
    vectorizer = CountVectorizer(analyzer=lambda text: words_of(text, language), binary=True, min_df=2)
    try:
        counts = vectorizer.fit_transform(corpus["text"]).sorted_indices()
    except ValueError as error:
        raise OpinionError("No word occurs twice in the corpus. Give more text, and check its column.") from error
    words = vectorizer.get_feature_names_out()
    content = ~np.isin(words, list(stop_words(language)))
    if not content.any():
        raise OpinionError("Only stop words occur twice in the corpus. Give more text, and check its column.")

    learn = {"svm": _svm, "nb": _naive_bayes}[classifier]
    by_class, biases = learn(counts[:, content], subjective)
    weights = np.zeros((len(words), 1))
    weights[content, 0] = by_class[:, 1] - by_class[:, 0]
    threshold = _BAYES_THRESHOLD if classifier == "nb" else 0.5
    bias = np.array([biases[1] - biases[0] - np.log(threshold / (1 - threshold))])

    tones = pd.Index(TONES).get_indexer(corpus["tone"])
    known = tones >= 0
    if (known & subjective).sum() >= _ENOUGH_OPINIONS:
        known &= subjective
    if np.bincount(tones[known], minlength=len(TONES)).min() >= FEWEST_EXAMPLES:
        # Stop words stay in here, since "not" is one. Unbalanced, the rare positive tone would hardly ever be given.
        by_class, biases = learn(counts[known], tones[known], balanced=True)
        weights, bias = np.hstack([weights, by_class - by_class.mean(1, keepdims=True)]), np.r_[bias, biases]
    return WordWeights(language, origin, words.tolist(), weights.astype(np.float16), bias)


def require_both_classes(subjective: np.ndarray) -> None:
    counts = np.bincount(subjective, minlength=2)
    if counts.min() < FEWEST_EXAMPLES:
        raise OpinionError(
            f"The corpus has {counts[1]} subjective and {counts[0]} objective sentences that can be used. "
            f"Give at least {FEWEST_EXAMPLES} of each; a useful classifier needs thousands."
        )


def _naive_bayes(counts: Any, labels: np.ndarray, *, balanced: bool = False) -> Linear:
    model = MultinomialNB(fit_prior=not balanced).fit(counts, labels)
    return model.feature_log_prob_.T, model.class_log_prior_


def _svm(counts: Any, labels: np.ndarray, *, balanced: bool = False) -> Linear:
    """Cross-validation picks the cost, and scales the margins to logits (Platt's method)."""
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    class_weight = "balanced" if balanced else None
    trials = []
    for cost in _SVM_COSTS:
        svm = LinearSVC(C=cost, class_weight=class_weight, random_state=0)
        margins = cross_val_predict(svm, counts, labels, cv=folds, method="decision_function").reshape(len(labels), -1)
        scaling = LogisticRegression(class_weight=class_weight).fit(margins, labels)
        trials.append((f1_score(labels, scaling.predict(margins), average="macro"), svm, scaling))
    _, svm, scaling = max(trials, key=lambda trial: trial[0])
    svm.fit(counts, labels)
    weights, bias = svm.coef_.T @ scaling.coef_.T, scaling.coef_ @ svm.intercept_ + scaling.intercept_
    # For two classes scikit-learn leaves out the first, whose logit is zero.
    return (np.pad(weights, [(0, 0), (1, 0)]), np.r_[0, bias]) if len(bias) == 1 else (weights, bias)
