"""The Argos packages on this machine, which are shared with Argos Translate and LibreTranslate."""

import json
import re
import shutil
import tempfile
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from opinion.errors import OpinionError
from opinion.text.identify import language_name

# Argos has one code for each Chinese script. Either package serves both, since the scripts convert.
_SCRIPTS = {"zh": ("zh", "zt"), "zt": ("zt", "zh")}
# Argos's largest packages are a tenth of this.
LARGEST_PACKAGE = 4 << 30


@dataclass(frozen=True)
class Package:
    source: str
    target: str
    version: str
    folder: Path
    # Not an Argos key: the prompt that a T5 model needs before each sentence.
    source_prefix: str
    # Tells a package from an earlier one in the same folder.
    modified: int


def direction(source: str, target: str) -> str:
    return " to ".join("traditional Chinese" if code == "zt" else language_name(code) for code in (source, target))


def version_order(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]


def installed_packages() -> list[Package]:
    """The usable packages, newest version first. Argos's own listing fails on the first stray folder."""
    from argostranslate import settings

    found = [package for root in settings.package_dirs for folder in root.glob("*") if (package := _read(folder))]
    return sorted(found, key=lambda package: (version_order(package.version), package.modified), reverse=True)


def find_package(source: str, target: str) -> Package | None:
    """The best installed package for a direction. For Chinese, that of the other script will do."""
    packages = installed_packages()
    pairs = [(start, end) for start in _SCRIPTS.get(source, [source]) for end in _SCRIPTS.get(target, [target])]
    return next((package for pair in pairs for package in packages if (package.source, package.target) == pair), None)


def require_package(source: str, target: str) -> Package:
    if package := find_package(source, target):
        return package
    raise OpinionError(
        f"Translating {direction(source, target)} needs an Argos package, and none is installed. "
        f"Fetch it once with `opinion packages download {source} {target}`, or, with no network, "
        "copy its .argosmodel file here and run `opinion packages install FILE`."
    )


def install_package(file: Path | IO[bytes], name: str) -> Package:
    """Installs an `.argosmodel` file, whole or not at all. `name` is what messages call it."""
    from argostranslate import settings

    from opinion.translation.translator import Translator

    remedy = "Download it again, or choose another .argosmodel file."
    try:
        with tempfile.TemporaryDirectory(dir=settings.data_dir) as staging, zipfile.ZipFile(file) as archive:
            if sum(member.file_size for member in archive.infolist()) > LARGEST_PACKAGE:
                raise OpinionError(f"{name} unpacks to far more than any Argos package does. {remedy}")
            archive.extractall(staging)
            staged = next(filter(None, map(_read, Path(staging).iterdir())), None)
            if staged is None:
                raise OpinionError(f"{name} holds no Argos translation model. {remedy}")
            try:
                Translator(staged, beam=1).translate(["Test"])
            except OpinionError as error:
                raise OpinionError(f"The model in {name} does not run. {remedy}") from error
            folder = settings.package_data_dir / staged.folder.name
            if folder.exists():
                if (old := _read(folder)) and (old.source, old.target) != (staged.source, staged.target):
                    raise OpinionError(
                        f"{name} would overwrite the {direction(old.source, old.target)} package. Remove that first."
                    )
                shutil.rmtree(folder)
            shutil.move(staged.folder, folder)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise OpinionError(f"{name} is damaged, or is not an Argos package. {remedy}") from error
    except OSError as error:
        raise OpinionError(
            f"{name} could not be installed: {error.strerror}. "
            f"Check the file, and that there is room to write in {settings.package_data_dir}."
        ) from error
    return next(package for package in installed_packages() if package.folder == folder)


def remove_packages(source: str, target: str) -> None:
    """Deletes every version for exactly that direction."""
    packages = [package for package in installed_packages() if (package.source, package.target) == (source, target)]
    if not packages:
        raise OpinionError(f"No {direction(source, target)} package is installed. See `opinion packages list`.")
    for package in packages:
        try:
            shutil.rmtree(package.folder)
        except OSError as error:
            raise OpinionError(
                f"{package.folder} could not be removed: {error.strerror}. Delete it by hand."
            ) from error


def _read(folder: Path) -> Package | None:
    try:
        metadata = json.loads((folder / "metadata.json").read_bytes())
        return Package(
            source=str(metadata["from_code"]),
            target=str(metadata["to_code"]),
            version=str(metadata.get("package_version", "")),
            folder=folder,
            source_prefix=str(metadata.get("source_prefix", "")),
            modified=(folder / "model" / "model.bin").stat().st_mtime_ns,
        )
    except (OSError, ValueError, KeyError, TypeError):
        return None
