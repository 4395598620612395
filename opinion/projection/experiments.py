"""The paper's ways to a labelled corpus in a new language. A corpus has `text`, `subjective` and `tone`."""

from collections.abc import Callable, Sequence

import pandas as pd

from opinion.engines.base import Engine
from opinion.projection.fitting import require_both_classes

# From texts, source and target to one translation a text, which is empty where it is no evidence.
Translate = Callable[[Sequence[str], str, str], list[str]]


def annotate(english: Sequence[str], annotator: Engine) -> pd.DataFrame:
    """Automatic labels. `subjective` is missing where the annotator is undecided or the text is empty."""
    answers = annotator.predict(english, "en")
    corpus = pd.DataFrame({"text": list(english), "subjective": answers["subjective"], "tone": answers["polarity"]})
    return corpus.assign(subjective=corpus["subjective"].mask(corpus["text"] == ""))


def project(corpus: pd.DataFrame, versions: Sequence[str]) -> pd.DataFrame:
    """Each row's labels on its version in another language, without the rows that lack either."""
    projected = corpus.assign(text=list(versions))
    return projected[(projected["text"] != "") & projected["subjective"].notna()]


def experiment_1(labelled: pd.DataFrame, language: str, translate: Translate) -> pd.DataFrame:
    """Translate a labelled English corpus."""
    decided = labelled.dropna(subset="subjective")
    # Before the wait for the translations, not after it.
    require_both_classes(decided["subjective"].to_numpy(bool))
    return project(decided, translate(decided["text"].tolist(), "en", language))


def experiment_2(english: Sequence[str], language: str, translate: Translate, annotator: Engine) -> pd.DataFrame:
    """Label raw English automatically, then translate it."""
    return experiment_1(annotate(english, annotator), language, translate)


def experiment_3(texts: Sequence[str], language: str, translate: Translate, annotator: Engine) -> pd.DataFrame:
    """Translate raw text into English, label that, and project the labels back."""
    return project(annotate(translate(texts, language, "en"), annotator), texts)
