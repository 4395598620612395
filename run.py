"""Sets everything up in .venv, then starts the app. `python run.py test` runs the checks and tests instead."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def call(*command: str | Path, cwd: Path = ROOT) -> None:
    if status := subprocess.call(command, cwd=cwd):
        sys.exit(status)


def install(extras: str) -> None:
    """Does nothing while pyproject.toml is unchanged, so that later starts need no network."""
    wanted, stamp = (ROOT / "pyproject.toml").read_bytes(), ENVIRONMENT / f"installed{extras}"
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, with_pip=True)
    call(PYTHON, "-m", "pip", "install", "--editable", f".{extras}")
    stamp.write_bytes(wanted)


def install_browser() -> None:
    if shutil.which("chromium"):
        return
    if (
        Path("/etc/debian_version").exists()
        and os.geteuid() == 0
        and "ubuntu" not in Path("/etc/os-release").read_text()
    ):
        call("apt-get", "update")
        call("apt-get", "install", "--yes", "chromium")
    else:
        call(PYTHON, "-m", "playwright", "install", "--with-deps", "chromium")


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Opinion Explorer needs Python 3.11 or later.")
    if arguments[:1] != ["test"]:
        install("")
        call(PYTHON, "-m", "opinion", *arguments, cwd=Path.cwd())
        return
    install("[test]")
    install_browser()
    for tool in (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["pytest", *arguments[1:]]):
        call(PYTHON, "-m", *tool)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
