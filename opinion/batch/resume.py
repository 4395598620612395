"""Keeps each chunk's predictions beside the output until that is written, so that a rerun carries on."""

import hashlib
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pandas as pd

from opinion.batch.chunks import CHUNK_SENTENCES, Pending, Predictor
from opinion.storage import replacing


@contextmanager
def resumable(predictor: Predictor, output: Path, versions: Mapping[str, str]) -> Iterator[Predictor]:
    """A chunk is known by its sentences and the engines' `versions`, so changed input is never given old answers."""
    folder = output.with_name(f".{output.name}.resume")

    def keep(pending: Pending, path: Path) -> pd.DataFrame:
        predicted = pending()
        folder.mkdir(exist_ok=True)
        with replacing(path) as unfinished:
            predicted.to_parquet(unfinished)
        return predicted

    def start(sentences: pd.DataFrame) -> Pending:
        if len(sentences) < CHUNK_SENTENCES:
            return predictor.start(sentences)
        contents = repr(sorted(versions.items())) + sentences.to_json(orient="values", force_ascii=False)
        path = folder / f"{hashlib.sha256(contents.encode()).hexdigest()}.parquet"
        return partial(pd.read_parquet, path) if path.exists() else partial(keep, predictor.start(sentences), path)

    yield Predictor(start, predictor.ahead)
    shutil.rmtree(folder, ignore_errors=True)
