"""The classifiers, loaded by name on first use."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from opinion.errors import OpinionError

if TYPE_CHECKING:
    from opinion.engines.base import Engine

DEFAULT_ENGINE = "neural"
ENGINES = {
    "neural": "One multilingual model for every language",
    "lexicon": "Wu and Oard's word lists and rules",
    "projected": "Banea et al.'s classifier, trained on machine translations",
    "translated": "Translate to English, then classify",
    "opinionfinder": "English clue rules and the classifier bootstrapped from them",
    "papers": "The matching paper's classifier for each language",
}
_PAPERS = {"zh": "lexicon", "en": "opinionfinder", "ro": "projected", "es": "projected"}


@cache
def _load(name: str) -> "Engine":
    engine: Engine = import_module(f"opinion.engines.{name}").load()
    return engine


def get_engine(name: str, language: str) -> "Engine":
    """The engine that `name` stands for in that language."""
    if name not in ENGINES:
        raise OpinionError(f"There is no engine called {name!r}. Choose one of: {', '.join(ENGINES)}.")
    return _load(_PAPERS[language] if name == "papers" else name)
