"""A network four times the student's cost, whose answers on labelled and unlabelled text the student learns."""

import random
import zlib
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.special import softmax

from opinion.text.folding import fold_for_model
from training.neural.examples import Example, Pool, corpus_examples, human_examples, is_labelled
from training.neural.fit import fit, logits_of
from training.neural.network import TEACHER_BASE, OpinionNetwork
from training.neural.views import Views, draw_views, token_ids
from training.neural.vocabulary import full_tokenizer


def _pass(network: OpinionNetwork, examples: list[Example], rates: tuple[float, float], checkpoint: Path) -> None:
    tokenizer, rng = full_tokenizer(), random.Random(checkpoint.stem)
    fit(network, [draw_views(example, tokenizer, rng, pair=False) for example in examples], rates, checkpoint)


def first_pass(data: Path, work: Path) -> OpinionNetwork:
    """On public labels alone."""
    network = OpinionNetwork(TEACHER_BASE, exits=[12], frozen_layers=3)
    examples = [*corpus_examples(data, "train"), *filter(is_labelled, human_examples(data))]
    _pass(network, examples, (5e-5, 3e-5), work / "teacher1.pt")
    return network


def second_pass(network: OpinionNetwork, pool: Pool, work: Path) -> None:
    """On the project's own labels and sentences, with some of the public ones again."""
    rng = random.Random(0)
    again = [example for example in pool.corpus if rng.random() < 0.55]
    again += [
        e
        for e in pool.human
        if is_labelled(e)
        and (e.source != "dynasent" or rng.random() < 0.4)
        and (e.source != "emobank" or len(e.voices) == 1)
    ]
    translated = [example for example in pool.written if len(example.versions) > 1]
    _pass(network, [*again, *pool.labelled_documents, *pool.written, *translated], (3e-5, 0), work / "teacher2.pt")


def taught(network: OpinionNetwork, examples: list[Example], work: Path) -> list[Example]:
    """The examples with the teacher's answers. A translated one is read once, so that all its versions share them."""
    cache = work / f"taught_{zlib.crc32(repr([example.key for example in examples]).encode()):08x}.npy"
    if not cache.exists():
        tokenizer = full_tokenizer()
        items = [Views(e, [token_ids(tokenizer, fold_for_model(e.versions[0][1]))]) for e in examples]
        np.save(cache, softmax(logits_of(network, items)[:, -1], axis=-1).reshape(-1, 6))
    answers = np.load(cache).tolist()
    return [replace(example, taught=tuple(answer)) for example, answer in zip(examples, answers, strict=True)]
