"""Where the models that `opinion project` builds are kept."""

import re
from pathlib import Path

from opinion.errors import OpinionError
from opinion.paths import user_folder

_NAME = re.compile(r"\w[\w-]{0,39}")


def model_path(name: str) -> Path:
    if not _NAME.fullmatch(name):
        raise OpinionError(f"{name!r} cannot name a model. Use up to 40 letters, digits and hyphens.")
    return user_folder("projected") / f"{name}.npz"


def model_names() -> list[str]:
    return sorted(path.stem for path in user_folder("projected").glob("*.npz") if _NAME.fullmatch(path.stem))
