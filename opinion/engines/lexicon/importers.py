"""Reads NTUSD, HowNet and the MPQA clues from the user's own copies, and keeps what was imported."""

import re
from collections.abc import Iterator
from pathlib import Path

import chardet
import pandas as pd

from opinion.engines.lexicon import store
from opinion.engines.lexicon.categories import Category, Words, merge
from opinion.engines.lexicon.spelling import headword
from opinion.errors import OpinionError
from opinion.text.folding import HAN, simplify

SOURCES = {"ntusd": "NTUSD", "hownet": "HowNet", "mpqa": "MPQA clues"}

_CLUE_COLUMNS = ["word", "strength", "pos", "stemmed", "polarity"]
_CLUE = re.compile(r"^type=(strong|weak)subj .*?word1=(\S+) pos1=(\S+) stemmed1=(\S+) .*?priorpolarity=(\S+)", re.M)
_POLARITIES = {"positive": Category.POS, "negative": Category.NEG, "neutral": Category.NEU, "both": Category.POS_NEG}
_HOWNET_FILE = re.compile(r"(正面|负面|主张|程度级别)(?:情感|评价)?词语[（(](中文|英文)[）)]\.txt")
_NTUSD_FILE = re.compile(r"(?:ntusd.*?)?(positive|negative|正面|负面)(?:[_词].*)?\.txt")
_FILE_CATEGORIES = _POLARITIES | {
    "正面": Category.POS,
    "负面": Category.NEG,
    "主张": Category.OPERATOR,
    "程度级别": Category.INTENSIFIER,
}


def read_mpqa_clues(path: Path) -> pd.DataFrame:
    """One row a clue: `word`, `strength` (strong, weak), `pos` (noun, verb, adj, adverb, anypos), `stemmed` (boolean)
    and `polarity` (positive, negative, neutral, both)."""
    clues = pd.DataFrame(_CLUE.findall(_text(path)), columns=["strength", "word", "pos", "stemmed", "polarity"])
    if clues.empty:
        raise OpinionError(f"{path} holds no MPQA clues. Use the file subjclueslen1-HLTEMNLP05.tff as published.")
    # The published file has a few slips, such as "stemmed1=1" and "priorpolarity=weakneg".
    polarity = clues["polarity"].replace({"weakneg": "negative"})
    return clues.assign(stemmed=clues["stemmed"] != "n", polarity=polarity)[_CLUE_COLUMNS]


def imported_mpqa_clues() -> pd.DataFrame | None:
    """The clues that the user has imported, as `read_mpqa_clues` gave them."""
    stored = store.read("mpqa")
    return pd.DataFrame(stored["clues"], columns=_CLUE_COLUMNS) if "clues" in stored else None


def clue_words(clues: pd.DataFrame) -> Words:
    """MPQA clues in the paper's categories."""
    return merge(
        (headword(word, "en"), _POLARITIES[polarity])
        for word, polarity in zip(clues["word"], clues["polarity"], strict=True)
        if polarity in _POLARITIES
    )


def read_word_list(path: Path, language: str) -> list[str]:
    """The entries of a file with one a line, without HowNet's headings, which end in a count."""
    lines = [line.strip() for line in _text(path).splitlines()]
    entries = [headword(re.sub(r"\(.*?\)", "", line), language) for line in lines if "\t" not in line]
    return [entry for entry in entries if entry and bool(HAN.search(entry)) == (language == "zh")]


def import_folder(folder: Path) -> dict[str, int]:
    """Stores each of `SOURCES` found in `folder` or just below it, in place of any earlier import of that source.

    Returns the number of words from each. Nothing is stored unless every file can be read.
    """
    try:
        paths = sorted(path for path in [*folder.iterdir(), *folder.glob("*/*")] if path.is_file())
    except (OSError, ValueError) as error:
        raise OpinionError(
            f"{folder} is not a folder that can be read. Give the folder that holds the lists."
        ) from error
    entries: dict[str, dict[str, list[tuple[str, Category]]]] = {}
    for path, source, language, category in _word_lists(paths):
        if words := read_word_list(path, language):
            entries.setdefault(source, {}).setdefault(language, []).extend((word, category) for word in words)
    clue_tables = [read_mpqa_clues(path) for path in paths if path.suffix.lower() == ".tff"]
    if not entries and not clue_tables:
        raise OpinionError(
            f"{folder} holds no word list that can be imported. Keep the published file names, such as "
            "NTUSD_positive_traditional.txt, 正面评价词语（中文）.txt (HowNet) or subjclueslen1-HLTEMNLP05.tff (MPQA)."
        )
    for source, by_language in entries.items():
        store.write(source, {language: merge(listed) for language, listed in by_language.items()})
    if clue_tables:
        clues = pd.concat(clue_tables).drop_duplicates()
        store.write("mpqa", {"en": clue_words(clues)}, clues=clues.to_numpy().tolist())
    return {
        source: size for source, size in imported().items() if source in entries or (source == "mpqa" and clue_tables)
    }


def imported() -> dict[str, int]:
    """The number of words in each source that has been imported."""
    sizes = {source: sum(map(len, store.words(source).values())) for source in SOURCES}
    return {source: size for source, size in sizes.items() if size}


def _word_lists(paths: list[Path]) -> Iterator[tuple[Path, str, str, Category]]:
    for path in paths:
        name = simplify(path.name).lower()
        if found := _HOWNET_FILE.fullmatch(name):
            yield path, "hownet", "zh" if found[2] == "中文" else "en", _FILE_CATEGORIES[found[1]]
        elif found := _NTUSD_FILE.fullmatch(name):
            yield path, "ntusd", "zh", _FILE_CATEGORIES[found[1]]


def _text(path: Path) -> str:
    try:
        content = path.read_bytes()
        return content.decode(chardet.detect(content)["encoding"] or "utf-8")
    except (OSError, UnicodeError) as error:
        raise OpinionError(f"{path} cannot be read as text ({error}). Save it as UTF-8 and import it again.") from error
