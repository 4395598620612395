"""The paper's steps 1 and 2: subjectivity density, and the running sums with negation."""

from collections.abc import Callable, Container
from typing import NamedTuple

from opinion.engines.lexicon import dependency
from opinion.engines.lexicon.categories import CLEAR_WORDS, DENSITY_WORDS, NEGATIONS, SIGNS, Category
from opinion.engines.lexicon.matching import BREAK, Lexicon, Match
from opinion.engines.lexicon.rules import Rules, Scope, Tally

# From a negation's keys `first:end` to the numbers of the keys that it reaches.
Reach = Callable[[int, int], Container[int]]


class Step(NamedTuple):
    """One match, and the sums after it."""

    match: Match
    negated: bool
    # What it added: 1 to positivity, -1 to negativity, or 0.
    change: int
    positivity: int
    negativity: int
    # The keys that it negates.
    scope: Container[int]


def tally(text: str, lexicon: Lexicon, rules: Rules, steps: list[Step] | None = None) -> Tally:
    """Reads a sentence from left to right, appending the working to `steps` if that is given."""
    if not rules.reads_words:
        return Tally()
    keys = lexicon.keys(text)
    reach: Reach | None = None
    scope: Container[int] = ()
    clues = operators = positivity = negativity = 0
    for match in lexicon.matches(keys, rules.orientation):
        first, end, category, _ = match
        negated, change = first in scope, 0
        if category in DENSITY_WORDS:
            clues += 1
            operators += category is Category.OPERATOR
            if sign := SIGNS.get(category):
                sign = -sign if negated else sign
                # A word that may be neutral only adds to the side that already leads.
                if category in CLEAR_WORDS or sign * (positivity + negativity) > 0:
                    change = sign
                    positivity += sign > 0
                    negativity -= sign < 0
        elif category in NEGATIONS:
            reach = reach or _reach(text, keys, lexicon, rules.negation)
            # "Never stop" cancels out, but two natural negations agree: "nu este deloc".
            scope = () if negated and category is Category.FUNCTIONAL_NEGATION else reach(first, end)
        if steps is not None:
            steps.append(Step(match, negated, change, positivity, negativity, scope if category in NEGATIONS else ()))
    return Tally(clues / max(len(keys) - keys.count(BREAK), 1), operators, positivity, negativity)


def _reach(text: str, keys: list[str], lexicon: Lexicon, scope: Scope) -> Reach:
    def clause(start: int, most: int) -> range:
        following = [*keys[start : start + most], BREAK]
        return range(start, start + following.index(BREAK))

    if scope is not Scope.DEPENDENCY:
        return lambda _, end: clause(end, 1 if scope is Scope.ONE_WORD else 2)
    parsed, spans = dependency.parse(text, lexicon.language), lexicon.spans(text)

    def governed(first: int, end: int) -> set[int]:
        positions = dependency.governed(parsed, spans[first][0], spans[end - 1][1])
        return {key for key in clause(end, len(keys)) if spans[key][0] in positions}

    return governed
