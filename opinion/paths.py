"""Where shipped data and the user's own data live."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).parent


def shipped(*parts: str) -> Path:
    """A shipped file, such as `models/neural`: inside the package in a wheel, beside it in a checkout."""
    root = _PACKAGE if (_PACKAGE / "app.py").exists() else _PACKAGE.parent
    return root.joinpath(*parts)


def user_folder(name: str) -> Path:
    """A folder for what the user stores, under `OPINION_HOME` if that is set. It may not exist yet."""
    from platformdirs import user_data_path

    return Path(os.environ.get("OPINION_HOME") or user_data_path("opinion-explorer", appauthor=False)) / name
