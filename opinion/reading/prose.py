"""The running text of Markdown, HTML, Word and PDF files."""

import io
import re
import threading
from collections import Counter
from collections.abc import Iterator
from typing import Any

from opinion.errors import OpinionError
from opinion.languages import LANGUAGES
from opinion.reading import limits
from opinion.reading.sources import Upload, open_archive
from opinion.text.folding import HAN

_FRONT_MATTER = re.compile(r"\A---\r?\n\w+:.*?\n---\r?\n", re.DOTALL)
_SENTENCE_END = re.compile(r"[.!?:。！？：…][\"'”’»」)]*$")
_DANGLING = "|".join(word for language in LANGUAGES.values() for word in language.dangling_words)
_UNFINISHED = re.compile(rf"(?:[,，、]| (?:{_DANGLING}))$")
# PDFium may not be called from two threads, and the app has one for each user.
_pdfium = threading.Lock()


def markdown_text(markdown: str) -> str:
    from markdown_it import MarkdownIt

    paragraphs = []
    # With HTML off, anything in angle brackets stays text.
    for block in MarkdownIt("commonmark", {"html": False}).enable("table").parse(_FRONT_MATTER.sub("", markdown)):
        if block.type == "inline":
            pieces = [token for token in block.children or [] if token.type != "image"]
            paragraphs.append("".join("\n" if token.type.endswith("break") else token.content for token in pieces))
        elif block.type == "code_block":
            paragraphs.append(block.content.strip())
    return "\n\n".join(filter(None, paragraphs))


def html_text(html: str) -> str:
    import trafilatura

    page = html if re.search("<body", html, re.IGNORECASE) else f"<html><body>{html}</body></html>"
    furniture = ["//nav", "//aside", "//footer", "//body/header", "//*[@role='navigation']"]
    return trafilatura.extract(page, include_comments=False, prune_xpath=furniture) or ""


def docx_text(upload: Upload) -> str:
    """Paragraphs in order, with those in tables and text boxes, and with tracked changes accepted."""
    import docx

    open_archive(upload)
    body = docx.Document(io.BytesIO(upload.data)).element.body
    paragraphs = body.xpath(".//w:p[not(ancestor::*[local-name()='Fallback'])]")
    texts = ("".join(run.text for run in _runs(paragraph)) for paragraph in paragraphs)
    return "\n\n".join(text for text in texts if text.strip())


def _runs(element: Any) -> Iterator[Any]:
    for child in element:
        if child.tag.endswith("main}r"):
            yield child
        elif not child.tag.endswith(("}del", "}moveFrom")):
            yield from _runs(child)


def pdf_text(upload: Upload) -> tuple[str, list[int]]:
    """The text, and the numbers of the pages that have none."""
    import pypdfium2

    pages, length = [], 0
    with _pdfium, pypdfium2.PdfDocument(upload.data) as pdf:
        for page in pdf:
            text = page.get_textpage().get_text_bounded()
            page.close()
            length += len(text)
            limits.DOCUMENT_LENGTH.check(upload.name, length)
            # PDFium marks a hyphen at the end of a line, and takes the line break out.
            text = re.sub("[\x02\ufffe](?:\r\n)?", "\xad\n", text)
            pages.append([line.strip() for line in text.splitlines() if line.strip()])
    if not any(pages):
        raise OpinionError(
            f"{upload.name} has no text layer: it is probably a scan. Run text recognition (OCR) on it and try again."
        )
    return _rejoin(_without_running_lines(pages)), [number for number, page in enumerate(pages, 1) if not page]


def _without_running_lines(pages: list[list[str]]) -> list[str]:
    """Headers and footers are the lines at a page's edge that recur, but for their numbers."""

    def pattern(line: str) -> str:
        return line if _SENTENCE_END.search(line) else re.sub(r"\d+", "0", line)

    recurring = Counter(found for page in pages for found in set(map(pattern, page[:3] + page[-3:])))

    def runs(line: str) -> bool:
        is_page_number = re.fullmatch(
            r"\W*(?:page|pagina|página|第)? *\d{1,3}(?: *(?:/|of|din|de) *\d+)? *页?\W*", line, re.I
        )
        return bool(is_page_number) or recurring[pattern(line)] >= max(2, 0.4 * len(pages))

    lines = []
    for page in pages:
        body = list(page)
        for edge in (0, -1) * 3:
            if len(body) > 1 and runs(body[edge]):
                del body[edge]
        lines += body
    return lines


def _rejoin(lines: list[str]) -> str:
    """Paragraphs from printed lines: a line that stops well short of the margin ends one."""
    widths = [len(line) + len(HAN.findall(line)) for line in lines]
    margin = sorted(widths)[len(widths) * 3 // 4]
    compounds = set(re.findall(r"\b\w+-\w+", " ".join(lines).lower()))
    pieces = []
    for line, width, following in zip(lines, widths, [*lines[1:], ""], strict=True):
        if broken := re.search(r"\b([^\W\d]+)[-\xad]$", line):
            rest = re.split(r"\W", following)[0]
            keeps_hyphen = not rest.islower() or f"{broken[1]}-{rest}".lower() in compounds
            pieces.append(line[:-1] + "-" * keeps_hyphen)
        elif width < 0.75 * margin and not following[:1].islower() and not _UNFINISHED.search(line):
            pieces.append(line + "\n\n")
        else:
            unspaced = HAN.search(line[-2:]) and HAN.search(following[:2])
            pieces.append(line if unspaced else line + " ")
    return "".join(pieces).replace("\xad", "").strip()
