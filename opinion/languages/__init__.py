"""The supported languages, one file of data each."""

from opinion.languages.base import Language
from opinion.languages.en import ENGLISH
from opinion.languages.es import SPANISH
from opinion.languages.ro import ROMANIAN
from opinion.languages.zh import CHINESE

LANGUAGES: dict[str, Language] = {language.code: language for language in (ENGLISH, CHINESE, ROMANIAN, SPANISH)}
