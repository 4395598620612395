"""Ranks variants and thresholds on the dev split, for the default: python -m training.lexicon.tune DATA"""

import argparse
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd

from opinion.engines.lexicon.rules import B1, Scope
from opinion.engines.lexicon.scoring import tally
from opinion.engines.lexicon.user_words import shipped_lexicon
from opinion.labels import NO_POLARITY
from opinion.languages import LANGUAGES
from training.corpus import model_labelled
from training.lexicon.learn import labelled_sentences

# The default must work without the parser extra, and must not call ties negative.
SCOPES = (Scope.ONE_WORD, Scope.TWO_WORDS)
ORIENTATIONS = (None, 0.4, 0.6, 0.8)
DENSITIES = (0.03, 0.04, 0.05, 0.06, 0.08, 0.1, 0.12, 0.15, 0.2, 0.3, 0.5)
STRONG_POLARITIES = (None, 1, 2, 3, 4)
SHARED = ["negation", "orientation", "strong_polarity"]


def macro_f1(truth: np.ndarray, guess: np.ndarray) -> float:
    marks = [(truth == label, guess == label) for label in np.unique(truth)]
    return float(np.mean([2 * (true & guessed).sum() / (true.sum() + guessed.sum()) for true, guessed in marks]))


def scores(data: Path) -> pd.DataFrame:
    """Macro-F1 for subjectivity, and for polarity with "fact" as a fourth class, by setting and language."""
    rows, dev = [], model_labelled(data, "dev")
    for language in LANGUAGES:
        sentences, lexicon = labelled_sentences(dev, language), shipped_lexicon(language)
        truth = sentences["polarity"].to_numpy(dtype=str)
        for negation, orientation in product(SCOPES, ORIENTATIONS):
            reading = replace(B1, negation=negation, orientation=orientation)
            tallies = [tally(text, lexicon, reading) for text in sentences["text"]]
            for density, strong in product(DENSITIES, STRONG_POLARITIES):
                guess = np.array(list(map(replace(reading, density=density, strong_polarity=strong).polarity, tallies)))
                both = macro_f1(truth == NO_POLARITY, guess == NO_POLARITY), macro_f1(truth, guess)
                rows.append((negation.value, str(orientation), str(strong), density, language, *both))
    return pd.DataFrame(rows, columns=[*SHARED, "density", "language", "subjectivity", "polarity"])


def main(data: Path) -> None:
    table = scores(data).eval("mean = (subjectivity + polarity) / 2")
    # Density depends on how much of a language its lexicon covers, so each has its own threshold.
    best = table.loc[table.groupby([*SHARED, "language"])["mean"].idxmax()].set_index(SHARED)
    ranking = best.groupby(SHARED)["mean"].mean().nlargest(5)
    print(ranking.round(4).to_string(), best.loc[ranking.index[:1]].round(3).to_string(), sep="\n\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    main(parser.parse_args().data)
