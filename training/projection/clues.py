"""Learns strong and weak subjectivity clues, and their prior polarity, from the labelled English corpora."""

import tomllib
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import pandas as pd

from opinion.engines.opinionfinder.clues import TOKEN, is_negation, tokens_of
from opinion.languages import LANGUAGES
from opinion.text.words import lemma
from training.corpus import model_labelled, read_tsv

_FEWEST_SENTENCES, _FEWEST_SOURCES = 3, 2
# A word's pull is the log odds that its sentences have a label, beyond what their source and length predict.
_STRONG_PULL, _WEAK_PULL = 0.9, 0.45
_POLAR_PULL = 0.45
# A word that leans this far is a weak clue on less evidence, but not if it is more at home in facts, as "die" is.
_LOADED_PULL = 1.1
# A Gaussian prior on each pull, so that a rare word needs one-sided evidence.
_PRIOR_PRECISION = 1.0


def learn_clues(data: Path) -> pd.DataFrame:
    rows = model_labelled(data, "train").query("en != ''").rename(columns={"en": "text"})
    toned = pd.concat([rows, *(_corpus(data, name) for name in ("emobank", "dynasent", "sentimp21"))])
    toned = toned[toned["tone"] != "neutral"]
    pulls = pd.DataFrame(
        {
            "subjective": _pulls(rows.assign(label=rows["voice"] != "fact")),
            "positive": _pulls(toned.assign(label=toned["tone"] == "positive")),
        }
    ).fillna(0)
    pruning = tomllib.loads(Path(__file__).with_name("pruning.toml").read_text("utf-8"))
    excluded = {
        *LANGUAGES["en"].function_words,
        *pruning["not_clues"].split(),
        *names_in(toned["text"]),
        *names_in(rows["text"]),
    }
    pulls = pulls.loc[sorted(word for word in pulls.index if word not in excluded and not is_negation(word))]
    loaded = (pulls["positive"].abs() >= _LOADED_PULL) & (pulls["subjective"] >= 0)
    pulls = pulls[(pulls["subjective"] >= _WEAK_PULL) | loaded]
    leaning = pulls["positive"].mask(pulls.index.isin(pruning["no_polarity"].split()), 0)
    return pd.DataFrame(
        {
            "word": pulls.index,
            "strength": np.where(pulls["subjective"] >= _STRONG_PULL, "strong", "weak"),
            "polarity": np.select(
                [leaning >= _POLAR_PULL, leaning <= -_POLAR_PULL], ["positive", "negative"], "neutral"
            ),
        }
    )


def names_in(texts: Iterable[str]) -> set[str]:
    """Lemmas that mostly have a capital inside a sentence. No country, party or person may count as evidence."""
    tokens = pd.Series([token for text in texts for token in TOKEN.findall(text.replace("’", "'"))[1:]])
    capitalised = tokens.str[0].str.isupper().groupby(tokens.map(lambda token: lemma(token.lower(), "en"))).mean()
    return set(capitalised.index[capitalised > 0.5]) - {"i"}


def _corpus(data: Path, name: str) -> pd.DataFrame:
    rows = read_tsv(data / "train" / f"{name}.tsv").query("lang == 'en'")
    return pd.DataFrame({"text": rows["text"], "tone": rows["label"], "source": name})


def _lemmas(text: str) -> list[str]:
    return sorted({lemma(token, "en") for token in tokens_of(text) if token[0].isalpha()})


def _pulls(rows: pd.DataFrame) -> pd.Series:
    """Each lemma's shift in the log odds of `label`. Comparing within a source keeps its topics out of the clues."""
    rows = rows.reset_index(drop=True)
    rows = rows.assign(word=rows["text"].map(_lemmas))
    length = rows["word"].map(len).clip(upper=30) // 10
    expected = rows.groupby(["source", length])["label"].transform("mean").clip(0.02, 0.98)
    pairs = rows[["word", "label", "source"]].assign(offset=np.log(expected / (1 - expected))).explode("word").dropna()
    sources = pairs.groupby("word")["source"]
    pairs = pairs[(sources.transform("size") >= _FEWEST_SENTENCES) & (sources.transform("nunique") >= _FEWEST_SOURCES)]
    codes, vocabulary = pd.factorize(pairs["word"])
    pulls = np.zeros(len(vocabulary))
    # Newton's method, for every word at once.
    for _ in range(20):
        chance = 1 / (1 + np.exp(-pairs["offset"].to_numpy() - pulls[codes]))
        slope = np.bincount(codes, pairs["label"].to_numpy() - chance) - _PRIOR_PRECISION * pulls
        pulls += np.clip(slope / (np.bincount(codes, chance * (1 - chance)) + _PRIOR_PRECISION), -1, 1)
    return pd.Series(pulls, vocabulary)
