"""Dates as the four languages write them, read a column at a time so that one row settles the order for all."""

import datetime
import re
from collections.abc import Iterable

import pandas as pd

from opinion.languages import LANGUAGES
from opinion.text.folding import fold_for_matching

_MONTHS = {
    name[:length]: number
    for language in LANGUAGES.values()
    for number, name in enumerate(map(fold_for_matching, language.months), 1)
    for length in (3, 4, None)
}
_TIME = re.compile(
    r"t?(?<!\d)\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[ap]m)? ?(?:gmt|utc)?(?:[+-]\d\d?:?(?:\d\d)?)?|\d+[时点].*"
)
_YEAR_LAST = re.compile(r"\D*(\d\d?)[-/. ]+(\d\d?)[-/. ]+(\d{4}|\d\d)\D*")
_CHINESE_DIGITS = str.maketrans("〇零○一二三四五六七八九", "000123456789")
_EXCEL_EPOCH = datetime.date(1899, 12, 30)


def date_order(values: Iterable[str]) -> str | None:
    """Day first ("dmy") or month first ("mdy"), if the values show it or it makes no difference; else None."""
    pairs = [(int(found[1]), int(found[2])) for value in values if (found := _YEAR_LAST.fullmatch(_plain(value)))]
    day_first, month_first = any(a > 12 >= b for a, b in pairs), any(b > 12 >= a for a, b in pairs)
    if day_first != month_first:
        return "dmy" if day_first else "mdy"
    return "dmy" if all(a == b for a, b in pairs) else None


def iso_dates(column: pd.Series, order: str | None) -> pd.Series:
    codes, values = without_times(column).factorize()
    return pd.Series(pd.array([iso_date(value, order) for value in values], dtype="str").take(codes), column.index)


def without_times(column: pd.Series) -> pd.Series:
    """Far fewer distinct values to read, where a column holds timestamps."""
    return column.str.replace(r"[T ]\d\d?:\d\d[\d:.+Z-]*$", "", regex=True)


def iso_date(value: str, order: str | None) -> str | None:
    """2024, 2024-05 or 2024-05-17. None for what is no date, or needs the `order` that is not given."""
    try:
        parts = _parts(_plain(value), order)
        if not parts or not 1000 <= parts[0] <= 2200:
            return None
        return datetime.date(*[*parts, 1, 1][:3]).isoformat()[: 1 + 3 * len(parts)]
    except (ValueError, OverflowError):
        return None


def _plain(value: str) -> str:
    text = _TIME.sub(" ", fold_for_matching(value[:80])).strip()
    if text.isascii():
        return text
    text = re.sub(r"(?:星期|周).", "", text).translate(_CHINESE_DIGITS)
    return re.sub(r"(\d?)十(\d?)", lambda ten: (ten[1] or "1") + (ten[2] or "0"), text)


def _parts(text: str, order: str | None) -> list[int]:
    """The year, then the month and the day where they are given."""
    if re.fullmatch(r"\d{8}|\d{14}", text):
        return [int(text[:4]), int(text[4:6]), int(text[6:8])]
    if re.fullmatch(r"[2-5]\d{4}([.,]\d+)?", text):
        return list((_EXCEL_EPOCH + datetime.timedelta(int(text[:5]))).timetuple()[:3])
    if re.fullmatch(r"1\d{9}(\d{3})?", text):
        return list(datetime.datetime.fromtimestamp(int(text[:10]), datetime.UTC).timetuple()[:3])
    digits = re.findall(r"\d+", text)
    numbers = list(map(int, digits))
    words = re.findall("[a-z]+", text)
    # The last name is the month: "mar" is also Tuesday in Spanish and Romanian.
    if months := [_MONTHS[word] for word in words if word in _MONTHS]:
        if len(numbers) == 1 and len(digits[0]) == 4:
            return [numbers[0], months[-1]]
        if len(numbers) == 2:
            year, day = numbers if len(digits[0]) == 4 else reversed(numbers)
            return [_full_year(year), months[-1], day]
        return []
    if ("年" in text and 0 < len(numbers) <= 3) or re.fullmatch(r"1[01]\d[/.]\d\d?[/.]\d\d?", text):
        # Taiwan counts years from 1912.
        return [numbers[0] + 1911 if len(digits[0]) == 3 or "民国" in text else _full_year(numbers[0]), *numbers[1:]]
    if found := _YEAR_LAST.fullmatch(text):
        first, second, year = map(int, found.groups())
        if order is None and first != second and max(first, second) <= 12:
            return []
        day_first = order == "dmy" if order else first > 12
        return [_full_year(year), *((second, first) if day_first else (first, second))]
    if len(numbers) == 3 and len(digits[0]) == 4:
        return numbers
    if len(numbers) in (1, 2) and not words:
        return numbers if len(digits[0]) == 4 else numbers[::-1]
    return []


def _full_year(year: int) -> int:
    return year if year > 99 else year + (2000 if year < 50 else 1900)
