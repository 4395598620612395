import threading

import pandas as pd
import pytest
from distributed import Client, LocalCluster

import opinion
from opinion.batch import chunks, resume
from opinion.cli import main
from opinion.paths import shipped

SAMPLE = str(shipped("samples", "carbon_levy.csv"))


@pytest.fixture
def small_chunks(monkeypatch):
    monkeypatch.setattr(chunks, "CHUNK_SENTENCES", 20)
    monkeypatch.setattr(resume, "CHUNK_SENTENCES", 20)


@pytest.mark.parametrize("topic", ["", opinion.Topic("steel", scope="neighbours")])
def test_pieces_give_the_same_table_as_the_whole(monkeypatch, topic):
    documents = pd.read_csv(SAMPLE)
    documents.loc[9, "id"] = documents.loc[2, "id"]
    whole = opinion.classify(documents, topic=topic, engine="projected")
    monkeypatch.setattr(chunks, "PIECE_CHARACTERS", 2000)
    pd.testing.assert_frame_equal(opinion.classify(documents, topic=topic, engine="projected"), whole)


def test_an_interrupted_run_carries_on_with_no_row_lost_or_repeated(small_chunks, monkeypatch, tmp_path):
    calls, predict = [], chunks.predict

    def interrupted(sentences, settings):
        calls.append(len(sentences))
        if len(calls) == 6:
            raise KeyboardInterrupt
        return predict(sentences, settings)

    main(["classify", SAMPLE, "-o", str(tmp_path / "whole.csv")])
    monkeypatch.setattr(chunks, "predict", interrupted)
    assert main(["classify", SAMPLE, "-o", str(tmp_path / "out.csv")]) == 130
    assert not (tmp_path / "out.csv").exists()
    assert main(["classify", SAMPLE, "-o", str(tmp_path / "out.csv")]) == 0
    assert (tmp_path / "out.csv").read_bytes() == (tmp_path / "whole.csv").read_bytes()
    assert sum(calls) == len(pd.read_csv(tmp_path / "out.csv")) + 20
    assert sorted(path.name for path in tmp_path.iterdir()) == ["out.csv", "whole.csv"]


def test_a_cluster_gives_the_same_output_even_when_a_worker_is_killed(small_chunks, tmp_path):
    archive = tmp_path / "archive"
    archive.mkdir()
    for language, part in pd.read_csv(SAMPLE).groupby("language"):
        part.to_parquet(archive / f"{language}.parquet", index=False)
    main(["classify", str(archive), "-o", str(tmp_path / "alone.csv")])

    with (
        LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster,
        Client(cluster) as client,
    ):
        arguments = [
            "classify",
            str(archive),
            "--scheduler",
            cluster.scheduler_address,
            "-o",
            str(tmp_path / "spread.csv"),
        ]
        running = threading.Thread(target=main, args=(arguments,))
        running.start()
        victim, busy = cluster.workers[0], False
        while running.is_alive() and not busy:
            busy = bool(client.processing().get(victim.worker_address))
        victim.process.process.kill()
        running.join()
    assert busy
    assert (tmp_path / "spread.csv").read_bytes() == (tmp_path / "alone.csv").read_bytes()
