"""Swaps countries, parties and people, so that a network cannot learn a name as a sentiment."""

import random
import re
from functools import cache

from babel import Locale

from opinion.text.folding import fold_for_model

_COUNTRIES = """US CN RU UA JP DE FR GB IN IR IL KP KR TW AU CA BR MX ES RO MD HU PL GR IT TR SY VE CU PK AF IQ SA EG
    ZA NG PH VN BY LT SE CH NO PS NZ ZW"""
# Names that the locale data lacks. Within a list, one name can stand for another.
_FAMILIES = {
    "en": (
        "the United States,the U.S.,the US,the UK,the EU,the PRC,the DPRK,the Netherlands,the Philippines,Britain",
        "American,Chinese,Russian,Ukrainian,Japanese,German,French,British,Indian,Iranian,Israeli,Palestinian,Romanian,"
        "Spanish,Mexican,Canadian,Greek,Turkish,Hungarian,Polish",
        "Washington,Beijing,Moscow,Brussels,Berlin,Tehran,Kyiv,Tokyo,Taipei,Pyongyang",
        "Republicans,Democrats,Conservatives,Socialists,Liberals,Greens,Communists,Tories",
        "Republican,Democratic,Conservative,Socialist,Communist,Labour",
        "Trump,Biden,Obama,Clinton,Bush,Putin,Zelenskyy,Merkel,Macron,Sarkozy,Berlusconi,Cameron,Orbán,Erdogan,Xi,Modi",
    ),
    "zh": (
        "中方,美方,俄方,日方,欧方,英方,澳方,法方,德方,印方,乌方,加方,韩方,朝方",
        "中美,美中,中俄,中日,中欧,美俄,美日,美台,中非,俄乌",
        "北京,华盛顿,莫斯科,东京,台北,平壤,伦敦,柏林",
        "中共,共产党,民进党,国民党,共和党,民主党,工党,保守党,自民党",
        "特朗普,川普,拜登,奥巴马,蓬佩奥,布林肯,佩洛西,习近平,李克强,王毅,普京,泽连斯基,蔡英文,马英九,默克尔,马克龙,金正恩",
    ),
    "ro": (
        "României,Rusiei,Chinei,Ucrainei,Germaniei,Franței,Ungariei,Moldovei,Spaniei,Greciei,Austriei",
        "PSD,PNL,USR,AUR,UDMR,PPE",
        "Iohannis,Ciolacu,Dragnea,Băsescu,Ponta,Orban,Putin,Trump,Biden,Merkel,Macron,Sarkozy,Berlusconi",
    ),
    "es": (
        "PSOE,PP,Vox,PNV,ERC,Partido Popular,Partido Socialista",
        "Sánchez,Rajoy,Casado,Iglesias,Abascal,Zapatero,Maduro,Putin,Trump,Biden,Merkel,Macron,Sarkozy,Berlusconi",
    ),
}


@cache
def _families(language: str) -> tuple[re.Pattern[str], dict[str, list[str]]]:
    territories = Locale(language).territories
    countries = [fold_for_model(territories[code]) for code in _COUNTRIES.split()]
    lists = [family.split(",") for family in _FAMILIES.get(language, ())]
    if language == "en":
        countries = [name for name in countries if not name.startswith("United")] + lists.pop(0)
    family_of = {name: family for family in (countries, *lists) for name in family}
    names = "|".join(map(re.escape, sorted(family_of, key=len, reverse=True)))
    return re.compile(names if language == "zh" else rf"(?<!\w)(?:{names})(?!\w)"), family_of


def swap_names(folded: str, language: str, rng: random.Random) -> str:
    """The text with each known name replaced, every time it occurs, by another of its kind."""
    pattern, family_of = _families(language)
    chosen: dict[str, str] = {}
    return pattern.sub(lambda name: chosen.setdefault(name[0], rng.choice(family_of[name[0]])), folded)
