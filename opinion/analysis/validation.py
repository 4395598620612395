"""What each engine has been measured on, as written by `benchmarks.accuracy`."""

import json
from functools import cache
from typing import Any

from opinion.analysis.comparison import Difference, Side
from opinion.languages import LANGUAGES
from opinion.paths import shipped


@cache
def measurements() -> dict[str, Any]:
    return dict(json.loads(shipped("models", "validation.json").read_bytes()))


def engine_gap(difference: Difference) -> float:
    """The most by which the engine's shares differ between the two sides' main languages on translated text.

    Zero once people have checked both sides, since their labels then correct it.
    """
    a, b = difference.a, difference.b
    if (a.checked and b.checked) or not (a.sentences and b.sentences):
        return 0.0
    pair = "-".join(sorted((a.languages[0], b.languages[0])))
    gaps = measurements()["gaps"]
    return max((gaps.get(engine, {}).get(pair, 0.0) for engine in a.engines | b.engines), default=0.0)


def validation_line(sides: list[Side], differences: list[Difference]) -> str:
    """One line on what the labels can be trusted for."""
    sides = [side for side in sides if side.sentences]
    if sides and all(side.checked for side in sides):
        return f"Corrected by {sum(side.checked for side in sides)} randomly drawn sentences that a person labelled."
    engines = frozenset().union(*(side.engines for side in sides))
    if not engines <= measurements()["gaps"].keys():
        return "This engine has not been validated across languages, nor on these documents."
    languages = {language for side in sides for language in side.languages}
    untested = " and ".join(LANGUAGES[code].name for code in sorted(languages - {"en", "zh"}))
    line = "The engine was validated on English and Chinese news"
    line += f", for {untested} only on the tone of tweets and on translated news," if untested else ","
    line += " not on these documents."
    if gap := max(map(engine_gap, differences), default=0.0):
        line += f" On identical texts its shares differ by up to {100 * gap:.1f} points between these languages."
    return line
