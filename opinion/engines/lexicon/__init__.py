"""Wu and Oard's classifier: word lists in 13 categories, negation, and rules over three sums."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from opinion.engines.lexicon.rules import DEFAULT, VARIANTS
from opinion.errors import OpinionError

if TYPE_CHECKING:
    from opinion.engines.base import Engine


def load(variant: str = DEFAULT, **changes: Any) -> "Engine":
    """One of `VARIANTS`, with any fields of its `Rules` changed. It is cheap: all engines share the word lists."""
    from opinion.engines.lexicon.engine import LexiconEngine

    if variant not in VARIANTS:
        raise OpinionError(f"There is no lexicon variant called {variant!r}. Choose one of: {', '.join(VARIANTS)}.")
    return LexiconEngine({language: replace(rules, **changes) for language, rules in VARIANTS[variant].items()})
