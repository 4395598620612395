"""Finding a topic's translations: `python -m benchmarks.topics DATA [--dev]`.

Each cell is the share found of the translations of the English sentences that hold the topic, and then the sentences
selected for each such translation, pooled over topics. Only the foreign sentences are loaded. `--dev` measures on the
training file's dev split instead of `eval/`, and is the one to tune on.
"""

import argparse
from collections import Counter
from collections.abc import Collection
from itertools import pairwise
from pathlib import Path

import numpy as np
import pandas as pd

from opinion.analysis.concordance import Concordance
from opinion.analysis.terms import propose_terms
from opinion.analysis.terms.concepts import concept_of
from opinion.analysis.terms.routes import ROUTES
from opinion.analysis.terms.suggestions import nouns
from opinion.text.inflection import function_words
from training.corpus import model_labelled, read_tsv

POLICY = """election police school health war economy bank tax trade women children court military energy immigration
prison flood earthquake budget democracy"""
SAMPLED = 100
LEAST_SENTENCES = 3


def topic_sets(english: Concordance) -> dict[str, list[str]]:
    """Twenty policy words, and random nouns and two-word phrases of the text that the concept list lacks."""
    running = [english.tokens.words[number] for number in english.tokens.word]
    phrases = [
        f"{first} {second}"
        for (first, second), count in Counter(pairwise(running)).items()
        if count >= 2 and second in nouns() and first.isalpha() and first not in function_words("en")
    ]

    def sample(topics: Collection[str]) -> list[str]:
        usable = [t for t in sorted(topics) if english.matches(t).sum() >= LEAST_SENTENCES and not concept_of(t, "en")]
        return np.random.default_rng(0).permutation(usable)[:SAMPLED].tolist()

    return {
        "policy": [topic for topic in POLICY.split() if english.matches(topic).any()],
        "unlisted nouns": sample(nouns() & english.vocabulary.keys()),
        "unlisted phrases": sample(phrases),
    }


def measure(topics: list[str], english: Concordance, foreign: Concordance, routes: Collection[str]) -> str:
    wanted = found = selected = 0
    for topic in topics:
        proposals = propose_terms([topic], {foreign.language: foreign}, routes=routes)
        held = np.any([foreign.matches(term) for term in [topic, *(p.term for p in proposals if p.chosen)]], axis=0)
        wanted += english.matches(topic).sum()
        found += (english.matches(topic) & held).sum()
        selected += held.sum()
    return f"{found / wanted:.1%} {selected / wanted:.2f}"


def parallel_text(data: Path, dev: bool) -> pd.DataFrame:
    if not dev:
        return pd.concat([read_tsv(path) for path in sorted((data / "eval").glob("parallel_*.tsv"))]).fillna("")
    rows = model_labelled(data, "dev").query("en != ''")
    return rows.assign(zh=rows["zh"] + rows["zh_tw"], zh_tw="")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--dev", action="store_true")
    args = parser.parse_args()
    text = parallel_text(args.data, args.dev)
    variants: dict[str, list[str]] = {"typed word only": []}
    variants |= {route: [route] for route in ROUTES if route != "related"}
    variants |= {"all but concept list": [route for route in ROUTES if route != "concept list"], "all": list(ROUTES)}
    for column in ("zh", "zh_tw", "ro", "es"):
        if (rows := text[text[column] != ""]).empty:
            continue
        english, foreign = Concordance(rows["en"], "en"), Concordance(rows[column], column[:2])
        table = {
            f"{name} ({len(topics)}, {sum(english.matches(topic).sum() for topic in topics)} sentences)": {
                variant: measure(topics, english, foreign, routes) for variant, routes in variants.items()
            }
            for name, topics in topic_sets(english).items()
            if topics
        }
        print(f"\n{column}\n{pd.DataFrame(table).to_string()}")


if __name__ == "__main__":
    main()
