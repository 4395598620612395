"""Suggests topics that all sides discuss."""

from collections.abc import Mapping

import numpy as np

from opinion.analysis.concordance import Concordance
from opinion.languages import LANGUAGES
from opinion.translation.glosses import gloss


def suggest_topics(concordances: Mapping[str, Concordance], sides: Mapping[str, np.ndarray] | None = None) -> list[str]:
    frequent = [
        {gloss(word, language) for word, _ in concordance.vocabulary.most_common(200)}
        for language, concordance in concordances.items()
    ]
    return sorted(set.intersection(*frequent) - LANGUAGES["en"].function_words - {""})[:8] if frequent else []
