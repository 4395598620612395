"""`opinion project`: builds a classifier for a language by one of Banea et al.'s experiments."""

import argparse
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from opinion.errors import OpinionError

if TYPE_CHECKING:
    import pandas as pd

_EXPERIMENTS = {
    "1": "labelled English sentences (columns text, label and perhaps polarity), translated by machine",
    "2": "raw English, labelled automatically and translated by machine",
    "3": "raw text in the language, labelled through its machine translation",
    "parallel": "English sentences and their human translations (columns en, the language's code and perhaps label)",
}
_CLASSIFIERS = {"svm": "Linear SVM", "nb": "Naive Bayes"}


def add_parser(subparsers: argparse._SubParsersAction) -> None:
    parser = subparsers.add_parser(
        "project",
        help="build a classifier for a language from English labels",
        description="Builds the engine projected:NAME. After an interruption, the same command carries on.",
    )
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE", help="tables or documents")
    add("--language", required=True, metavar="L", help="its Argos code, such as ro or fr")
    add(
        "--experiment",
        required=True,
        choices=list(_EXPERIMENTS),
        help="what the files hold. " + "; ".join(f"{name}: {files}" for name, files in _EXPERIMENTS.items()),
    )
    add("--name", help="the model's name (default: the language's code)")
    add("--classifier", choices=list(_CLASSIFIERS), default="svm", help="linear SVM (default) or Naive Bayes")
    add("--high-precision", action="store_true", help="label with OpinionFinder's rules, and skip undecided sentences")
    add("--text-column", metavar="C", default="text", help="the column that holds the text (default: text)")
    add("--cache", metavar="FILE", type=Path, help="keep the translations here for later builds")
    add("--replace", action="store_true", help="overwrite a model of that name")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from opinion.projection.fitting import fit
    from opinion.projection.user_models import model_path

    if not re.fullmatch("[a-z]{2,3}", args.language):
        raise OpinionError(f"{args.language!r} is not a language code. Give one such as ro or fr.")
    language = "zh" if args.language == "zt" else args.language
    name = args.name or language
    path = model_path(name)
    if path.exists() and not args.replace:
        raise OpinionError(f"There is already a model called {name!r}. Choose another --name, or add --replace.")

    unfinished = path.with_suffix(".translations")
    corpus = _corpus(args, language, args.cache or unfinished)
    print(f"Training on {len(corpus):,} sentences.", file=sys.stderr)
    origin = f"{_CLASSIFIERS[args.classifier]}, experiment {args.experiment}, {len(corpus):,} sentences"
    model = fit(corpus, language, classifier=args.classifier, origin=origin)
    try:
        model.save(path)
    except OSError as error:
        raise OpinionError(
            f"{path} cannot be written: {error.strerror}. Set OPINION_HOME to another folder."
        ) from error
    unfinished.unlink(missing_ok=True)
    if not model.has_tone:
        print("The model gives no polarity: the corpus has too few sentences of some tone.", file=sys.stderr)
    print(f"Built the engine projected:{name}, in {path}")


def _corpus(args: argparse.Namespace, language: str, cache: Path) -> "pd.DataFrame":
    from opinion.commands.packages import terminal_progress
    from opinion.engines import opinionfinder
    from opinion.projection import experiments, inputs
    from opinion.projection.corpus_translation import translate_corpus

    def translate(texts: Sequence[str], source: str, target: str) -> list[str]:
        if source == target:
            return list(texts)
        with terminal_progress("Translating", "sentences") as progress:
            translations = translate_corpus(texts, source, target, cache=cache, progress=progress)
        if failed := sum(translation.flagged for translation in translations):
            print(f"Left out {failed:,} sentences whose translation failed.", file=sys.stderr)
        return ["" if flagged else text for text, flagged in translations]

    if args.experiment == "1":
        return experiments.experiment_1(inputs.labelled_corpus(args.files, args.text_column), language, translate)
    annotator = opinionfinder.load(high_precision=args.high_precision)
    if args.experiment == "2":
        english = inputs.raw_sentences(args.files, "en", args.text_column)
        return experiments.experiment_2(english, language, translate, annotator)
    if args.experiment == "3":
        texts = inputs.raw_sentences(args.files, language, args.text_column)
        return experiments.experiment_3(texts, language, translate, annotator)
    pairs = inputs.parallel_corpus(args.files, language)
    labelled = pairs if "subjective" in pairs else experiments.annotate(pairs["text"].tolist(), annotator)
    return experiments.project(labelled, pairs["version"].tolist())
