"""Topic terms on real documents: `python -m benchmarks.topic_jobs DATA`.

Prints the CPU time of a first and a second topic on all the sentences, then a sample of each side of two jobs to read.
"""

import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd

from opinion.analysis.concordance import Concordance
from opinion.analysis.terms import propose_terms, suggest_topics
from opinion.text.sentences import split_sentences

JOBS = {
    "climate change": [("whitehouse_en", "en"), ("mfa_china_zh", "zh")],
    "migration": [("europarl_2024_25", "en"), ("europarl_2024_25", "ro")],
}
SAMPLE = 40


def sentences(data: Path) -> pd.DataFrame:
    rows = [
        (name, document["lang"], document["text"][sentence.start : sentence.end])
        for name in dict.fromkeys(name for sides in JOBS.values() for name, _ in sides)
        for document in pd.read_json(data / "documents" / f"{name}.jsonl", lines=True).to_dict("records")
        for sentence in split_sentences(document["text"], document["lang"])
    ]
    return pd.DataFrame(rows, columns=["file", "language", "text"])


def main(data: str) -> None:
    table = sentences(Path(data))
    everything = {str(code): Concordance(rows["text"], str(code)) for code, rows in table.groupby("language")}
    for topic in [*JOBS, None]:
        start = time.process_time()
        found = propose_terms([topic], everything) if topic else suggest_topics(everything)
        seconds = time.process_time() - start
        print(f"{topic or 'suggestions'}: {len(found)} from {len(table):,} sentences in {seconds:.2f} s")
    for topic, sides in JOBS.items():
        for name, language in sides:
            side = Concordance(table["text"][(table["file"] == name) & (table["language"] == language)], language)
            terms = [topic, *(found.term for found in propose_terms([topic], {language: side}) if found.chosen)]
            selected = side.texts[np.any([side.matches(term) for term in terms], axis=0)]
            print(f"\n{name} ({language}): {len(selected)} sentences hold {', '.join(terms)}")
            print(*selected.sample(min(SAMPLE, len(selected)), random_state=0), sep="\n")


if __name__ == "__main__":
    main(sys.argv[1])
