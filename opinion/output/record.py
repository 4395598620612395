"""How a result was reached, in words, for exports and the briefing."""

from importlib.metadata import version

from opinion.languages import LANGUAGES
from opinion.settings import OPINIONS, SCOPES, Settings
from opinion.study.corpus import Corpus


def describe(settings: Settings, corpus: Corpus) -> dict[str, str]:
    topic = settings.topic
    terms = [term for term in corpus.search.terms(topic) if term.used]
    record = {"Topic": topic.text or "Everything"}
    for code in corpus.languages if topic.text else ():
        record[f"{LANGUAGES[code].name} terms"] = (
            ", ".join(term.term for term in terms if term.language == code) or "None"
        )
    record |= {
        "Excluded terms": ", ".join(topic.excluded),
        "Scope": SCOPES[topic.scope],
        "Sides": settings.by,
        "Kept only": "; ".join(f"{column}: {', '.join(values)}" for column, values in settings.keep.items()),
        "Opinions counted": OPINIONS[settings.opinions],
        "Calls to action only": "Yes" * settings.calls_to_action,
        "Weight": "Each document equal" if settings.equal_weight else "Each sentence equal",
        "Copies": "All counted" if settings.count_copies else "Counted once in a comparison",
        "Engines": ", ".join(f"{settings.engine_for(code)} for {LANGUAGES[code].name}" for code in corpus.languages),
        "Files": ", ".join(corpus.documents["file"].unique()),
        "Rows": corpus.reading.summary(),
        "Opinion Explorer": version("opinion-explorer"),
    }
    return {name: value for name, value in record.items() if value}
