"""Banea et al.'s upper bound: translate into English, then classify with the high-coverage OpinionFinder."""

import zlib
from collections.abc import Sequence
from dataclasses import replace

import pandas as pd

from opinion.engines import opinionfinder
from opinion.engines.base import Engine, Explanation
from opinion.translation import translate
from opinion.translation.packages import installed_packages


class Translated:
    name = "translated"

    def __init__(self, english: Engine) -> None:
        self._english = english

    @property
    def version(self) -> str:
        packages = sorted((each.folder.name, each.version) for each in installed_packages() if each.target == "en")
        return f"{self._english.version}-{zlib.crc32(repr(packages).encode()):08x}"

    def predict(self, texts: Sequence[str], language: str) -> pd.DataFrame:
        translations = translate(texts, language)
        answers = self._english.predict([translation.text for translation in translations], "en")
        return answers.loc[[not translation.flagged for translation in translations]].reindex(answers.index)

    def explain(self, text: str, language: str) -> Explanation:
        [translation] = translate([text], language)
        if translation.flagged:
            return Explanation(translation.text, [], {"Translation": "failed, so the sentence is not counted"})
        explanation = self._english.explain(translation.text, "en")
        return replace(explanation, figures={"Read by": "OpinionFinder, in English", **explanation.figures})


def load() -> Engine:
    return Translated(opinionfinder.load())
