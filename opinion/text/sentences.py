"""Sentence boundaries, found the same way in every language so that the sides share a denominator."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from opinion.languages import LANGUAGES, Language
from opinion.text.folding import HAN, HAN_RANGES

_CLOSERS = "\"'”’»」』)\\]）】"
_BOUNDARY = re.compile(
    rf"(?P<wide>[。！？｡]++|(?<=[{HAN_RANGES}])(?:[!?]++|\.(?=[{HAN_RANGES}])))(?: ?[”’」』）)】])*+"
    rf"|(?<![.!?…])(?P<narrow>[.!?…]++)[{_CLOSERS}]*+(?: »)?(?:(?=\s)|(?<=[a-z]{{3}}[.!?])(?=[A-Z][a-z]))"
    r"|(?P<line>[\n\r\u2028\u2029]\s*+)"
)
_LAST_WORD = re.compile(r"[\w.\-]*$")
_NEXT_WORD = re.compile(r"\s*[\"'“‘„«(\[¿¡]*(\w*)")
_INITIALS = re.compile(r"(?:[^\W\d]\.)*[^\W\d]|UU")
_LIST_NUMBER = re.compile(r"\s*(?:\d{1,3}(?:\.\d+)*|[IVX]{1,4}|[a-zA-Z])")
_CHINESE_ATTRIBUTION = re.compile(
    r"[^。！？“”「」：\n]{0,24}?(?:表示|[说說称稱问問道]|指出|[强強][调調]|[认認][为為]|坦言|回答|回[应應])(?:[，,。]|$)"
)
_QUOTATION_MARK = re.compile('["“”„«»「」『』]')
_CONTENT = re.compile(r"[^\W_]")
_LINE_BREAK = re.compile(r"[\n\r]")
# A quotation longer than this is more likely a stray mark that met another.
_LONGEST_QUOTATION = 3000
_WRAPPED_LINE = 30
_DANGLING_WORDS = frozenset().union(*(language.dangling_words for language in LANGUAGES.values()))


class Sentence(NamedTuple):
    start: int
    end: int
    # Mostly inside a quotation that runs over several sentences, so any opinion in it is someone else's.
    quoted: bool


def split_sentences(text: str, language: str) -> list[Sentence]:
    """The sentences of `text`, which between them hold every character but the white space."""
    quotations = _quotations(text)
    spans = _spans(text, list(_cuts(text, LANGUAGES[language], {end for _, end in quotations})))
    starts = [start for start, _ in spans]
    quoted = set()
    for opening, closing in quotations:
        first, last = bisect_left(starts, opening + 1) - 1, bisect_left(starts, closing) - 1
        # A text that is one quotation from end to end has no other voice: it was quoted to be pasted or saved.
        if first < last and (opening > starts[0] or closing < spans[-1][1]):
            for number in range(first, last + 1):
                start, end = spans[number]
                if 2 * (min(end, closing) - max(start, opening)) >= end - start:
                    quoted.add(number)
    return [Sentence(start, end, number in quoted) for number, (start, end) in enumerate(spans)]


def _cuts(text: str, language: Language, quotation_ends: set[int]) -> Iterator[int]:
    start = 0
    for mark in _BOUNDARY.finditer(text):
        cut = mark.end()
        if mark["wide"]:
            cut += cut + 1 in quotation_ends
            closes_quotation = cut > mark.end("wide")
            ends = not (closes_quotation and _continues_after_quotation(text, cut))
        elif mark["narrow"]:
            ends = _stop_ends_sentence(text, start, mark, language)
        else:
            ends = not _is_wrapped_line(text, start, mark)
        if ends:
            start = cut
            yield cut


def _continues_after_quotation(text: str, position: int) -> bool:
    return text.startswith(("，", ",", "、", "的"), position) or bool(_CHINESE_ATTRIBUTION.match(text, position))


def _stop_ends_sentence(text: str, start: int, mark: re.Match[str], language: Language) -> bool:
    following = _NEXT_WORD.match(text, mark.end())
    next_word = following[1] if following else ""
    if mark["narrow"] != "." or mark.end() > mark.end("narrow"):
        # "Why?" he asked; but people who type without capitals also end sentences with "!".
        return not next_word[:1].islower() or mark[0].strip("!?") == ""
    last = _LAST_WORD.search(text, max(start, mark.start() - 20), mark.start())
    word = last[0] if last else ""
    if word.lower() in language.titles or (
        mark.start() - start < 12 and _LIST_NUMBER.fullmatch(text, start, mark.start())
    ):
        return False
    if word.lower() in language.before_numbers and (next_word[:1].isdigit() or next_word[:1].islower()):
        return False
    if _INITIALS.fullmatch(word) and not HAN.match(word):
        # "in the U.S. The Senate" ends, but not "the U.S. Senate" or "J. A. Smith".
        is_initial = len(next_word) == 1 and following is not None and text.startswith(".", following.end())
        return next_word.istitle() and not is_initial and next_word.lower() in language.function_words
    return True


def _is_wrapped_line(text: str, start: int, mark: re.Match[str]) -> bool:
    """Whether a line break only wraps a sentence, as in e-mail and text copied from a PDF."""
    line = _LINE_BREAK.split(text[max(start, mark.start() - _WRAPPED_LINE) : mark.start()])[-1]
    if not line.strip() or mark.end() == len(text):
        return False
    before, after = line.rstrip()[-1], text[mark.end()]
    is_paragraph = len(mark[0].replace("\r\n", "\n").replace(" ", "")) > 1
    if before in ",，、":
        return after.islower() or not (after.isupper() or is_paragraph)
    if not (before.isalnum() and after.isalnum()) or (is_paragraph and not after.islower()):
        return False
    # A heading, a list item or a short answer does not stop at a word such as "the" or "of".
    words = line.split()
    if len(words) > 3 and words[-1] in _DANGLING_WORDS:
        return True
    uses_capitals = not text[start : start + 3].islower()
    return after.islower() and uses_capitals and len(line) == _WRAPPED_LINE


def _spans(text: str, cuts: list[int]) -> list[tuple[int, int]]:
    """Trimmed spans between the cuts. Bare punctuation, such as a rule or a stray mark, joins a neighbour."""
    spans: list[tuple[int, int]] = []
    start = 0
    for cut in [*cuts, len(text)]:
        piece = text[start:cut]
        if piece.strip():
            first, end = cut - len(piece.lstrip()), start + len(piece.rstrip())
            if spans and not (_CONTENT.search(piece) and _CONTENT.search(text, *spans[-1])):
                first = spans.pop()[0]
            spans.append((first, end))
        start = cut
    return spans


def _quotations(text: str) -> list[tuple[int, int]]:
    """The outermost quotations. One runs into the next paragraph only if that opens with a mark again."""
    found: list[tuple[int, int]] = []
    opened: list[int] = []
    previous = 0
    for mark in _QUOTATION_MARK.finditer(text):
        position = mark.start()
        if opened and (line_break := _LINE_BREAK.search(text, previous, position)):
            if text[position - 1] in "\n\r" and mark[0] == text[opened[0]]:
                found.append((opened[0], line_break.start()))
                opened.clear()
            elif mark[0] == '"' and text[position - 1].isspace():
                opened.clear()
        if opened and position - opened[0] > _LONGEST_QUOTATION:
            opened.clear()
        previous = position
        if _opens(text, position, text[opened[-1]] if opened else ""):
            # The same mark twice means that the first was never closed.
            opened = [*(outer for outer in opened if text[outer] != mark[0]), position]
        elif opened:
            opening = opened.pop()
            if not opened:
                found.append((opening, mark.end()))
    return found


def _opens(text: str, position: int, innermost: str) -> bool:
    mark = text[position]
    if mark == '"':
        before, after = text[position - 1 : position], text[position + 1 : position + 2]
        if innermost:
            return before.isspace() and after.isalnum()
        return not (before.isascii() and before.isalnum()) and not after.isspace()
    return mark in "„«「『" or (mark == "“" and innermost != "„")
