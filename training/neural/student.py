"""The shipped network, which learns from the labels, the teacher, and agreement between views of a sentence."""

import random
from dataclasses import replace
from pathlib import Path

from opinion.engines.neural import model_input
from opinion.languages import LANGUAGES
from training.neural.examples import Example, Pool
from training.neural.fit import fit
from training.neural.network import BASE_MODEL, OpinionNetwork
from training.neural.teacher import taught
from training.neural.views import draw_views
from training.neural.vocabulary import full_tokenizer

EXITS = (4, 6, 8, 12)
_UNLABELLED = 12_000
_RATES = (1.2e-4, 8e-5, 4e-5, 0.0)
# How often a pass shows each of a source's sentences, where not once.
_SHOWINGS = {"dynasent": 0.5, "emobank": 0.5, "written": 1.5}


def lessons(teacher: OpinionNetwork, pool: Pool, work: Path) -> Pool:
    """The part of the pool that the student sees, with the teacher's answers."""
    parts = {
        "corpus": pool.corpus,
        "human": [example for example in pool.human if example.versions[0][0] in LANGUAGES],
        "labelled_documents": pool.labelled_documents,
        "unlabelled": pool.unlabelled[:_UNLABELLED],
    }
    return replace(pool, **{name: taught(teacher, part, work) for name, part in parts.items()})


def _one_pass(pool: Pool, number: int, rng: random.Random) -> list[Example]:
    labelled = [*pool.corpus, *pool.human, *pool.written, *pool.labelled_documents]
    shown = [e for e in labelled for _ in range(int(_SHOWINGS.get(e.source, 1) + rng.random()))]
    return shown + pool.unlabelled[number :: len(_RATES) - 1]


def train_student(pool: Pool, work: Path, exits: tuple[int, ...] = EXITS) -> OpinionNetwork:
    network, tokenizer = OpinionNetwork(BASE_MODEL, exits=exits), full_tokenizer()
    for number in range(len(_RATES) - 1):
        rng = random.Random(number)
        # A pair costs twice as much, and helps little before the task itself is learnt.
        pairs = 0.2 if number == 0 else 0.7
        items = [
            draw_views(e, tokenizer, rng, pair=rng.random() < pairs, read=model_input)
            for e in _one_pass(pool, number, rng)
        ]
        fit(network, items, (_RATES[number], _RATES[number + 1]), work / f"student{exits[-1]}_{number + 1}.pt")
    return network
