"""Runs `predict` on the workers of a Dask cluster. They need no access to the files."""

from collections.abc import Iterator, Mapping
from concurrent.futures import CancelledError
from contextlib import contextmanager

import pandas as pd

from opinion.batch.chunks import Pending, Predictor
from opinion.errors import OpinionError
from opinion.pipeline import engine_versions, predict
from opinion.settings import Settings

_CONNECT_SECONDS = 10


def _predict_alike(sentences: pd.DataFrame, settings: Settings, versions: Mapping[str, str]) -> pd.DataFrame:
    if engine_versions(settings, versions) != versions:
        raise OpinionError("A worker has another model or word list than this machine. Install the same on all.")
    return predict(sentences, settings)


@contextmanager
def on_cluster(scheduler: str, settings: Settings, versions: Mapping[str, str]) -> Iterator[Predictor]:
    try:
        from distributed import Client, KilledWorker
    except ImportError as error:
        raise OpinionError('--scheduler needs Dask. In the project\'s folder, run: pip install ".[cluster]"') from error
    try:
        client = Client(scheduler, timeout=_CONNECT_SECONDS)
        client.wait_for_workers(1, timeout=6 * _CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise OpinionError(f"No Dask scheduler with a worker answered at {scheduler}. Check the address.") from error

    def start(sentences: pd.DataFrame) -> Pending:
        pending: Pending = client.submit(_predict_alike, sentences, settings, versions, pure=False).result
        return pending

    with client:
        try:
            yield Predictor(start, ahead=2 * sum(client.nthreads().values()))
        except (KilledWorker, CancelledError) as error:
            raise OpinionError(f"The cluster at {scheduler} failed. Run the same command again to carry on.") from error
