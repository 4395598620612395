"""What the networks learn from: the public sets, the project's own labels and sentences, and unlabelled text."""

import hashlib
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from opinion.labels import TONES, VOICES
from opinion.text.sentences import split_sentences
from training.corpus import VERSION_COLUMNS, model_labelled, read_tsv, unlabelled_documents

OWN_DATA = Path(__file__).parents[1] / "data"
HUMAN_SETS = ("newssd", "sart", "emobank", "dynasent", "sentimp21")

_VOICE_CODES = dict(zip("FRA", VOICES, strict=True))
_TONE_CODES = dict(zip("p0n", TONES, strict=True))
_AUTHORS_OR_NOT = {"subjective": ("author",), "objective": ("fact", "reported")}


@dataclass(frozen=True)
class Example:
    """One sentence, in one or more languages. A label is the set of answers that count as right."""

    source: str
    versions: tuple[tuple[str, str], ...]
    voices: tuple[str, ...] = VOICES
    tones: tuple[str, ...] = TONES
    # The teacher's three voice and three tone probabilities.
    taught: tuple[float, ...] | None = None

    @property
    def key(self) -> tuple[str, str]:
        return self.source, hashlib.sha1(self.versions[0][1].encode()).hexdigest()[:12]


def _versions(row: dict[str, str]) -> tuple[tuple[str, str], ...]:
    return tuple((column[:2], row[column]) for column in VERSION_COLUMNS if row.get(column))


def corpus_examples(data: Path, split: str) -> list[Example]:
    rows = model_labelled(data, split).to_dict("records")
    return [Example(row["source"], _versions(row), (row["voice"],), (row["tone"],)) for row in rows]


def human_examples(data: Path) -> Iterator[Example]:
    """Each set teaches only the head that it speaks to."""
    for source in HUMAN_SETS:
        for row in read_tsv(data / "train" / f"{source}.tsv").to_dict("records"):
            example = Example(source, ((row["lang"], row["text"]),))
            if source == "newssd":
                yield replace(example, voices=_AUTHORS_OR_NOT[row["label"]])
            # EmoBank's classes are cuts of a rating, so those near a cut are noise.
            elif source != "emobank" or not 0.1 < abs(float(row["score"]) - 3) < 0.45:
                yield replace(example, tones=(row["label"],))
            else:
                yield example


def written_examples() -> list[Example]:
    rows = [row for path in sorted((OWN_DATA / "written").glob("*.tsv")) for row in read_tsv(path).to_dict("records")]
    return [
        Example("written", _versions(row), (_VOICE_CODES[row["voice"]],), (_TONE_CODES[row["tone"]],)) for row in rows
    ]


def document_examples(data: Path) -> list[Example]:
    """Distinct unlabelled sentences, from no document of the dev split, in a fixed random order."""
    held_out = set(model_labelled(data, "dev")["document"])
    known = {text for example in corpus_examples(data, "train") for _, text in example.versions}
    found = {}
    for path in sorted((data / "documents").glob("*.jsonl")):
        for document in unlabelled_documents(data, path.stem):
            if document["id"] not in held_out:
                for start, end, _ in split_sentences(document["text"], document["lang"]):
                    text = document["text"][start:end]
                    if text not in known and "\t" not in text and "\n" not in text:
                        found[text] = Example(path.stem, ((document["lang"], text),))
    return random.Random(0).sample(list(found.values()), len(found))


def with_own_labels(examples: list[Example]) -> list[Example]:
    """Adds the project's model labels, which are keyed by source and hash. People's labels win where they differ."""
    rows = [row for path in sorted((OWN_DATA / "labels").glob("*.tsv")) for row in read_tsv(path).to_dict("records")]
    labels = {(row["source"], row["hash"]): (_VOICE_CODES[row["voice"]], _TONE_CODES[row["tone"]]) for row in rows}

    def relabel(example: Example) -> Example:
        voice, tone = labels.get(example.key, ("", ""))
        return replace(
            example,
            voices=(voice,) if voice in example.voices else example.voices,
            tones=(tone,) if tone in example.tones else example.tones,
        )

    return [relabel(example) for example in examples]


def is_labelled(example: Example) -> bool:
    return example.voices != VOICES or example.tones != TONES


@dataclass(frozen=True)
class Pool:
    corpus: list[Example]
    human: list[Example]
    written: list[Example]
    labelled_documents: list[Example]
    unlabelled: list[Example]


def whole_pool(data: Path) -> Pool:
    documents = with_own_labels(document_examples(data))
    return Pool(
        corpus_examples(data, "train"),
        with_own_labels(list(human_examples(data))),
        written_examples(),
        [example for example in documents if is_labelled(example)],
        [example for example in documents if not is_labelled(example)],
    )
