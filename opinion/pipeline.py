"""Documents to sentences to labels. Each step is a pure function of its chunk of rows."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from opinion.engines import get_engine
from opinion.engines.base import predictions
from opinion.labels import NO_POLARITY
from opinion.settings import Settings
from opinion.table import DOCUMENT_KEY, RESERVED_COLUMNS, SENTENCE_COLUMNS
from opinion.text.sentences import Sentence, split_sentences

_STAGE_DIRECTION = r"[(\[（][^()\[\]（）\s]{1,20}(?: [^()\[\]\s]+){0,3}[)\]）]\.?"


def find_spans(documents: pd.DataFrame, *, split: bool = True) -> pd.DataFrame:
    """One row a sentence: the `row` of its document, its `start` and `end` there, and whether it is `quoted`."""
    spans = [
        (row, *sentence)
        for row, (text, language) in enumerate(
            zip(documents["text"].tolist(), documents["language"].tolist(), strict=True)
        )
        for sentence in (split_sentences(text, language) if split else [Sentence(0, len(text), False)])
    ]
    table = pd.DataFrame(np.array(spans, dtype=np.int64).reshape(-1, 4), columns=["row", "start", "end", "quoted"])
    return table.astype({"quoted": bool})


def cut_sentences(documents: pd.DataFrame, spans: pd.DataFrame) -> pd.DataFrame:
    """The sentence table before classifying: each sentence with its document's columns, and `quoted`."""
    texts = documents["text"].tolist()
    sentences = documents.drop(columns="text").iloc[spans["row"]].reset_index(drop=True)
    cuts = zip(*(spans[column].tolist() for column in ("row", "start", "end")), strict=True)
    sentences["text"] = pd.Series([texts[row][start:end] for row, start, end in cuts], dtype="str")
    sentences["sentence"] = sentences.groupby([*DOCUMENT_KEY, "language"], sort=False).cumcount() + 1
    sentences["quoted"] = spans["quoted"].to_numpy()
    return sentences


def predict(sentences: pd.DataFrame, settings: Settings) -> pd.DataFrame:
    """The prediction columns and `engine`, with the sentences' index."""
    parts = []
    for language, rows in sentences.groupby("language", sort=False):
        engine = get_engine(settings.engine_for(language), language)
        parts.append(engine.predict(rows["text"].tolist(), language).set_axis(rows.index).assign(engine=engine.name))
    answers = (pd.concat(parts) if parts else predictions().assign(engine="")).reindex(sentences.index)
    # Out of its context, a sentence from the middle of a quotation reads as the author's own.
    quoted = sentences["quoted"]
    answers["voice"] = answers["voice"].mask(quoted & (answers["voice"] == "author"), "reported")
    answers["p_author"] = answers["p_author"].mask(quoted & answers["p_author"].notna(), 0.0)
    # "(Applause.)" is a twentieth of some transcripts, and reads as praise.
    aside = sentences["text"].str.fullmatch(_STAGE_DIRECTION) & answers["subjective"].notna()
    answers.loc[aside, ["subjective", "voice", "polarity"]] = [False, "fact", NO_POLARITY]
    for chance in ("p_subjective", "p_author"):
        answers[chance] = answers[chance].mask(aside & answers[chance].notna(), 0.0)
    return answers


def engine_versions(settings: Settings, languages: Iterable[str]) -> dict[str, str]:
    engines = {language: get_engine(settings.engine_for(language), language) for language in languages}
    return {language: f"{engine.name} {engine.version}" for language, engine in engines.items()}


def input_columns(table: pd.DataFrame) -> list[str]:
    """The columns that came with the user's files, other than those that the pipeline took over."""
    return [column for column in table.columns if column not in RESERVED_COLUMNS]


def for_output(sentences: pd.DataFrame) -> pd.DataFrame:
    """The published columns, in their published order."""
    extras = [column for column in ("model_voice", "model_polarity", "translation") if column in sentences]
    return sentences[[*SENTENCE_COLUMNS, *input_columns(sentences), *extras]].reset_index(drop=True)
