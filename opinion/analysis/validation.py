"""How far an engine can be trusted across languages, as measured by `benchmarks.accuracy`."""

import json
from functools import cache

from opinion.analysis.comparison import Difference, Side
from opinion.languages import LANGUAGES
from opinion.paths import shipped


@cache
def _measured_gaps() -> dict[str, dict[str, float]]:
    return dict(json.loads(shipped("models", "gaps.json").read_bytes()))


def engine_gap(difference: Difference) -> float | None:
    """The most by which the engine's shares differ between the sides' main languages, on translated text.

    None where that is unknown, as with two engines. Zero once people have checked both sides: their labels correct it.
    """
    a, b = difference.a, difference.b
    if (a.checked and b.checked) or not (a.sentences and b.sentences):
        return 0.0
    if a.engines != b.engines:
        return None
    if a.languages[0] == b.languages[0]:
        return 0.0
    pair = "-".join(sorted((a.languages[0], b.languages[0])))
    return _measured_gaps().get(min(a.engines), {}).get(pair) if len(a.engines) == 1 else None


def validation_line(sides: list[Side], differences: list[Difference]) -> str:
    """One line on what the labels can be trusted for."""
    sides = [side for side in sides if side.sentences]
    if sides and all(side.checked for side in sides):
        return f"Corrected by {sum(side.checked for side in sides)} randomly drawn sentences that a person labelled."
    engines = frozenset().union(*(side.engines for side in sides))
    if len(engines) != 1 or not engines <= _measured_gaps().keys():
        return "This choice of engines has not been validated across languages, nor on these documents."
    languages = {language for side in sides for language in side.languages}
    untested = " and ".join(LANGUAGES[code].name for code in sorted(languages - {"en", "zh"}))
    line = "The engine was validated on English and Chinese news"
    line += f", in {untested} only on tweets and translated news," if untested else ","
    line += " not on these documents."
    if gap := max((engine_gap(difference) or 0.0 for difference in differences), default=0.0):
        line += f" On identical texts its shares differ by up to {100 * gap:.1f} points between these languages."
    return line
