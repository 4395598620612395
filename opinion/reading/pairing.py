"""Two files that hold translations of each other, matched by id."""

from collections.abc import Sequence

from opinion.errors import OpinionError
from opinion.reading.documents import Reading, combine


def shared_ids(first: Reading, second: Reading) -> int:
    return int(first.documents["document"].drop_duplicates().isin(second.documents["document"]).sum())


def look_paired(first: Reading, second: Reading) -> bool:
    """Whether pairing is worth offering: the files have no language in common, and share most of their ids."""
    a, b = first.documents, second.documents
    fewest = min(a["document"].nunique(), b["document"].nunique())
    return 2 * shared_ids(first, second) > fewest and a["language"].mode()[0] != b["language"].mode()[0]


def paired(readings: Sequence[Reading], names: Sequence[str]) -> Reading:
    """One reading in which the files share a name, so that rows with the same id are one unit of evidence."""
    name = " + ".join(names)
    if len(readings) < 2:
        raise OpinionError(f"{name} cannot be paired by itself. Give the file that holds its translations too.")
    if not all(shared_ids(readings[0], other) for other in readings[1:]):
        raise OpinionError(f"{name} cannot be paired, because they have no id in common. Check their id columns.")
    both = combine(readings)
    both.documents["file"] = name
    return both
