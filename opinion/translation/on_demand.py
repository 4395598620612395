"""Translates users' sentences. They are remembered in memory only, so that no document is left on disk."""

import threading
from collections import OrderedDict
from collections.abc import Sequence
from functools import lru_cache

from opinion.text.folding import simplify
from opinion.translation.packages import Package, find_package, require_package
from opinion.translation.translator import Progress, Translation, Translator, in_steps

_REMEMBERED = 50_000
_memory: OrderedDict[tuple[Package, str], Translation] = OrderedDict()
_remembering = threading.Lock()
_loading = threading.Lock()


def can_translate(source: str, target: str = "en") -> bool:
    """Whether `translate` has what it needs. Loads no model."""
    return source == target or find_package(source, target) is not None


def translate(
    texts: Sequence[str], source: str, target: str = "en", *, progress: Progress | None = None
) -> list[Translation]:
    """One translation a text, in order. `progress` gets the number of distinct texts done, and their total."""
    if source == target:
        return [Translation(text, flagged=False) for text in texts]
    usual = require_package(source, target)
    traditional = require_package("zt", target) if source == "zh" else usual
    packages = {text: traditional if traditional != usual and simplify(text) != text else usual for text in texts}
    with _remembering:
        done = {text: _memory[package, text] for text, package in packages.items() if (package, text) in _memory}
    for step in in_steps(texts, done, progress):
        for package in {packages[text] for text in step}:
            own = [text for text in step if packages[text] == package]
            with _loading:
                translator = _translator(package)
            for text, translation in zip(own, translator.translate(own), strict=True):
                done[text] = translation
                _remember(package, text, translation)
    return [done[text] for text in texts]


@lru_cache(maxsize=4)
def _translator(package: Package) -> Translator:
    from argostranslate import settings

    return Translator(package, beam=settings.beam_size)


def _remember(package: Package, text: str, translation: Translation) -> None:
    with _remembering:
        _memory[package, text] = translation
        if len(_memory) > _REMEMBERED:
            _memory.popitem(last=False)
