"""Sentences in English, for an analyst who cannot read them."""

import pandas as pd

from opinion.translation import can_translate, translate


def translations(sentences: pd.DataFrame, *, where_possible: bool = False) -> pd.Series:
    """Missing for English sentences and for failed translations; with `where_possible`, also without a package."""
    english = pd.Series(None, sentences.index, dtype="str")
    for language, texts in sentences["text"].groupby(sentences["language"]):
        if language != "en" and (not where_possible or can_translate(language)):
            english[texts.index] = [None if done.flagged else done.text for done in translate(texts.tolist(), language)]
    return english


def with_translations(sentences: pd.DataFrame) -> pd.DataFrame:
    return sentences.assign(translation=translations(sentences))


def in_english(sentences: pd.DataFrame) -> pd.Series:
    """A marked translation where there is a package, or else the main words' dictionary meanings."""
    from opinion.translation.glosses import gloss_sentence

    english = "Machine translation: " + translations(sentences, where_possible=True)
    for row in sentences.index[english.isna() & (sentences["language"] != "en")]:
        glossed = gloss_sentence(sentences.at[row, "text"][:600], sentences.at[row, "language"])
        if meanings := [meaning for _, meaning in glossed]:
            english[row] = f"Word by word: {' · '.join(meanings)}"
    return english.fillna("")
