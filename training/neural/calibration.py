"""Fits each exit's temperatures, and the confidence at which a sentence may leave early, on the dev split."""

import logging
from pathlib import Path

import numpy as np
import torch
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax, softmax
from sklearn.metrics import f1_score

from opinion.engines.neural import model_input
from opinion.labels import TONES, VOICES
from training.neural.examples import corpus_examples
from training.neural.fit import logits_of
from training.neural.network import EARLIEST_EXIT, OpinionNetwork
from training.neural.views import Views, token_ids
from training.neural.vocabulary import full_tokenizer

# Leaving early may change this share of the labels that the whole network gives.
_LABELS_CHANGED = 0.005

log = logging.getLogger(__name__)


def _temperature(logits: np.ndarray, truth: np.ndarray) -> float:
    def loss(temperature: float) -> float:
        return -float(log_softmax(logits / temperature, axis=1)[np.arange(len(truth)), truth].mean())

    return float(minimize_scalar(loss, bounds=(0.3, 5), method="bounded").x)


def calibrate(network: OpinionNetwork, data: Path) -> float:
    """Divides the heads by their temperatures, and returns the confidence for leaving early."""
    tokenizer = full_tokenizer()
    items = [
        Views(e, [token_ids(tokenizer, model_input(text))])
        for e in corpus_examples(data, "dev")
        for _, text in e.versions
    ]
    truth = np.array([[VOICES.index(item.example.voices[0]), TONES.index(item.example.tones[0])] for item in items])
    logits = logits_of(network, items)
    for stage, head in enumerate(network.heads):
        temperatures = np.array([_temperature(logits[:, stage, part], truth[:, part]) for part in range(2)])
        logits[:, stage] /= temperatures[:, None]
        scale = torch.tensor(temperatures.repeat(3), dtype=torch.float32)
        head.weight.data /= scale[:, None]
        head.bias.data /= scale

    chances, rows = softmax(logits, axis=-1), np.arange(len(items))
    answers, confidence = chances.argmax(-1), chances.max(-1).min(-1)
    confidence[:, np.array(network.exits) < EARLIEST_EXIT] = 0
    confidence[:, -1] = np.inf
    for sure in np.arange(0.5, 1, 0.025):
        stages = (confidence > sure).argmax(axis=1)
        given = answers[rows, stages]
        changed = (given != answers[:, -1]).mean()
        f1 = [f1_score(truth[:, part], given[:, part], average="macro") for part in range(2)]
        layers = np.array(network.exits)[stages].mean()
        log.info("sure %.3f: %.1f layers, %.3f changed, voice %.3f, tone %.3f", sure, layers, changed, *f1)
        if changed <= _LABELS_CHANGED:
            return float(sure)
    return 1.0
