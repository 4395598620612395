"""Builds `lexicons/clues`, `models/opinionfinder` and `models/projected`: python -m training.projection.build DATA

Needs Argos packages from English to Romanian and to Spanish.
"""

import json
import sys
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import pandas as pd

from opinion.engines.opinionfinder import CLUES, COVERAGE
from opinion.engines.opinionfinder.clues import ClueList
from opinion.labels import TONES
from opinion.paths import shipped
from opinion.projection.experiments import experiment_1, project
from opinion.projection.fitting import fit
from training.corpus import model_labelled
from training.projection.bootstrap import bootstrap
from training.projection.clues import learn_clues
from training.projection.corpora import as_corpus, english_only, machine_translated, raw_english

_FOLDS = 4
# Every sentence that lacks a Romanian version, and a sample for Spanish, whose model takes five times as long.
_MACHINE_TRANSLATIONS = {"ro": 6100, "es": 2000}


def build_opinionfinder(data: Path) -> None:
    learn_clues(data).to_csv(CLUES, sep="\t", index=False, lineterminator="\n")
    coverage = bootstrap(raw_english(data), ClueList.read(CLUES))
    COVERAGE.write_text(json.dumps(asdict(coverage), indent=0) + "\n")


def build_projected(data: Path) -> None:
    """Only labels that were given in English are used, so that every model is a projection of the same judgements."""
    rows = model_labelled(data, "train").query("en != ''")
    rows = rows.assign(zh=rows["zh"].where(rows["zh"] != "", rows["zh_tw"]))
    # Each source is cut into runs of rows, so that a document's sentences share a fold.
    sources = rows.groupby("source")
    folds = sources.cumcount() * _FOLDS // sources["en"].transform("size")
    english = pd.DataFrame()
    for language in ("en", "zh", "ro", "es"):
        by_people = project(as_corpus(rows), rows[language])
        corpus = by_people
        origin = f"{len(corpus):,} " + ("English sentences" if language == "en" else "human translations")
        if limit := _MACHINE_TRANSLATIONS.get(language):
            by_machine = experiment_1(as_corpus(english_only(data, language).head(limit)), language, machine_translated)
            corpus = pd.concat([by_people, by_machine.set_axis(-1 - np.arange(len(by_machine)))])
            origin += f" and {len(by_machine):,} machine translations"
        model = fit(corpus, language, origin=f"Linear SVM on {origin}, model-labelled")
        scores = pd.concat(
            pd.DataFrame(fit(corpus.drop(held.index), language).scores(held["text"].tolist()), held.index)
            for _, held in by_people.groupby(folds)
        )
        if language == "en":
            english = scores
        else:
            model = replace(model, bias=model.bias + _parity_shift(scores, english.loc[scores.index]))
        model.save(shipped("models", "projected", f"{language}.npz"))


def _parity_shift(scores: pd.DataFrame, english: pd.DataFrame) -> np.ndarray:
    """The change of bias after which held-out translations get the same shares as their English originals.

    Each corpus has its own mix of opinion and fact, which would otherwise show as a gap between languages.
    """
    own, wanted = scores.to_numpy(), english.to_numpy()
    shift = np.zeros(own.shape[1])
    shift[0] = -np.quantile(own[:, 0], (wanted[:, 0] <= 0).mean())
    for _ in range(200):
        shift[1:] += _tone_shares(wanted) - _tone_shares(own + shift)
    return shift


def _tone_shares(scores: np.ndarray) -> np.ndarray:
    return np.bincount(scores[scores[:, 0] > 0, 1:].argmax(1), minlength=len(TONES)) / len(scores)


def main(data: Path) -> None:
    build_opinionfinder(data)
    build_projected(data)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
