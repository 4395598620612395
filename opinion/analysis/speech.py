"""Who is speaking, and whether they are calling for something."""

import re
from bisect import bisect_right
from collections import Counter
from functools import cache

import numpy as np
import pandas as pd

from opinion.analysis.topic import TopicSearch
from opinion.languages import LANGUAGES
from opinion.text.folding import simplify

# Matched on folded text: lower case, simplified, without diacritics.
_CALLS = {
    "en": r"\b(?:should(?:n'?t)?|must(?:n'?t)?|ought|needs? to|ha(?:ve|s) (?:got )?to|urg(?:e[sd]?|ing)|let's|let us"
    r"|please|call(?:s|ed|ing)? (?:up)?on|calls? for|we need|(?:i|we) (?:demand|recommend|propose|ask)"
    r"|(?:is|'s) time (?:to|for))\b",
    "zh": "应当|应该|必须|务必|敦促|呼吁|奉劝|建议|理应|(?:我们|中方|坚决|强烈)要求|(?:我们|各方|双方)需?要"
    "|亟[需须]|(?<![回反适相供响效对答顺感呼])应(?![对用邀急询聘届])",
    "ro": r"\b(?:trebui\w*|cer(?:em)?|solicit(?:am)?|indemn(?:am)?|haideti|propun(?:em)?|(?:e|este|avem) nevoie"
    r"|fac(?:em)? (?:un )?apel|(?:e|este) (?:necesar|timpul|momentul)|va rog(?:am)? sa|se impune)\b",
    "es": r"\b(?:(?<!se )debe(?:n|mos|ria|rian|riamos|ra|ran)?|se deben?(?! al?\b)|hay que|habria que"
    r"|(?:tiene|tienen|tenemos) que|inst(?:o|a|amos)|exig(?:e|en|imos)|exijo|pid(?:o|e|en)|pedimos|necesitamos"
    r"|es (?:necesario|preciso|hora de))\b",
}
_REPORTING_VERBS = {
    "en": "sa(?:id|ys?)|told|wrote|(?:add|warn|claim|insist|call|condemn|welcom|prais|critici[sz]|argu|accus|not|stat"
    "|express|urg|stress|emphasi[sz]|underscor|reaffirm|affirm|reiterat|commend|thank|oppos|support|believ|fear|hop"
    "|denounc|describ|complain|demand|declar|reject|hail|blam|applaud)(?:ed|es?|s)",
    "zh": "表示|认为|指出|强调|警告|批评|谴责|呼吁|声称|担心|称赞|赞扬|抱怨|坦言|指责|重申|说|称",
    "ro": "au? (?:mai )?(?:spus|declarat|afirmat|avertizat|criticat|lăudat|acuzat|cerut|susținut|salutat|adăugat"
    "|subliniat|condamnat|numit)|spune?|susține?|consideră|crede?|afirmă|avertizează|acuză|critică|cere?",
    "es": "dij(?:o|eron)|dicen?|advi(?:rtió|erten?)|creen?|ha dicho"
    "|(?:afirm|asegur|critic|denunci|elogi|acus|señal|declar|consider|calific|lament)(?:ó|aron|an?)",
}
_NAME = r"[A-ZÀ-ÞĂȘȚ][\w.’'-]*(?: (?:(?:of|de|del|al|and) )?[A-ZÀ-ÞĂȘȚ][\w.’'-]*){0,5}"
_ACCORDING_TO = "[Aa]ccording to|[Pp]otrivit(?: lui)?|[Cc]onform|[Ss]egún"
_SPEAKER = re.compile(
    r"^(?P<name>[A-ZÀ-ÞĂȘȚ][\w.’'-]*(?: [A-ZÀ-ÞĂȘȚ][\w.’'-]*){0,4}|[\u4e00-\u9fff]{1,4})[:：]|^(?P<asks>Q)\s", re.M
)
_NOT_HOLDERS = ("他", "她", "我", "你", "这", "那", "有人", "据", "可以", "不得不", "应该", "换句话", "也就是")


def calls_to_action(search: TopicSearch) -> np.ndarray:
    """For each sentence, whether it says that something should or must be done."""
    return search.matching({language: re.compile(pattern) for language, pattern in _CALLS.items()})


@cache
def _attributions(language: str) -> list[re.Pattern[str]]:
    verbs = _REPORTING_VERBS[language]
    if language == "zh":
        clause = rf"(?:^|[，。！？”」])([^，。！？“”「」：]{{2,24}}?)(?:{verbs})(?![法明服])"
        return [re.compile(clause)]
    return [
        re.compile(rf"(?:{_ACCORDING_TO}) (?:the |el |la )?({_NAME})"),
        re.compile(rf"[,”\"»] (?:{verbs}) (?:[a-zăâîșțáéíóú]+ ){{0,2}}({_NAME})"),
        re.compile(rf"(?<![\w.’'-])({_NAME})(?:, [^,]{{3,60}},)? (?:also |has |have )?(?:{verbs})\b"),
        re.compile(rf"^(?:The|Both|Los|Las|El|La) ((?:\w+ ){{0,2}}?\w+) (?:also |has |have )?(?:{verbs})\b"),
    ]


def holder_in(text: str, language: str) -> str | None:
    """The named subject of a verb of saying or judging. None for a pronoun, since guessing would misattribute."""
    text = simplify(text[:1000]).replace("ş", "ș").replace("ţ", "ț")
    for pattern in _attributions(language):
        if found := pattern.search(text):
            if language == "zh":
                name = re.split(r"在|对|告诉|星期|周[一二三四五六日]|\d|日前|此前|近日|[还也则曾都就]$", found[1])[0]
                return name if len(name) > 1 and not name.startswith(_NOT_HOLDERS) else None
            words = found[1].rstrip(".").split()
            while words and words[0].lower() in LANGUAGES[language].function_words:
                words.pop(0)
            return " ".join(words) or None
    return None


def _turns(text: str) -> tuple[list[int], list[str]]:
    """Where each speaker's turn starts in a transcript. Headings look alike, but neither shout nor come again."""
    marks = [(mark.start(), mark["name"] or mark["asks"]) for mark in _SPEAKER.finditer(text)]
    uses = Counter(name for _, name in marks)
    if any(name.isupper() and " " in name for name in uses):
        marks = [(start, name) for start, name in marks if name.isupper()]
    elif len(uses) == len(marks):
        marks = []
    return [start for start, _ in marks], [name.title() if " " in name else name for _, name in marks]


def holders(sentences: pd.DataFrame, documents: pd.Series, spans: pd.DataFrame) -> pd.Series:
    """The source named in each reported opinion, and the transcript's speaker for any other sentence."""
    places = spans.loc[sentences.index]
    turns = {row: _turns(documents.iat[row]) for row in places["row"].unique()}
    found = []
    columns = (sentences["text"], sentences["language"], sentences["voice"], places["row"], places["start"])
    for text, language, voice, row, start in zip(*(column.tolist() for column in columns), strict=True):
        starts, speakers = turns[row]
        turn = bisect_right(starts, start)
        # An engine may take the label that opens a turn for an attribution.
        own_words = turn and (voice != "reported" or starts[turn - 1] == start)
        found.append(
            (holder_in(text, language) if voice == "reported" else None) or (speakers[turn - 1] if own_words else None)
        )
    return pd.Series(found, sentences.index, dtype="str")
