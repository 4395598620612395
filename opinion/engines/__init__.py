"""The classifiers, loaded by name on first use."""

import threading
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
_USERS_OWN = "projected:"
_loading = threading.RLock()


@cache
def _load(name: str) -> "Engine":
    engine: Engine = import_module(f"opinion.engines.{name}").load()
    return engine


def engine_name(name: str, language: str) -> str:
    """The engine that `name` stands for in that language."""
    if name not in ENGINES and not name.startswith(_USERS_OWN):
        raise OpinionError(f"There is no engine called {name!r}. Choose one of: {', '.join(ENGINES)}.")
    return _PAPERS[language] if name == "papers" else name


def get_engine(name: str, language: str) -> "Engine":
    name = engine_name(name, language)
    if name.startswith(_USERS_OWN):
        from opinion.engines.projected import load_user_model

        return load_user_model(name.removeprefix(_USERS_OWN))
    with _loading:
        return _load(name)


def engines_for(language: str) -> list[str]:
    """The engines that can read a language, the user's own projected models included."""
    from opinion.engines.projected import user_models

    unsuitable = ("papers", "translated" if language == "en" else "opinionfinder")
    own = [_USERS_OWN + name for name, code in user_models() if code == language]
    return [name for name in ENGINES if name not in unsuitable] + own
