"""Compare subjectivity and polarity across languages: `read`, `classify`, `compare` and `open_study`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from opinion.errors import OpinionError

if TYPE_CHECKING:
    from opinion.api import classify, compare, open_study, read
    from opinion.settings import Topic

__all__ = ["OpinionError", "Topic", "classify", "compare", "open_study", "read"]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `opinion --help` does not wait for pandas.
    if name not in __all__:
        raise AttributeError(f"module 'opinion' has no attribute {name!r}")
    return getattr(import_module("opinion.api"), name)
