"""The vocabulary of each language, and its words as vectors in one multilingual space."""

from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd

from opinion.languages import LANGUAGES
from opinion.text.folding import HAN
from training.corpus import model_labelled, unlabelled_documents
from training.terms.alignment import lemmas

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
# There is less Romanian and Spanish text, so even their rarest words are kept.
LEAST_COUNT = {"en": 2, "zh": 2, "ro": 1, "es": 1}
BATCH = 256


def sentences(data: Path, language: str) -> list[list[str]]:
    """The lemmas of each line of the documents, and of each training sentence."""
    rows = model_labelled(data, "train")
    texts = [document["text"] for document in unlabelled_documents(data) if document["lang"] == language]
    texts += [text for column in rows if column.split("_")[0] == language for text in rows[column]]
    return [lemmas(line, language) for text in texts for line in text.splitlines()]


def vocabulary(text: list[list[str]], language: str) -> pd.Series:
    """How often each content word occurs, the commonest first."""
    return pd.Series(
        {
            word: count
            for word, count in Counter(word for words in text for word in words).most_common()
            if count >= LEAST_COUNT[language]
            and word not in LANGUAGES[language].function_words
            and word.isalpha()
            and (HAN.match(word) if language == "zh" else len(word) > 2 and not HAN.search(word))
        }
    )


def vectors(words: list[str], cache: Path) -> np.ndarray:
    """Unit vectors, centred so that what all words of a language share drops out. `cache` is a Parquet file."""
    known = pd.read_parquet(cache) if cache.exists() else pd.DataFrame()
    if missing := sorted(set(words) - set(known.index)):
        known = pd.concat([known, _embed(missing)])
        known.to_parquet(cache)
    found = known.loc[words].to_numpy(np.float32)
    found = found - found.mean(axis=0)
    return found / np.linalg.norm(found, axis=1, keepdims=True)


def _embed(words: list[str]) -> pd.DataFrame:
    import torch
    from transformers import AutoModel, AutoTokenizer

    model = AutoModel.from_pretrained(MODEL, dtype=torch.bfloat16).eval()
    pieces = pd.Series(AutoTokenizer.from_pretrained(MODEL)(words)["input_ids"], index=words)
    batches = []
    # Words of one length need no padding.
    for _, alike in pieces.groupby(pieces.map(len)):
        for start in range(0, len(alike), BATCH):
            batch = alike.iloc[start : start + BATCH]
            with torch.inference_mode():
                states = model(torch.tensor(batch.tolist())).last_hidden_state
            batches.append(pd.DataFrame(states.float().mean(dim=1).numpy(), index=batch.index).rename(columns=str))
    return pd.concat(batches)
