"""The command against its peers, side by side: `python -m benchmarks.speed DATA [PART...]`. Times are wall-clock."""

import argparse
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import pandas as pd

from benchmarks.lexicon_speed import distinct_sentences
from opinion.engines import get_engine
from training.corpus import read_tsv

PEER = "FacebookAI/xlm-roberta-base"
_NEWS = 4000
_PEER_SAMPLE = 800


def megabytes(pid: int, kind: str) -> float:
    """A Linux process's memory: VmRSS now, or VmHWM at its peak."""
    found = re.search(rf"{kind}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) / 1024 if found else 0.0


def timed(*arguments: str | Path) -> tuple[float, float]:
    """The seconds and peak megabytes of a fresh Python process."""
    started = time.perf_counter()
    process = subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    peak = 0.0
    while process.poll() is None:
        peak = max(peak, megabytes(process.pid, "VmHWM"))
        time.sleep(0.004)
    if process.returncode:
        raise RuntimeError(f"{arguments} failed")
    return time.perf_counter() - started, peak


def classify(file: Path, *options: str) -> tuple[float, float]:
    return timed("-m", "opinion", "classify", file, "-o", file.with_suffix(".out.csv"), *options)


def news_sentences(data: Path, count: int) -> pd.DataFrame:
    """Distinct news sentences that no model was trained on, a quarter in each language."""
    sets = [read_tsv(data / "eval" / f"{name}.tsv") for name in ("parallel_madtsc", "subjective_zh_ecob")]
    columns = {code: sets[0][code] for code in ("en", "ro", "es")} | {"zh": sets[1]["text"]}
    parts = [
        pd.DataFrame({"text": texts.drop_duplicates().sample(count // 4, random_state=0)}) for texts in columns.values()
    ]
    return pd.concat(parts).sample(frac=1, random_state=0)


def against_xlmr(data: Path, work: Path) -> None:
    from transformers import pipeline

    news = news_sentences(data, _NEWS)
    news.to_csv(work / "news.csv", index=False)
    command = _NEWS / median(classify(work / "news.csv", "--no-split")[0] for _ in range(3))
    engine, texts = get_engine("neural", "en"), news["text"].tolist()
    started = time.perf_counter()
    engine.predict(texts, "en")
    warm = _NEWS / (time.perf_counter() - started)

    peer = pipeline("text-classification", PEER, batch_size=16, truncation=True, device="cpu")
    sample = sorted(texts[:_PEER_SAMPLE], key=lambda text: len(peer.tokenizer(text)["input_ids"]))
    peer(sample[:32])
    started = time.perf_counter()
    peer(sample)
    theirs = len(sample) / (time.perf_counter() - started)
    print(f"XLM-R base, warm: {theirs:.0f} sentences/s")
    print(f"neural, warm: {warm:.0f} sentences/s, {warm / theirs:.1f} times")
    print(f"neural, whole command: {command:.0f} sentences/s, {command / theirs:.1f} times (goal 25)")


def start_up(data: Path, work: Path) -> None:
    (work / "one.txt").write_text("The new timetable is a disgrace.", encoding="utf-8")
    commands = [
        ("-c", "import numpy"),
        ("-m", "opinion", "--help"),
        ("-m", "opinion", "classify", str(work / "one.txt")),
    ]
    numpy, helping, one = (median(timed(*command)[0] for _ in range(7)) for command in commands)
    print(f"import numpy: {numpy:.3f} s")
    print(f"--help: {helping:.3f} s, {helping / numpy:.1f} times (goal 3)")
    print(f"one sentence from cold: {one:.2f} s, {one / numpy:.1f} times (goal 15)")


def scale(data: Path, work: Path) -> None:
    sentences = distinct_sentences(data, "en", 1_000_000)
    random.Random(0).shuffle(sentences)
    for engine, sizes in (("neural", (1_000, 10_000)), ("projected", (100_000, 1_000_000))):
        for size in sizes:
            documents = ["\n".join(sentences[start : start + 10]) for start in range(0, size, 10)]
            pd.DataFrame({"text": documents}).to_csv(work / "scale.csv", index=False)
            seconds, memory = classify(work / "scale.csv", "--engine", engine)
            print(f"{engine}, {size:,} sentences: {seconds:.1f} s, {memory:.0f} MB")


def real_job(data: Path, work: Path) -> None:
    files = [data / "documents" / name for name in ("whitehouse_en.jsonl", "mfa_china_zh.jsonl")]
    for name, options in (
        ("verdict", []),
        ("every analysis and the briefing", ["--show", "all", "--report", str(work / "b.html")]),
    ):
        seconds, memory = timed("-m", "opinion", "compare", *files, "--topic", "climate change", *options)
        print(f"two real files on climate change, {name}: {seconds:.1f} s, {memory:.0f} MB")


PARTS = {"start": start_up, "job": real_job, "scale": scale, "xlmr": against_xlmr}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=", ".join(PARTS))
    arguments = parser.parse_args()
    for part in arguments.parts:
        with tempfile.TemporaryDirectory() as folder:
            PARTS[part](arguments.data, Path(folder))
