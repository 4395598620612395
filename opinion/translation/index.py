"""Argos's package index: the only network access in the product, and only when the user asks.

Argos's own calls have no timeout or progress, keep half a download, and recurse without end when offline.
"""

import json
import tempfile
import urllib.request
from collections.abc import Iterator
from http.client import HTTPException
from typing import NamedTuple

from opinion.errors import OpinionError
from opinion.translation.packages import LARGEST_PACKAGE, Package, direction, install_package, version_order
from opinion.translation.translator import Progress

_TIMEOUT = 15
_OFFLINE = (
    "Check the connection and try again. With no network, fetch the .argosmodel file from "
    "https://www.argosopentech.com/argospm/index/ on another machine, and install it from that file."
)


class Listing(NamedTuple):
    source: str
    target: str
    version: str
    links: list[str]


def available_packages() -> list[Listing]:
    """What the index offers now, newest version first. `ARGOS_PACKAGE_INDEX` names another index."""
    from argostranslate import settings

    address = f"{settings.package_index.rstrip('/')}/index.json"
    try:
        listings = [
            Listing(entry["from_code"], entry["to_code"], entry.get("package_version", ""), entry["links"])
            for entry in json.loads(b"".join(_fetch(address)))
            if entry.get("type", "translate") == "translate"
        ]
        return sorted(listings, key=lambda listing: version_order(listing.version), reverse=True)
    except (OSError, HTTPException) as error:
        raise OpinionError(f"The package index at {address} cannot be reached. {_OFFLINE}") from error
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise OpinionError(f"{address} did not answer with a package index. {_OFFLINE}") from error


def download_package(source: str, target: str, *, progress: Progress | None = None) -> Package:
    """Fetches and installs a direction's newest package. `progress` gets bytes received, and their total."""
    name = f"The {direction(source, target)} package"
    listing = next((each for each in available_packages() if (each.source, each.target) == (source, target)), None)
    if listing is None:
        raise OpinionError(f"{name} is not in the index. See what is, with `opinion packages list --available`.")
    cause = "the index gives no web address for it"
    # The index also lists IPFS addresses.
    for link in (link for link in listing.links if link.startswith(("https://", "http://"))):
        try:
            with tempfile.TemporaryFile() as file:
                file.writelines(_fetch(link, progress))
                return install_package(file, name)
        except (OSError, HTTPException, ValueError) as error:
            cause = str(error)
    raise OpinionError(f"{name} could not be downloaded: {cause}. {_OFFLINE}")


def _fetch(address: str, progress: Progress | None = None) -> Iterator[bytes]:
    from argostranslate.networking import USER_AGENT

    request = urllib.request.Request(address, headers={"User-Agent": USER_AGENT})
    with urllib.request.urlopen(request, timeout=_TIMEOUT) as response:
        received, total = 0, int(response.headers.get("Content-Length", 0))
        while block := response.read(1 << 20):
            received += len(block)
            if received > LARGEST_PACKAGE:
                raise OSError("it is far larger than any Argos package")
            if progress and received <= total:
                progress(received, total)
            yield block
    if received < total:
        raise OSError("the connection was cut")
