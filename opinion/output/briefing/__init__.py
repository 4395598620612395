"""A finding as a document to hand on. Its content is decided once, and set as a web page or for Word."""

import os
from pathlib import Path

from opinion.errors import OpinionError
from opinion.output.briefing.content import blocks_of
from opinion.output.exports import check_output
from opinion.storage import writing_output
from opinion.study.finding import Finding

FORMATS = ("html", "docx")


def briefing_bytes(finding: Finding, format: str) -> bytes:
    if format == "html":
        from opinion.output.briefing.web_page import render
    elif format == "docx":
        from opinion.output.briefing.word import render
    else:
        raise OpinionError(f"“{format}” is not a briefing format. Use one of {', '.join(FORMATS)}.")
    return render(blocks_of(finding))


def write_briefing(finding: Finding, path: str | os.PathLike[str]) -> None:
    """Writes the format that `path` ends with, whole or not at all."""
    path = Path(path)
    check_output(path, (), FORMATS)
    briefing = briefing_bytes(finding, path.suffix.lower()[1:])
    with writing_output(path) as unfinished:
        unfinished.write_bytes(briefing)
