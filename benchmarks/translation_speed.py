"""Our batches against Argos's own loop, with the same package and beam: python -m benchmarks.translation_speed DATA

Needs an Argos package from English to Romanian.
"""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace

import ctranslate2
from argostranslate import settings
from argostranslate.package import Package
from argostranslate.translate import apply_packaged_translation

from opinion.translation import translate
from opinion.translation.packages import require_package
from training.corpus import read_tsv

_SENTENCES = 200


def main(data: Path) -> None:
    news = read_tsv(data / "eval" / "parallel_ntrex.tsv")["en"].drop_duplicates()
    texts = news.sample(_SENTENCES, random_state=0).tolist()
    package = require_package("en", "ro")
    argos, model = Package(package.folder), ctranslate2.Translator(str(package.folder / "model"))
    # Argos's splitter goes online, and Argos has no key for a T5 model's prompt.
    splitter = SimpleNamespace(split_sentences=lambda text: [f"{package.source_prefix} {text}".strip()])
    runs: dict[str, Callable[[list[str]], list[str]]] = {
        "argostranslate": lambda texts: [
            apply_packaged_translation(argos, text, model, splitter, num_hypotheses=1)[0].value for text in texts
        ],
        "opinion": lambda texts: [translation.text for translation in translate(texts, "en", "ro")],
    }
    print(f"{len(texts)} sentences, {package.folder.name}, beam {settings.beam_size}")
    outputs, times = [], []
    for name, run in runs.items():
        run(["This loads the model."])
        wall, cpu = time.perf_counter(), time.process_time()
        outputs.append(run(texts))
        times.append((time.perf_counter() - wall, time.process_time() - cpu))
        print(f"{name:15} {times[-1][0]:6.1f} s, {times[-1][1]:6.1f} s of CPU")
    wall, cpu = (theirs / ours for theirs, ours in zip(*times, strict=True))
    same = sum(theirs == ours for theirs, ours in zip(*outputs, strict=True))
    print(f"{wall:.1f} times as fast ({cpu:.1f} by CPU time); {same} translations are identical")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
