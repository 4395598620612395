"""The user's own words and imported lists, one versioned JSON file each."""

import json
import threading
from pathlib import Path
from typing import Any

from opinion.engines.lexicon.categories import Category, Words
from opinion.errors import OpinionError
from opinion.paths import user_folder
from opinion.storage import replacing

_FORMAT = 1
OWN_WORDS = "words"
editing = threading.Lock()


def _path(name: str) -> Path:
    return user_folder("lexicon") / f"{name}.json"


def read(name: str) -> dict[str, Any]:
    """What is stored under `name`, or nothing. Its "words" are by language, then by word."""
    path = _path(name)
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] != _FORMAT:
            raise ValueError(f"its format is {stored['format']}, and this version reads {_FORMAT}")
        stored["words"] = {
            language: {word: Category(category) for word, category in words.items()}
            for language, words in stored["words"].items()
        }
    except FileNotFoundError:
        return {}
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise OpinionError(f"The word list {path} cannot be read ({error}). Repair or delete that file.") from error
    return dict(stored)


def words(name: str) -> dict[str, Words]:
    return dict(read(name).get("words", {}))


def write(name: str, words: dict[str, Words], **more: Any) -> None:
    path = _path(name)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as unfinished:
            content = json.dumps({"format": _FORMAT, "words": words, **more}, ensure_ascii=False, indent=0)
            unfinished.write_text(content, encoding="utf-8")
    except OSError as error:
        raise OpinionError(
            f"{path} cannot be written ({error.strerror}). Set OPINION_HOME to a folder that you can write to."
        ) from error


def delete(name: str) -> None:
    _path(name).unlink(missing_ok=True)


def files() -> list[Path]:
    return sorted(user_folder("lexicon").glob("*.json"))


def revision() -> tuple[object, ...]:
    """Changes whenever anything stored does, also from another process."""
    states = [(path, path.stat()) for path in files()]
    return tuple((path, state.st_ino, state.st_mtime_ns, state.st_size) for path, state in states)
