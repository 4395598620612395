"""The papers' engines against VADER and SnowNLP: `python -m benchmarks.lexicon_speed DATA [--sentences N]`.

Times are CPU time on one thread. Ours include loading the word lists; the peers are warm, and run on an even sample.
The documents hold fewer sentences than N, so the rest are spliced from halves of two, which keeps them all distinct.
"""

import argparse
import random
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from snownlp import SnowNLP
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from opinion.engines import get_engine
from opinion.text.sentences import split_sentences
from training.corpus import unlabelled_documents


def distinct_sentences(data: Path, language: str, count: int) -> list[str]:
    texts = [document["text"] for document in unlabelled_documents(data) if document["lang"] == language]
    real = sorted({text[start:end] for text in texts for start, end, _ in split_sentences(text, language)})
    chance = random.Random(0)
    sentences = dict.fromkeys(chance.sample(real, min(count, len(real))))
    joiner = "" if language == "zh" else " "
    while len(sentences) < count:
        first, second = (text.split() if joiner else list(text) for text in chance.sample(real, 2))
        sentences[joiner.join(first[: len(first) // 2] + second[len(second) // 2 :])] = None
    return list(sentences)


def rate(classify: Callable[[list[str]], object], sentences: list[str]) -> float:
    started = time.process_time()
    classify(sentences)
    return len(sentences) / (time.process_time() - started)


def main(data: Path, count: int = 200_000) -> None:
    vader = SentimentIntensityAnalyzer()
    peers = {
        "en": ("VADER", lambda texts: [vader.polarity_scores(text) for text in texts], 10_000, 2),
        "zh": ("SnowNLP", lambda texts: [SnowNLP(text).sentiments for text in texts], 400, 100),
    }
    for language, (name, peer, sample, target) in peers.items():
        sentences = distinct_sentences(data, language, count)
        theirs = rate(peer, sentences[:: max(count // sample, 1)])
        print(f"{language}, {name}: {theirs:,.0f} sentences/s")
        for engine in ("lexicon", "projected"):
            ours = rate(partial(get_engine(engine, language).predict, language=language), sentences)
            print(f"{language}, {engine}: {ours:,.0f} sentences/s, {ours / theirs:.1f} times (goal {target})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sentences", type=int, default=200_000)
    arguments = parser.parse_args()
    main(arguments.data, arguments.sentences)
