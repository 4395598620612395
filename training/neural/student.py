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


def _last_pass(pool: Pool, rng: random.Random) -> list[Example]:
    """Mostly what is slowest to learn: the written minimal pairs, and agreement between translations."""

    def showings(example: Example) -> float:
        if len(example.versions) == 1:
            return {"written": 1.5, "sart": 0.6, "newssd": 1}.get(example.source, 0.25)
        return 5 if example.source == "written" else 1.5 if "zh" in dict(example.versions) else 1

    labelled = [*pool.corpus, *pool.human, *pool.written, *pool.labelled_documents]
    return [example for example in labelled for _ in range(int(showings(example) + rng.random()))]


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

    before = {name: weights.clone() for name, weights in network.state_dict().items()}
    rng = random.Random(len(_RATES))
    items = [draw_views(e, tokenizer, rng, pair=True, read=model_input) for e in _last_pass(pool, rng)]
    fit(network, items, (6e-5, 0.0), work / f"student{exits[-1]}_last.pt", consistency=2.0)
    # Halfway back keeps what the last pass taught, and undoes what it forgot.
    network.load_state_dict({name: (weights + before[name]) / 2 for name, weights in network.state_dict().items()})
    return network
