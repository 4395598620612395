"""A file's cells as typed, and the search for its header."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import median

import pandas as pd

from opinion.errors import OpinionError
from opinion.languages import LANGUAGES
from opinion.reading.sources import unused_name
from opinion.text.folding import HAN, fold_for_matching

Rows = Sequence[Sequence[str]]

_ROLES = {
    fold_for_matching(word): role
    for language in LANGUAGES.values()
    for role, words in language.headers.items()
    for word in words
}
_LANGUAGE_HEADERS = {
    fold_for_matching(alias): code for code, language in LANGUAGES.items() for alias in language.aliases
}
_ANSWER_WORDS = {"no", "nu", "da", "si", "sin", "fara", "ok"}.union(
    *(language.answers for language in LANGUAGES.values())
)
_FIGURE = re.compile(r"\W*+\d[\d\W年月日TZ]*+")
_VARIABLE_NAME = re.compile(r"[a-zA-Z]+[_\d]\w*", re.ASCII)
_TITLE_ROWS = 30


@dataclass
class Table:
    """Strings under distinct column names, indexed by row number from 1, and how they were read."""

    name: str
    cells: pd.DataFrame
    # The text of rows that could not be cut into cells, by row number.
    unreadable: dict[int, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    # One running text, such as a speech, and not rows.
    prose: bool = False
    encoding: str | None = None
    separator: str | None = None
    header_row: int | None = None
    sheet: str | None = None
    sheets: list[str] = field(default_factory=list)


def header_words(name: str) -> list[str]:
    """The words of a header such as `ResponseId`, `text_en` or `Nr. crt.`, folded."""
    return re.findall(r"[^\W\d_]+", fold_for_matching(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:200])))


def header_role(name: str) -> str | None:
    """What a header says, in as many words, that its column holds: text, id, language, date or source."""
    return _ROLES.get("".join(header_words(name)))


def mentioned_roles(name: str) -> set[str]:
    """What the words of a longer header, such as `Submission date` or `用户评论`, hint at."""
    words = header_words(name)
    joined = "".join(words)
    unspaced = {role for word, role in _ROLES.items() if not word.isascii() and word in joined}
    return unspaced | {_ROLES[word] for word in words if word in _ROLES}


def header_language(name: str) -> str | None:
    """The language that a header such as `Chinese` or `text_ro` names."""
    words = [word for word in header_words(name) if _ROLES.get(word) != "text"]
    return _LANGUAGE_HEADERS.get(words[0]) if len(words) == 1 else None


def written_in(name: str) -> str:
    """The language of a header such as `Răspuns`; English if it is no word that we know."""
    words = set(header_words(name))
    known = (
        code for code, language in LANGUAGES.items() if words & set(map(fold_for_matching, language.headers["text"]))
    )
    return "zh" if HAN.search(name) else next(known, "en")


def wordiness(cell: str) -> float:
    """About how many words of running text a cell holds. Codes, addresses and figures have next to none."""
    cell = cell[:400]
    return len(HAN.findall(cell)) / 1.5 + sum(
        word.strip(".,;:!?¿¡\"'()").isalpha() for word in HAN.sub(" ", cell).split()
    )


def find_header(rows: Rows) -> int:
    """The header's number among `rows`, from 1, or 0 if the data starts without one. No row is empty."""
    filled = [[cell.strip() for cell in row if cell.strip()] for row in rows]
    usual = commonest(map(len, filled))
    unfamiliar = None
    for number, (row, cells) in enumerate(zip(rows[:_TITLE_ROWS], filled, strict=False), 1):
        # pandas and R leave the column of row numbers without a name.
        width = len(cells) + (not row[0].strip() and rows[-1][0].isdigit())
        if width < min(2, usual):
            continue
        familiar = _familiar_names(cells)
        # A title such as "Comments" may stand above a header.
        is_title = width == 1 and number < len(rows) and _familiar_names(filled[number])
        if familiar > bool(unfamiliar) and not is_title:
            return number
        if unfamiliar is None and width >= usual and not cells[0].endswith((":", "：")):
            unfamiliar = number if _stands_out(row, rows[number:]) else 0
    return unfamiliar or 0


def commonest(widths: Iterable[int]) -> int:
    return max(Counter(widths).items(), key=lambda item: item[::-1], default=(1, 0))[0]


def _familiar_names(cells: Sequence[str]) -> int:
    """How many kinds of column a row names, if it could be a header and one of them is the text."""
    if any(_FIGURE.fullmatch(cell) and not re.fullmatch(r"(19|20)\d\d", cell) for cell in cells):
        return 0
    names = [cell for cell in cells if not cell.endswith((":", "：", ".", "。", "!", "！"))]
    kinds = {header_role(name) or header_language(name) for name in names} - {None}
    has_sentence = any(cell.endswith((".", "。", "!", "！")) and wordiness(cell) > 3 for cell in cells)
    return len(kinds) if len(kinds) > 1 or ("text" in kinds and not has_sentence) else 0


def _stands_out(row: Sequence[str], below: Rows) -> bool:
    """Whether a row of unfamiliar words differs from the rows below it as a header would."""
    columns = [
        (cell.strip(), values)
        for position, cell in enumerate(row)
        if cell.strip()
        and (values := [other[position].strip() for other in below if any(other[position : position + 1])])
    ]
    if not columns:
        return False
    over_figures = [top for top, values in columns if 2 * sum(bool(_FIGURE.fullmatch(v)) for v in values) > len(values)]
    if over_figures:
        return 2 * sum(bool(_FIGURE.fullmatch(top)) for top in over_figures) < len(over_figures)
    if any(top in values for top, values in columns):
        return False
    if len(columns) > 1 and any(header_role(top) for top, _ in columns):
        return True
    top, values = max(columns, key=lambda column: median(map(wordiness, column[1])))
    if top.endswith(("?", "？")):
        return 2 * sum(value.endswith(("?", "？")) for value in values) < len(values)
    if top.endswith((".", "。", "!", "！")) or wordiness(top) > 4:
        return False
    if header_language(top) or (len(columns) == 1 and _heads_answers(top)) or _VARIABLE_NAME.fullmatch(top):
        return True
    return (
        len(columns) > 1
        and not _is_answer(top)
        and (_heads_answers(top) or wordiness(top) < median(map(wordiness, values)))
    )


def _heads_answers(cell: str) -> bool:
    return "text" in mentioned_roles(cell) and not _is_answer(cell)


def _is_answer(cell: str) -> bool:
    """Such as "No comment", "Nu" or "Sin comentarios", which would otherwise pass for a header."""
    return any(word in _ANSWER_WORDS for word in header_words(cell)[:1]) or cell.startswith(
        ("无", "無", "没", "沒", "不")
    )


def column_names(header: Iterable[str]) -> list[str]:
    names: dict[str, None] = {}
    for position, cell in enumerate(header, 1):
        names[unused_name(" ".join(cell.split()) or f"column {position}", names)] = None
    return list(names)


def without_empty_rows(grid: pd.DataFrame) -> pd.DataFrame:
    empty = grid
    for column in grid:
        empty = empty[is_blank(empty[column])]
        if empty.empty:
            return grid
    return grid.drop(empty.index)


def is_blank(cells: pd.Series) -> pd.Series:
    return (cells == "") | cells.str.isspace()


def under_header(name: str, grid: pd.DataFrame, header_row: int) -> Table:
    """The table in a grid with no empty rows."""
    if not 0 <= header_row <= len(grid):
        raise OpinionError(f"{name} has no row {header_row} to take as its header. Give a row from 0 to {len(grid)}.")
    header = grid.iloc[header_row - 1].tolist() if header_row else [""] * grid.shape[1]
    cells = grid.iloc[header_row:].set_axis(column_names(header), axis="columns")
    # Qualtrics puts each question's wording, and then its own code for it, under the header.
    if len(cells) > 1 and cells.iloc[1, 0].startswith('{"ImportId"'):
        cells = cells.iloc[2:]
    unused = [
        column for column, cell in zip(cells, header, strict=True) if not cell.strip() and is_blank(cells[column]).all()
    ]
    table = Table(name, cells.drop(columns=unused).set_axis(pd.RangeIndex(1, len(cells) + 1)), header_row=header_row)
    if header_row > 1:
        table.notes.append(f"{name}: the header is row {header_row}, and what stands above it was taken as a title.")
    return table
