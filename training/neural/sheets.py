"""python -m training.neural.sheets DATA OUT: the unlabelled sentences that the shipped model is least sure of.

Label each by `CODEBOOK.md`, and save `source`, `hash`, `voice` (F, R, A) and `tone` (p, 0, n) in training/data/labels.
"""

import argparse
from pathlib import Path

import numpy as np

from opinion.engines.neural import load
from training.neural.examples import document_examples, human_examples, with_own_labels

# By source, in proportion to what the public labels lack.
WANTED = {
    "voa_zh": 2600,
    "mfa_china_zh": 400,
    "whitehouse_en": 600,
    "un_general_debate_en": 300,
    "europarl_2024_25": 700,
    "parlamint_ro": 500,
    "parlamint_es": 500,
    "polis_comments": 500,
    "emobank": 2400,
    "newssd": 1050,
    "sart": 600,
    "sentimp21": 400,
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("data", type=Path)
parser.add_argument("out", type=Path)
args = parser.parse_args()

engine = load()
pool = with_own_labels([*document_examples(args.data), *human_examples(args.data)])
lines = ["source\thash\ttext"]
for source, wanted in WANTED.items():
    unlabelled = [e for e in pool if e.source == source and len(e.voices) > 1 and e.versions[0][0] != "it"]
    drawn = [unlabelled[row] for row in np.random.default_rng(0).permutation(len(unlabelled))[: 2 * wanted]]
    chances = engine.probabilities([example.versions[0][1] for example in drawn]).reshape(-1, 2, 3)
    for row in np.argsort(chances.max(axis=2).prod(axis=1))[:wanted]:
        lines.append("\t".join([*drawn[row].key, drawn[row].versions[0][1]]))
args.out.write_text("\n".join(lines) + "\n", encoding="utf-8")
