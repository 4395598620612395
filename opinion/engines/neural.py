"""The default engine: one multilingual int8 transformer with a voice head and a tone head."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path

import numpy as np
import onnxruntime
import pandas as pd
from tokenizers import Tokenizer

from opinion.cores import available_cores
from opinion.engines.base import Clue, Explanation, fingerprint, predictions
from opinion.labels import NO_POLARITY, TONES
from opinion.paths import shipped
from opinion.text.folding import fold_for_model
from opinion.text.words import word_spans

WINDOW = 128
MODEL_FILE = "model.onnx"
TOKENIZER_FILE = "tokenizer.json"

_BARE_ROMANIAN = str.maketrans("ăâîșțĂÂÎȘȚ", "aaistAAIST")
_MOST_PROBES = 48
_SMALLEST_EFFECT = 0.1


def model_input(text: str) -> str:
    """Romanian is read without diacritics, since so much of it is typed that way."""
    return fold_for_model(text).translate(_BARE_ROMANIAN)


class NeuralEngine:
    name = "neural"

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        # The graph is written already optimised, and onnxruntime's own fusions slow it down.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        self._session = onnxruntime.InferenceSession(folder / MODEL_FILE, options, providers=["CPUExecutionProvider"])

    @cached_property
    def version(self) -> str:
        return fingerprint(self._folder / MODEL_FILE)

    def predict(self, texts: Sequence[str], language: str) -> pd.DataFrame:
        fact, reported, author, *tones = self.probabilities(texts).T
        p_subjective = (1 - fact).round(4)
        subjective = p_subjective > 0.5
        return predictions(
            subjective=subjective,
            voice=np.where(subjective, np.where(author > reported, "author", "reported"), "fact"),
            polarity=np.where(subjective, np.array(TONES)[np.argmax(tones, axis=0)], NO_POLARITY),
            p_subjective=p_subjective,
            p_author=author.round(4),
            **{f"p_{tone}": chance.round(4) for tone, chance in zip(TONES, tones, strict=True)},
        )

    def explain(self, text: str, language: str) -> Explanation:
        """How the answer moves when each word, or each run of words in a long text, is left out."""
        words = word_spans(text, language)
        step = -(-len(words) // _MOST_PROBES) or 1
        spans = [(words[first][0], words[first : first + step][-1][1]) for first in range(0, len(words), step)]
        chances = self.probabilities([text, *(text[:start] + text[end:] for start, end in spans)])
        fact, _, _, positive, _, negative = chances.clip(1e-6, 1 - 1e-6).T
        # In log-odds, since no one word moves a probability that is already near 1.
        factual, leaning = np.log(fact / (1 - fact)), np.log(positive / negative) * (1 - fact[0])
        clues = []
        for (start, end), plain, lean in zip(spans, factual[0] - factual[1:], leaning[0] - leaning[1:], strict=True):
            effects = {"positive": lean, "negative": -lean, "subjective": -plain, "fact": plain}
            towards = max(effects, key=lambda label: effects[label])
            clues.append((start, end, towards, float(effects[towards])))
        largest = max((effect for *_, effect in clues), default=0.0)
        return Explanation(
            text,
            [
                Clue(start, end, towards, effect / largest, f"{np.exp(effect):.1f} times the odds of {towards}")
                for start, end, towards, effect in clues
                if effect >= max(_SMALLEST_EFFECT, largest / 5)
            ],
            {
                "Subjective": f"{1 - fact[0]:.0%}",
                "Tone": ", ".join(f"{chance:.0%} {tone}" for tone, chance in zip(TONES, chances[0, 3:], strict=True)),
            },
        )

    def probabilities(self, texts: Sequence[str]) -> np.ndarray:
        """The three voice and three tone probabilities of each text, as (texts, 6)."""
        distinct = list(dict.fromkeys(texts))
        with ThreadPoolExecutor(available_cores()) as workers:
            answers = dict(zip(distinct, workers.map(self._read, distinct), strict=True))
        return np.array([answers[text] for text in texts], dtype=np.float64).reshape(-1, 6)

    def _read(self, text: str) -> np.ndarray:
        # One unpadded sentence a call: int8 activations are scaled over the call, so neighbours would move the answer.
        ids = self._tokenizer.encode(model_input(text)).ids
        if len(ids) <= WINDOW:
            return self._run(ids)
        pieces = np.array_split(ids[1:-1], -(-(len(ids) - 2) // (WINDOW - 2)))
        return np.mean([self._run([ids[0], *piece, ids[-1]]) for piece in pieces], axis=0)

    def _run(self, ids: Sequence[int]) -> np.ndarray:
        return self._session.run(None, {"ids": np.array([ids], dtype=np.int64)})[0].ravel()


def load() -> NeuralEngine:
    return NeuralEngine(shipped("models", "neural"))
