"""Files and pasted text to documents.

A file becomes a `Table` of cells as typed (`formats`), its columns are guessed once (`layout`), and the guesses
are then applied to any of its rows (`documents`).
"""

from opinion.reading.documents import Reading, apply_layout
from opinion.reading.files import read, read_pasted, read_table
from opinion.reading.formats import load_table
from opinion.reading.layout import guess_layout
from opinion.reading.options import Options
from opinion.reading.sources import Upload

__all__ = [
    "Options",
    "Reading",
    "Upload",
    "apply_layout",
    "guess_layout",
    "load_table",
    "read",
    "read_pasted",
    "read_table",
]
