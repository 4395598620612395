"""Writes `lexicons/{language}.tsv`: python -m training.lexicon.build DATA"""

import argparse
from collections import Counter
from pathlib import Path

import pandas as pd

from opinion.engines.lexicon.categories import CLEAR_WORDS, Category, Words, flattened
from opinion.engines.lexicon.matching import Lexicon
from opinion.engines.lexicon.orientation import Tendencies, negations_of
from opinion.engines.lexicon.spelling import headword
from opinion.engines.lexicon.tables import read_rows, table_path
from opinion.engines.lexicon.user_words import expanded
from opinion.languages import LANGUAGES
from opinion.text.words import lemma
from training.corpus import model_labelled
from training.lexicon import translate
from training.lexicon.learn import common_words, labelled_sentences, learn

# Words by origin. A later layer overrides an earlier one.
Layers = dict[str, Words]
# The languages of NTUSD, HowNet and the MPQA clues.
IMPORTABLE = ("en", "zh")


def read_words(folder: str, language: str) -> Words:
    return {word: Category(kind) for word, kind in read_rows(Path(__file__).parent / folder / f"{language}.tsv")}


def translated(language: str, english: Words, read: Words, rows: pd.DataFrame) -> Layers:
    if language == "en":
        return {"vader": translate.vader()}
    if language == "zh":
        direct = translate.through_cedict(english)
        tendencies = Tendencies(direct | read, negations_of(read))
        return {
            "idiom": translate.idioms(read, tendencies),
            "cedict gloss": translate.through_glosses(english, tendencies),
            "cedict": direct,
        }
    return {
        "cognate": translate.through_cognates(english, language),
        "aligned": translate.through_alignment(english, rows, language),
    }


def build(language: str, english: Words, rows: pd.DataFrame) -> Layers:
    checked = {"written": read_words("written", language), "checked": read_words("pruning", language)}
    read = flattened(checked)

    def unread(words: Words) -> Words:
        # An inflected form is left out, so that it falls to the entry that was checked.
        spelt = {headword(word, language): category for word, category in words.items()}
        return {word: category for word, category in spelt.items() if lemma(word, language) not in read}

    layers = {origin: unread(words) for origin, words in translated(language, english, read, rows).items()}
    sentences = labelled_sentences(rows, language)
    layers |= {"learnt": unread(learn(sentences, Lexicon(language, flattened(layers) | read)))} | checked
    if language in IMPORTABLE:
        return {"common": unread(common_words(sentences, expanded(language, flattened(layers))))} | layers
    return layers


def main(data: Path) -> None:
    rows = model_labelled(data, "train")
    english: Words = {}
    for language in LANGUAGES:
        layers = build(language, english, rows)
        if language == "en":
            # VADER's mild words translate into everyday ones, unless reading has confirmed them.
            clear = {word: kind for word, kind in layers["vader"].items() if kind in CLEAR_WORDS}
            english = flattened(layers | {"vader": clear})
        table = {word: (category, origin) for origin, words in layers.items() for word, category in words.items()}
        lines = [f"{word}\t{category}\t{origin}\n" for word, (category, origin) in sorted(table.items())]
        table_path(language).write_text("word\tcategory\torigin\n" + "".join(lines), encoding="utf-8", newline="\n")
        print(language, len(table), dict(Counter(origin for _, origin in table.values())))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    main(parser.parse_args().data)
