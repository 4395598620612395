"""A reversible guard against spreadsheets running a CSV cell as a formula: a leading apostrophe."""

import pandas as pd

# Apostrophes already in front get one more, so that taking one away always gives the original.
_FORMULA = "'*(?:[\t\r]|[ \n]*[-=+@＝＋－＠])"


def escape(table: pd.DataFrame) -> pd.DataFrame:
    return _replace(table, f"^({_FORMULA})", r"'\1")


def unescape(table: pd.DataFrame) -> pd.DataFrame:
    return _replace(table, f"^'({_FORMULA})", r"\1")


def _replace(table: pd.DataFrame, pattern: str, replacement: str) -> pd.DataFrame:
    changed = table.copy(deep=False)
    for column in table.select_dtypes(exclude=["number", "bool"]):
        changed[column] = table[column].astype("str").str.replace(pattern, replacement, regex=True)
    return changed.set_axis(table.columns.astype("str").str.replace(pattern, replacement, regex=True), axis="columns")
