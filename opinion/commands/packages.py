"""`opinion packages`: lists, downloads, installs and removes Argos translation packages."""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from opinion.translation.index import Listing
    from opinion.translation.packages import Package


def add_parser(subparsers: argparse._SubParsersAction) -> None:
    parser = subparsers.add_parser("packages", help="manage the Argos packages that translate offline")
    parser.set_defaults(run=run, action="list", available=False)
    actions = parser.add_subparsers(dest="action", metavar="ACTION")
    listing = actions.add_parser("list", help="show the installed packages")
    listing.add_argument("--available", action="store_true", help="show what Argos's index offers; needs a network")
    for action, purpose in {"download": "fetch and install a package", "remove": "delete a package"}.items():
        pair = actions.add_parser(action, help=purpose)
        pair.add_argument("source", metavar="FROM", help="an Argos code, such as zh, zt (traditional), ro or es")
        pair.add_argument("target", metavar="TO", nargs="?", default="en", help="default: en")
    install = actions.add_parser("install", help="install .argosmodel files, with no network")
    install.add_argument("files", nargs="+", metavar="FILE", type=Path)


def run(args: argparse.Namespace) -> None:
    from opinion.translation.index import available_packages, download_package
    from opinion.translation.packages import direction, install_package, installed_packages, remove_packages

    if args.action == "download":
        with terminal_progress("Downloading", "bytes") as progress:
            package = download_package(args.source, args.target, progress=progress)
        print(f"Installed {direction(package.source, package.target)} in {package.folder}")
    elif args.action == "install":
        for file in args.files:
            package = install_package(file, str(file))
            print(f"Installed {direction(package.source, package.target)} in {package.folder}")
    elif args.action == "remove":
        remove_packages(args.source, args.target)
        print(f"Removed {direction(args.source, args.target)}")
    elif args.available:
        _print(available_packages())
    elif packages := installed_packages():
        _print(packages)
    else:
        print("No packages. Fetch one with `opinion packages download zh`, or ro or es.", file=sys.stderr)


def _print(packages: "Sequence[Package | Listing]") -> None:
    from opinion.translation.packages import direction

    for each in sorted(packages, key=lambda each: (each.source, each.target)):
        print(f"{each.source:3} {each.target:3} {each.version:6} {direction(each.source, each.target)}")


@contextmanager
def terminal_progress(activity: str, unit: str) -> Iterator[Callable[[int, int], None]]:
    from tqdm import tqdm

    bar = None

    def report(done: int, total: int) -> None:
        nonlocal bar
        # Started at the first report, so that work done in an earlier run does not count towards the speed.
        bar = bar or tqdm(desc=activity, unit=f" {unit}", total=total, initial=done, unit_scale=unit == "bytes")
        bar.update(done - bar.n)

    try:
        yield report
    finally:
        if bar:
            bar.close()
