"""Builds models/terms: `python -m training.terms DATA CACHE`, where CACHE is a folder that keeps the word vectors."""

import argparse
from collections import Counter
from pathlib import Path

import pandas as pd

from opinion.analysis.terms.spelling import common_start
from opinion.languages import LANGUAGES
from opinion.paths import shipped
from opinion.text.folding import fold_for_matching
from opinion.translation.glosses import senses
from training.corpus import model_labelled, read_tsv
from training.terms.alignment import lemmas
from training.terms.pairs import KEY, Words, neighbours, scored_pairs
from training.terms.vectors import sentences, vectors, vocabulary

LEAST_SCORE = 0.04
LEAST_GLOSS_SCORE = 0.1
GLOSSARY_SCORE = 0.4
BEFORE_NOUNS = {"the", "a", "an", "of", "our", "their", "its", "on", "for", "in"}


def parallel_text(data: Path, language: str) -> pd.DataFrame:
    rows = model_labelled(data, "train")
    foreign = rows["zh"].where(rows["zh"] != "", rows["zh_tw"]) if language == "zh" else rows[language]
    return rows.assign(foreign=foreign).query("en != '' and foreign != ''")


def english_pairs(english: Words) -> pd.DataFrame:
    """Near words of one family, such as "Ukraine" and "Ukrainian", score high. Other near words are only offered."""
    rows = neighbours(english, english, 10).query("word != english and cosine > 0.7")
    family = [
        len(common_start(pair)) >= max(5, min(map(len, pair)) - 3) and cosine > 0.78
        for *pair, cosine in rows.itertuples(index=False)
    ]
    rows = rows.rename(columns={"word": "english", "english": "word"})
    return rows.assign(score=rows.pop("cosine") * [0.7 if related else 0.12 for related in family])


def nouns(text: list[list[str]]) -> set[str]:
    """English words that often stand alone after an article or a preposition."""
    function_words = LANGUAGES["en"].function_words
    counts = Counter(word for words in text for word in words)
    alone = Counter(
        word
        for words in text
        for before, word, after in zip(words, words[1:], [*words[2:], "the"], strict=False)
        if before in BEFORE_NOUNS and after in function_words
    )
    return {word for word, count in alone.items() if count >= 0.1 * counts[word]}


def glosses(pairs: pd.DataFrame, language: str) -> pd.Series:
    """Each word's likeliest English word, or for Chinese its likeliest sense in the dictionary."""
    likely = pairs[pairs["score"] >= LEAST_GLOSS_SCORE].sort_values("score", ascending=False, kind="stable")
    ranked = likely.groupby("word")["english"].agg(list)
    if language != "zh":
        return ranked.str[0]

    def best_sense(word: str, english: list[str]) -> str:
        own = sorted(senses(word), key=lambda sense: " " in sense)
        return next((sense for wanted in english for sense in own if wanted in lemmas(sense, "en")), "")

    return pd.Series({word: best_sense(str(word), english) for word, english in ranked.items()})


def glossary(language: str) -> pd.Series:
    """Model-written glosses of common words that the other routes miss or get wrong."""
    rows = read_tsv(Path(__file__).with_name("glossary.tsv"))
    return rows[rows["language"] == language].set_index("word")["gloss"]


def glossary_pairs(written: pd.Series) -> pd.DataFrame:
    """Its one-word glosses as pairs. A lone Chinese character is too loose a term."""
    rows = written.str.lower().rename("english").reset_index().assign(score=GLOSSARY_SCORE)
    return rows[rows["english"].str.isalpha() & (rows["word"].str.len() > 1)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("cache", type=Path)
    args = parser.parse_args()
    args.cache.mkdir(parents=True, exist_ok=True)
    words: dict[str, Words] = {}
    for language in LANGUAGES:
        text = sentences(args.data, language)
        counts = vocabulary(text, language)
        words[language] = Words(counts, vectors(counts.index.tolist(), args.cache / f"{language}.parquet"))
        table = pd.DataFrame({"per_million": (counts * 1e6 / sum(map(len, text))).round(1).astype("float32")})
        if language == "en":
            pairs = english_pairs(words["en"])
            table["gloss"] = ""
            table["noun"] = table.index.isin(nouns(text))
        else:
            pairs = scored_pairs(language, words[language], words["en"], parallel_text(args.data, language))
            written = glossary(language)
            table = table.join(written.combine_first(glosses(pairs, language)).rename("gloss"), how="outer")
            table = table.fillna({"gloss": "", "per_million": 0}).sort_values("per_million", ascending=False)
            pairs = pd.concat([pairs, glossary_pairs(written)]).groupby(KEY, as_index=False).max()
        table["folded"] = table.index.map(fold_for_matching)
        pairs = pairs[pairs["score"] >= LEAST_SCORE].sort_values(["english", "word"])
        pairs["score"] = pairs["score"].round(2).astype("float32")
        for name, frame in (("words", table.reset_index(names="word")), ("pairs", pairs)):
            frame.to_parquet(shipped("models", "terms", f"{language}-{name}.parquet"), index=False, compression="zstd")
        print(f"{language}: {len(table):,} words, {len(pairs):,} pairs")


if __name__ == "__main__":
    main()
