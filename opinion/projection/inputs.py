"""Reads the files that `opinion project` learns from, which may be in a language that nothing else here knows."""

from collections.abc import Sequence

import pandas as pd

from opinion.errors import OpinionError
from opinion.labels import TONES, VOICES
from opinion.reading import read_table
from opinion.text.identify import language_code
from opinion.translation.translator import sentences_of

_SUBJECTIVE = {
    **dict.fromkeys(["subjective", "subj", "true", "yes", "1", *VOICES[1:]], True),
    **dict.fromkeys(["objective", "obj", "false", "no", "0", VOICES[0]], False),
}
_LABEL_COLUMNS = ("subjective", "label", "voice")


def raw_sentences(files: Sequence[str], language: str, text_column: str) -> list[str]:
    """The distinct sentences of the files, other than rows that are marked as being in another language."""
    texts = [text for file in files for text in _texts(_table(file, language), text_column, file)]
    return list(dict.fromkeys(sentence for text in texts for sentence in sentences_of(text, language)))


def labelled_corpus(files: Sequence[str], text_column: str) -> pd.DataFrame:
    """English sentences, one a row, with their labels."""
    tables = [(file, _table(file, "en")) for file in files]
    return pd.concat([_labels(table, file).assign(text=_texts(table, text_column, file)) for file, table in tables])


def parallel_corpus(files: Sequence[str], language: str) -> pd.DataFrame:
    """Rows of `text` in English and its `version` in the language, with their labels if every file has them."""
    parts = []
    for file in files:
        table = _table(file)
        pairs = pd.DataFrame({"text": _column(table, ["en"], file), "version": _column(table, [language], file)})
        pairs = pairs[(pairs != "").all(axis="columns")]
        parts.append(
            pairs.join(_labels(table.loc[pairs.index], file)) if table.columns.isin(_LABEL_COLUMNS).any() else pairs
        )
    return pd.concat(parts, join="inner", ignore_index=True)


def _table(file: str, language: str | None = None) -> pd.DataFrame:
    table = read_table(file).rename(columns=str.lower)
    table = table.loc[:, ~table.columns.duplicated()]
    for column in table.columns.intersection(["lang", "language"]) if language else ():
        table = table[
            table[column].map(lambda name: (language_code(name) or name.lower()) in (language, "")).astype(bool)
        ]
    return table


def _texts(table: pd.DataFrame, text_column: str, file: str) -> pd.Series:
    return _column(table, table.columns.tolist() if table.shape[1] == 1 else [text_column.lower()], file)


def _column(table: pd.DataFrame, names: Sequence[str], file: str) -> pd.Series:
    for name in names:
        if name in table:
            return table[name].str.strip()
    raise OpinionError(
        f"{file} has no column called {' or '.join(map(repr, names))}, only {table.columns[:30].tolist()}. "
        "Rename the column, or see `opinion project --help`."
    )


def _labels(table: pd.DataFrame, file: str) -> pd.DataFrame:
    labels = _column(table, _LABEL_COLUMNS, file).str.lower()
    unknown = labels[~labels.isin([*_SUBJECTIVE, ""])]
    if len(unknown):
        raise OpinionError(f"{file} has the label {unknown.iloc[0]!r}. Write each as subjective or objective.")
    tone = next((table[name].str.strip().str.lower() for name in ("tone", "polarity") if name in table), None)
    corpus = pd.DataFrame({"subjective": labels.map(_SUBJECTIVE).astype("boolean"), "tone": tone})
    return corpus.assign(tone=corpus["tone"].where(corpus["tone"].isin(TONES)))
