"""The countries and international bodies that sentences mention, under their English names."""

import re
from functools import cache

import pandas as pd

from opinion.languages import LANGUAGES
from opinion.paths import shipped
from opinion.text.folding import fold_for_model, strip_diacritics

MOST_ACTORS = 10
_NOT_COUNTRIES = ("EZ", "QO", "XA", "XB", "ZZ", "AQ")
_CAPITALISED = re.compile(r"(?<![\w.])[A-Z][\w.]*(?: (?:[a-z]{1,3} )?[A-Z][\w.]*){0,3}")


@cache
def _names(language: str) -> dict[str, tuple[str, ...]]:
    """Unicode's names for countries, and the short forms and adjectives in `lexicons/actors.tsv`."""
    from babel import Locale

    english, own = Locale("en").territories, Locale(language).territories
    countries = {own[code]: english[code] for code in english if str(code).isalpha() and code not in _NOT_COUNTRIES}
    names: dict[str, tuple[str, ...]] = {}
    for name, actor in countries.items():
        # Romanian's genitive: Ucraina, Ucrainei; Israel, Israelului.
        forms = (
            (name, name[:-1] + "ei" if name.endswith("a") else name + "ului", name + "ul")
            if language == "ro"
            else (name,)
        )
        names |= {_plain(form): (actor,) for form in forms}
    for row in pd.read_csv(shipped("lexicons", "actors.tsv"), sep="\t", keep_default_na=False).to_dict("records"):
        actors = tuple(filter(None, row["actor"].split("+")))
        names |= {_plain(name): actors for name in row[language].split(",") if name}
    return names


def _plain(text: str) -> str:
    return strip_diacritics(fold_for_model(text) if not text.isupper() else text)


@cache
def _han_names() -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, sorted(_names("zh"), key=len, reverse=True))))


def actors_in(text: str, language: str) -> set[str]:
    names, text = _names(language), _plain(text)
    if not LANGUAGES[language].spaced:
        return {actor for name in _han_names().findall(text) for actor in names[name]}
    found: set[str] = set()
    for run in _CAPITALISED.findall(text):
        words = run.split()
        # The longest name wins: South Sudan is not Sudan.
        while words:
            phrases = ((size, " ".join(words[:size])) for size in range(len(words), 0, -1))
            known = ((size, name) for size, phrase in phrases for name in (phrase, phrase.rstrip(".")) if name in names)
            size, name = next(known, (1, ""))
            found.update(names.get(name, ()))
            words = words[size:]
    return found


def mentions(evidence: pd.DataFrame) -> pd.Series:
    """The most mentioned actors, indexed by sentence. A sentence that mentions two comes twice."""
    found = [
        sorted(actors_in(*row)) for row in zip(evidence["text"].tolist(), evidence["language"].tolist(), strict=True)
    ]
    named = pd.Series(found, evidence.index, dtype=object).explode().dropna().astype("str")
    # Each side has an equal say in which actors matter.
    sides = evidence["side"].loc[named.index].to_numpy()
    prominence = named.groupby(sides).value_counts(normalize=True).groupby(level=1).sum()
    return named[named.isin(prominence.nlargest(MOST_ACTORS).index)]
