"""The working behind one answer."""

import pandas as pd

from opinion.engines.base import Clue, Explanation
from opinion.engines.lexicon.categories import DENSITY_WORDS, MEANINGS, Category
from opinion.engines.lexicon.matching import Lexicon
from opinion.engines.lexicon.rules import Rules, Tally
from opinion.engines.lexicon.scoring import Step, tally
from opinion.labels import NO_POLARITY

_STEP_COLUMNS = ["Word", "Category", "Negation", "Positivity", "Negativity"]
_DIRECTIONS = {1: "positive", -1: "negative"}


def explanation(text: str, lexicon: Lexicon, rules: Rules) -> Explanation:
    steps: list[Step] = []
    total = tally(text, lexicon, rules, steps)
    keys, spans = lexicon.keys(text), lexicon.spans(text)
    clues, rows = [], []
    for step in steps:
        first, last, category, entry = step.match
        start, end = spans[first][0], spans[last - 1][1]
        kind = f"{category}: {MEANINGS[category]}"
        if not entry:
            kind += f", estimated from its characters ({lexicon.orientation(keys[first]):+.2f})"
        reached = [span for key, span in enumerate(spans) if key in step.scope]
        negation = f"reaches “{text[reached[0][0] : reached[-1][1]]}”" if reached else "negated" * step.negated
        towards = _DIRECTIONS.get(step.change, "subjective" if category in DENSITY_WORDS else "")
        strength = 1.0 if step.change or category is Category.OPERATOR else 0.5
        clues.append(Clue(start, end, towards, strength, f"{kind}; {negation}" if negation else kind))
        rows.append((text[start:end], kind, negation, step.positivity, step.negativity))
    return Explanation(text, clues, _figures(total, rules), pd.DataFrame(rows, columns=_STEP_COLUMNS))


def _figures(total: Tally, rules: Rules) -> dict[str, str]:
    if not rules.reads_words:
        return {"Decision": f"This baseline calls every sentence subjective and {rules.tie}"}
    if total.operators:
        decision = "Subjective: it has an opinion operator"
    elif rules.is_strong(total):
        decision = "Subjective: it is dense in opinion words"
    elif rules.polarity(total) != NO_POLARITY:
        decision = f"Subjective: one of the sums reaches {rules.strong_polarity}"
    else:
        decision = "Fact: no opinion operator, and too few opinion words"
    comparison = "at least" if total.density >= rules.density else "below"
    return {
        "Decision": decision,
        "Subjectivity density": f"{total.density:.2f}, {comparison} {rules.density:.2f}",
        "Positivity and negativity": f"{total.positivity} and {total.negativity}",
        "Negation scope": rules.negation.value,
    }
