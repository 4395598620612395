"""Banea et al.'s classifier: word weights learnt from English labels carried over to translations."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import numpy as np
import pandas as pd

from opinion.engines.base import Clue, Engine, Explanation, fingerprint, predictions
from opinion.errors import OpinionError
from opinion.labels import NO_POLARITY, TONES
from opinion.paths import shipped
from opinion.projection.features import words_of
from opinion.projection.model import WordWeights
from opinion.projection.user_models import model_names, model_path
from opinion.text.identify import language_name
from opinion.text.words import word_spans

_WEIGHTIEST = 8


class Projected:
    def __init__(self, name: str, paths: Mapping[str, Path]) -> None:
        self.name, self._paths = name, paths

    @property
    def version(self) -> str:
        return fingerprint(*self._paths.values())

    def predict(self, texts: Sequence[str], language: str) -> pd.DataFrame:
        model = self._model(language)
        scores = model.scores(texts)
        subjective = scores[:, 0] > 0
        columns = {"subjective": subjective, "p_subjective": (1 + np.tanh(scores[:, 0] / 2)) / 2}
        if not model.has_tone:
            return predictions(**columns, polarity=np.where(subjective, np.array(None), NO_POLARITY))
        odds = np.exp(scores[:, 1:] - scores[:, 1:].max(1, keepdims=True))
        columns |= {f"p_{tone}": share for tone, share in zip(TONES, odds.T / odds.sum(1), strict=True)}
        return predictions(**columns, polarity=np.where(subjective, np.take(TONES, odds.argmax(1)), NO_POLARITY))

    def explain(self, text: str, language: str) -> Explanation:
        model = self._model(language)
        places: dict[str, tuple[int, int]] = {}
        for start, end in word_spans(text, "zh" if language == "zh" else "en"):
            for word in sorted(words_of(text[start:end], language)):
                places.setdefault(word, (start, end))
        words = sorted(words_of(text, language) & model.rows.keys())
        weights = model.weights[[model.rows[word] for word in words]].astype(float)
        steps = pd.DataFrame({"word": words, "subjectivity": weights[:, 0]})
        score = model.scores([text])[0, 0]
        if model.has_tone and score > 0:
            steps["polarity"] = (weights[:, 1] - weights[:, 3]) / 2
        steps = steps.set_index("word")
        steps = steps.loc[steps.abs().max(axis="columns").sort_values(ascending=False, kind="stable").index]

        pulls = {
            places[word]: pull for word, pull in steps.head(_WEIGHTIEST).iterrows() if word in places and pull.any()
        }
        heaviest = steps.abs().max(axis=None)
        clues = [
            Clue(start, end, _towards(pull), float(pull.abs().max() / heaviest), _note(pull))
            for (start, end), pull in sorted(pulls.items())
        ]
        figures = {
            "Subjectivity score": f"{score:+.2f}, from {model.bias[0]:+.2f} with no words; subjective above 0",
            "Model": model.origin,
        }
        if model.has_tone:
            figures["Polarity"] = "learnt the same way, which goes beyond the paper"
        return Explanation(text, clues, figures, steps.round(2).reset_index())

    def _model(self, language: str) -> WordWeights:
        if language not in self._paths:
            raise OpinionError(
                f"The engine {self.name} reads {', '.join(map(language_name, self._paths))}, "
                f"not {language_name(language)}. Choose another engine, or build a model with "
                f"`opinion project --language {language}`."
            )
        return _read(self._paths[language])


def load() -> Engine:
    return Projected("projected", {path.stem: path for path in sorted(shipped("models", "projected").glob("*.npz"))})


def user_models() -> list[tuple[str, str]]:
    """The name and language of each readable model that `opinion project` has built."""
    models = []
    for name in model_names():
        with suppress(OpinionError):
            models.append((name, _read(model_path(name)).language))
    return models


def load_user_model(name: str) -> Engine:
    path = model_path(name)
    return Projected(f"projected:{name}", {_read(path).language: path})


def _read(path: Path) -> WordWeights:
    try:
        return _read_version(path, path.stat().st_mtime_ns)
    except FileNotFoundError as error:
        raise OpinionError(
            f"There is no model called {path.stem!r}. Build it with `opinion project --name {path.stem}`."
        ) from error


@lru_cache(maxsize=32)
def _read_version(path: Path, modified: int) -> WordWeights:
    return WordWeights.load(path)


def _towards(pull: pd.Series) -> str:
    if pull.abs().idxmax() == "polarity":
        return "positive" if pull["polarity"] > 0 else "negative"
    return "subjective" if pull["subjectivity"] > 0 else "fact"


def _note(pull: pd.Series) -> str:
    return ", ".join(f"{name} {weight:+.2f}" for name, weight in pull.items())
