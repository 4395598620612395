"""One person's stored studies."""

import json
import re
import shutil
import threading
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary, WeakValueDictionary

from opinion.errors import OpinionError
from opinion.storage import replacing
from opinion.study.storing import MANIFEST, from_parts, parts_of
from opinion.study.study import Study

# Two tabs on one study share one object, or each would overwrite the other's labels.
_open: WeakValueDictionary[Path, Study] = WeakValueDictionary()
_written: WeakKeyDictionary[Study, dict[str, tuple[Any, ...]]] = WeakKeyDictionary()
_ID = re.compile(r"[0-9a-f]{16}")


@dataclass(frozen=True)
class Stored:
    id: str
    title: str
    labels: int
    changed: datetime
    size: int


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def has(self, study_id: str) -> bool:
        return bool(_ID.fullmatch(study_id)) and (self.folder / study_id / MANIFEST).exists()

    def save(self, study: Study) -> None:
        """Writes the parts that have changed, each whole or not at all."""
        folder = self.folder / study.id
        with study.saving:
            if study.is_deleted:
                return
            written = _written.setdefault(study, {})
            try:
                for name, part in parts_of(study).items():
                    if list(map(id, part.sources)) != list(map(id, written.get(name, ()))):
                        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                        with replacing(folder / name) as unfinished:
                            unfinished.write_bytes(part.encode())
                        written[name] = part.sources
            except OSError as error:
                raise OpinionError(
                    f"This study could not be saved: {error.strerror}. Download it from Studies."
                ) from error
            _open[folder] = study

    def open(self, study_id: str) -> Study:
        if not self.has(study_id):
            raise OpinionError("That study is not stored here. It may have been deleted, or made in another browser.")
        folder = self.folder / study_id
        if not (study := _open.get(folder)):
            study = from_parts("That study", lambda part: (folder / part).read_bytes())
            study.id = study_id
            _written[study] = {name: part.sources for name, part in parts_of(study).items()}
        return _open.setdefault(folder, study)

    def delete(self, study_id: str) -> None:
        folder = self.folder / study_id
        study = _open.pop(folder, None)
        with study.saving if study else threading.Lock():
            if study:
                study.is_deleted = True
            if _ID.fullmatch(study_id) and folder.exists():
                shutil.rmtree(folder)

    def stored(self) -> list[Stored]:
        """The latest first. Damaged ones are listed too, so that they can be deleted."""
        found = []
        for folder in self.folder.glob("*/"):
            title, labels = "A damaged study", 0
            with suppress(OSError, ValueError, KeyError, TypeError):
                manifest = json.loads((folder / MANIFEST).read_bytes())
                title, labels = str(manifest["title"]), len(manifest["labels"])
            with suppress(FileNotFoundError):
                size = sum(path.stat().st_size for path in folder.glob("[!.]*"))
                found.append(Stored(folder.name, title, labels, datetime.fromtimestamp(folder.stat().st_mtime), size))
        return sorted(found, key=lambda stored: stored.changed, reverse=True)
