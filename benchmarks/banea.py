"""Banea et al.'s tables and figures, with substitutes for what cannot be had: python -m benchmarks.banea DATA

Needs Argos packages between English and both Romanian and Spanish. Translations are kept between runs.
"""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.metrics import f1_score, precision_recall_fscore_support

from opinion.engines import get_engine, opinionfinder
from opinion.engines.base import Engine
from opinion.engines.lexicon.importers import read_mpqa_clues
from opinion.engines.opinionfinder.clues import ClueList
from opinion.paths import shipped
from opinion.projection.experiments import annotate, experiment_1, experiment_2, experiment_3, project
from opinion.projection.fitting import fit
from opinion.translation.packages import direction, require_package
from training.corpus import model_labelled, read_tsv
from training.projection.bootstrap import bootstrap
from training.projection.corpora import machine_translated, parallel_news, raw_english, shuffled

Section = dict[str, Any]

_CLASSIFIERS = {"nb": "Naive Bayes", "svm": "SVM"}
_COLUMNS = ["Experiment", "Classifier", "Training sentences", "Accuracy", "Macro-F1", "Paper's F, on its own data"]
# Sentences translated for each experiment. The directions that need flan-t5-base take five times as long.
_SIZES = {("E1", "ro"): 8913, ("E2", "ro"): 4647, ("E3", "ro"): 2000, ("E1", "es"): 1500, ("E2", "es"): 1500}
_DIRECTIONS = [("en", "ro"), ("ro", "en"), ("en", "es"), ("es", "en")]


class Reproduction:
    def __init__(self, data: Path) -> None:
        self.data = data
        self.gold = read_tsv(data / "eval" / "parallel_ntrex.tsv")
        self.truth = (self.gold["voice"] != "fact").to_numpy()
        self.news = parallel_news(data)
        mpqa = shuffled(read_tsv(data / "papers" / "mpqa_train.tsv"))
        self.mpqa = pd.DataFrame({"text": mpqa["text"], "subjective": mpqa["label"] == "subjective", "tone": None})
        self.clues = read_mpqa_clues(data / "papers" / "lexicons" / "mpqa_subjclues" / "subjclueslen1-HLTEMNLP05.tff")
        clues = ClueList.of(self.clues)
        self.rules = opinionfinder.OpinionFinder(clues, None)
        self.coverage = opinionfinder.OpinionFinder(clues, bootstrap(raw_english(data), clues))
        self.news_labels = annotate(self.news["en"].tolist(), self.coverage)

    def corpus(self, experiment: str, language: str, annotator: Engine | None = None) -> pd.DataFrame:
        annotator = annotator or self.coverage
        if experiment == "E1":
            return experiment_1(self.mpqa.head(_SIZES["E1", language]), language, machine_translated)
        if experiment == "E2":
            english = self.news["en"].head(_SIZES["E2", language]).tolist()
            return experiment_2(english, language, machine_translated, annotator)
        if experiment == "E3":
            texts = self.news[language].head(_SIZES["E3", language]).tolist()
            return experiment_3(texts, language, machine_translated, annotator)
        return project(self.news_labels, self.news[language].tolist())

    def scores(self, answers: np.ndarray) -> list[float]:
        return [_percent((answers == self.truth).mean()), _percent(f1_score(self.truth, answers, average="macro"))]

    def trained(self, corpus: pd.DataFrame, language: str, classifier: str) -> list[float]:
        model = fit(corpus.assign(tone=None), language, classifier=classifier)
        return self.scores(model.scores(self.gold[language].tolist())[:, 0] > 0)

    def rows(self, name: str, corpus: pd.DataFrame, language: str, paper: list[float | None]) -> list[list[Any]]:
        return [
            [name, label, len(corpus), *self.trained(corpus, language, classifier), theirs]
            for (classifier, label), theirs in zip(_CLASSIFIERS.items(), paper, strict=True)
        ]

    def table_1(self) -> Section:
        test = read_tsv(self.data / "eval" / "subjective_en_mpqa.tsv")
        texts, truth = [*self.mpqa["text"], *test["text"]], [*self.mpqa["subjective"], *(test["label"] == "subjective")]
        unpublished: list[float | None] = [None] * 3
        systems: list[tuple[str, str, Engine, list[float | None]]] = [
            ("High precision", "MPQA", self.rules, [86.7, 32.6, 47.4]),
            ("High coverage", "MPQA", self.coverage, [79.4, 70.6, 74.7]),
            ("High coverage", "MPQA, imported into the app", opinionfinder.load(clues=self.clues), unpublished),
            ("High precision", "Shipped", opinionfinder.load(high_precision=True), unpublished),
            ("High coverage", "Shipped", opinionfinder.load(), unpublished),
        ]
        rows = []
        for name, clues, engine, paper in systems:
            scores = precision_recall_fscore_support(truth, _subjective(engine, texts), average="binary")[:3]
            rows.append([name, clues, *map(_percent, scores), *paper])
        note = (
            f"Precision, recall and F for subjective sentences, on {len(texts):,} sentences of MPQA 2.0, of which "
            f"{np.mean(truth):.0%} are subjective (the paper: 9,700 and 55%). OpinionFinder itself is replaced by "
            "our annotator in its style, which has no tagger or parser, reads each sentence alone, and is bootstrapped "
            "from the unlabelled English training sentences. Imported clues reuse the shipped classifier's weights."
        )
        return _section(
            "Table 1: OpinionFinder on MPQA",
            note,
            ["Classifier", "Clues", "P", "R", "F", "Paper's P", "Paper's R", "Paper's F"],
            rows,
        )

    def experiments(self, language: str, paper: dict[str, list[float | None]], bound: float) -> list[list[Any]]:
        rows = [row for name in paper for row in self.rows(name, self.corpus(name, language), language, paper[name])]
        english = machine_translated(self.gold[language].tolist(), language, "en")
        baseline = self.scores(np.full(len(self.truth), self.truth.mean() > 0.5))
        return [
            *rows,
            ["Upper bound", "OpinionFinder", None, *self.scores(_subjective(self.coverage, english)), bound],
            ["Baseline", "Commonest label", None, *baseline, 54.16],
        ]

    def table_2(self) -> Section:
        rows = self.experiments("ro", {"E1": [60.91, 66.07], "E2": [63.69, 69.44], "E3": [65.87, 67.86]}, 71.83)
        packages = ", ".join(f"{require_package(*pair).folder.name} ({direction(*pair)})" for pair in _DIRECTIONS)
        margin = 196 * np.sqrt(0.7 * 0.3 / len(self.gold))
        note = (
            "E1 translates MPQA. E2 labels raw English with the high-coverage classifier and the MPQA clues, then "
            "translates it. E3 labels Romanian through its translation. The upper bound translates the test sentences; "
            "a failed translation counts as objective. The paper's P, R and F are equal, so they are accuracy. "
            "The data differ, so compare the order of the rows, not the figures. Substitutes, here and below: for the "
            f"504-sentence gold set, {len(self.gold)} NTREX news sentences with human translations, model-labelled in "
            f"English ({self.truth.mean():.0%} subjective); for SemCor's 11,000 sentences, up to {len(self.news):,} "
            "from MAD-TSC and other NTREX documents, which have human translations too; for Language Weaver and "
            f"Google Translate, greedy decoding with {packages}; for LibSVM, liblinear. Naive Bayes calls a sentence "
            f"subjective above a probability of 0.3. An accuracy here is uncertain by at least {margin:.0f} points "
            "either way."
        )
        return _section("Table 2: Romanian", note, _COLUMNS, rows)

    def table_3(self) -> Section:
        corpus = self.corpus("Parallel", "ro")
        rows = self.rows("Parallel", corpus, "ro", [67.85, None])
        rows += self.rows("Parallel, E3's sentences", corpus.head(_SIZES["E3", "ro"]), "ro", [None, None])
        note = "The high-coverage labels of the English, carried over to its human translation."
        return _section("Table 3: Romanian, from parallel text", note, _COLUMNS, rows)

    def learning_curve(self, figure: int, experiment: str) -> Section:
        corpus = self.corpus(experiment, "ro")
        sizes = [len(corpus) * fifths // 5 for fifths in range(1, 6)]
        rows = [[size, *(self.trained(corpus.head(size), "ro", each)[0] for each in _CLASSIFIERS)] for size in sizes]
        note = (
            "Romanian accuracy as the corpus grows by fifths. The paper's text gives no values for this figure, beyond "
            "about 66% at 6,000 sentences, and SVM ahead of Naive Bayes past 10,000. Our corpus is smaller than either."
        )
        columns = ["Training sentences", *_CLASSIFIERS.values()]
        chart = {"x": columns[0], "y": columns[1:], "y_title": "Accuracy (%)"}
        return _section(f"Figure {figure}: learning curve of {experiment}", note, columns, rows) | {"chart": chart}

    def table_4(self) -> Section:
        rows = self.experiments("es", {"E1": [65.28, 68.85], "E2": [62.50, 62.70]}, 73.41)
        note = "As Table 2, on smaller samples. T5 cannot write í, ñ or ú; a dictionary fills the gaps that it leaves."
        return _section("Table 4: Spanish", note, _COLUMNS, rows)

    def high_precision(self) -> Section:
        rows = [
            row
            for name, language, paper in [("E2, Romanian", "ro", 69.05), ("E2, Spanish", "es", 66.47)]
            for row in self.rows(name, self.corpus("E2", language, self.rules), language, [None, paper])
        ]
        note = (
            "E2 on only the sentences that the high-precision rules decide (the paper: 3,700). The paper does not "
            "name the classifier behind its figures, so they stand beside SVM, its better one."
        )
        return _section("Section 6: high-precision labels", note, _COLUMNS, rows)

    def table_5(self) -> Section:
        rows = self.rows("English", self.corpus("Parallel", "en"), "en", [60.32, 60.32])
        rows += self.rows("Romanian", self.corpus("Parallel", "ro"), "ro", [67.85, 69.84])
        note = "The same training sentences, labels and test sentences, in English and in human translation."
        return _section("Table 5: English against Romanian", note, _COLUMNS, rows)

    def shipped_models(self) -> Section:
        dev, rows = model_labelled(self.data, "dev"), []
        for name, language in [("opinionfinder", "en"), *(("projected", code) for code in ("en", "zh", "ro", "es"))]:
            engine, own = get_engine(name, language), dev[dev[language] != ""]
            answers, truth = engine.predict(own[language].tolist(), language), (own["voice"] != "fact").to_numpy()
            subjective = answers["subjective"].to_numpy(bool)
            both = subjective & truth
            scores = [
                f1_score(truth, subjective, average="macro"),
                f1_score(own["tone"][both], answers["polarity"][both], average="macro"),
                _subjective(engine, self.gold[language].tolist(), language).mean(),
            ]
            rows.append([name, language, len(own), *map(_percent, scores)])
        note = (
            "Not in the paper. Macro-F1 on the model-labelled dev rows; polarity is scored where both the engine and "
            "the label say subjective. The last column is one text in four languages, so its differences are error."
        )
        columns = ["Engine", "Language", "Dev sentences", "Subjectivity", "Polarity", "Called subjective in NTREX (%)"]
        return _section("The shipped engines", note, columns, rows)


def _subjective(engine: Engine, texts: list[str], language: str = "en") -> np.ndarray:
    return engine.predict(texts, language)["subjective"].fillna(False).to_numpy(bool) & (np.array(texts) != "")


def _percent(share: float) -> float:
    return round(100 * float(share), 1)


def _section(title: str, note: str, columns: list[str], rows: list[list[Any]]) -> Section:
    print(f"\n{title}\n{pd.DataFrame(rows, columns=columns).to_string(index=False)}", flush=True)
    return {"title": title, "note": note, "columns": columns, "rows": rows}


def main(data: Path) -> None:
    for pair in _DIRECTIONS:
        require_package(*pair)
    paper = Reproduction(data)
    sections = [
        paper.table_1(),
        paper.table_2(),
        paper.table_3(),
        paper.learning_curve(5, "E2"),
        paper.learning_curve(6, "E3"),
        paper.table_4(),
        paper.high_precision(),
        paper.table_5(),
        paper.shipped_models(),
    ]
    title = "Banea, Mihalcea, Wiebe and Hassan (2008): Multilingual Subjectivity Analysis Using Machine Translation"
    path = shipped("models", "reproduction", "banea.json")
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps({"title": title, "sections": sections}, ensure_ascii=False, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
