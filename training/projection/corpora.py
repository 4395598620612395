"""The corpora that the shipped models and the reproduction translate, and their translations."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path

import pandas as pd
import simplemma
from platformdirs import user_cache_path

from opinion.projection.corpus_translation import translate_corpus
from training.corpus import model_labelled, read_tsv

CACHE = user_cache_path("opinion-explorer", appauthor=False) / "corpus_translations.sqlite"
_GAPPED_WORD = re.compile(r"\w*(?: ⁇ \w*)+")


def shuffled(rows: pd.DataFrame) -> pd.DataFrame:
    return rows.sample(frac=1, random_state=0).reset_index(drop=True)


def english_only(data: Path, language: str) -> pd.DataFrame:
    """Labelled English training rows that no person has translated into `language`."""
    rows = model_labelled(data, "train")
    return shuffled(rows[(rows["en"] != "") & (rows[language] == "")])


def parallel_news(data: Path) -> pd.DataFrame:
    """English news and commentary with human translations into Romanian and Spanish."""
    rows = model_labelled(data, "train")
    return shuffled(rows[(rows["en"] != "") & (rows["ro"] != "")])


def as_corpus(rows: pd.DataFrame) -> pd.DataFrame:
    """Model-labelled rows as the English corpus that the experiments take."""
    return pd.DataFrame({"text": rows["en"], "subjective": rows["voice"] != "fact", "tone": rows["tone"]})


def machine_translated(texts: Sequence[str], source: str, target: str) -> list[str]:
    """One translation a text. A flagged one is empty."""
    translations = translate_corpus(
        texts,
        source,
        target,
        cache=CACHE,
        progress=lambda done, total: print(f"{source} to {target}: {done} of {total}", end="\r", file=sys.stderr),
    )
    return ["" if flagged else _GAPPED_WORD.sub(_mend, text) for text, flagged in translations]


def _mend(gapped: re.Match[str]) -> str:
    """T5 cannot write í, ñ or ú, and leaves a gap. The dictionary tells which was meant."""
    candidates = (gapped[0].replace(" ⁇ ", letter) for letter in "íñú")
    return next((word for word in candidates if simplemma.is_known(word, "es")), gapped[0].replace(" ⁇ ", ""))


def raw_english(data: Path) -> list[str]:
    """The English training sentences without their labels, to bootstrap from."""
    rows = model_labelled(data, "train")
    others = [read_tsv(data / "train" / f"{name}.tsv").query("lang == 'en'")["text"] for name in ("newssd", "emobank")]
    return list(pd.concat([rows["en"][rows["en"] != ""], *others]).unique())
