"""How this very finding was reached: where every sentence went, and a paragraph to paste into a report."""

from collections.abc import Iterable, Iterator
from importlib.metadata import version

import numpy as np
import pandas as pd

from opinion.analysis.intervals import FEWEST_DOCUMENTS
from opinion.analysis.topic import topic_name
from opinion.analysis.validation import engine_gap
from opinion.analysis.verdict import SIMILAR_WITHIN, count, points, subject_of
from opinion.languages import LANGUAGES
from opinion.study.finding import Finding
from opinion.study.labels import OFF_TOPIC, latest

_ENGINES = {
    "neural": "one multilingual transformer model",
    "lexicon": "word lists and rules, after Wu and Oard",
    "projected": "a classifier trained on machine translations, after Banea et al.",
    "translated": "machine translation into English, then an English classifier",
    "opinionfinder": "English clue rules and a classifier bootstrapped from them",
}
_MOST_NAMED = 8


def tally(finding: Finding) -> dict[str, int]:
    """The first number, less those left out, is the number counted."""
    corpus, selection = finding.corpus, finding.selection
    copied, marked = int(np.isin(corpus.document_rows, selection.copies).sum()), _marked_off_topic(finding)
    filtered = len(corpus.sentences) - copied - len(selection.rows) - len(selection.off_topic)
    return {
        "In the analysed rows": len(corpus.sentences),
        f"Left out in copies of other documents ({count(len(selection.copies), 'document')})": copied,
        "Left out by the choice of sides and filters": filtered,
        "Left out as not matching the topic": len(selection.off_topic) - marked,
        "Left out as marked off topic by a person": marked,
        "Left out because the engine gave no answer": finding.unreadable,
        "Counted": len(finding.evidence),
        "Of those, labelled by a person in a random sample": sum(
            len(finding.sample(side.name)[0]) for side in finding.sides
        ),
        "Of those, given another label by a person": _changed(finding.evidence),
    }


def methods(finding: Finding) -> str:
    steps = (_documents, _selecting, *((_labelling, _reviewing, _estimating) if len(finding.evidence) else ()))
    return " ".join(sentence for step in steps for sentence in step(finding))


def _marked_off_topic(finding: Finding) -> int:
    return int(latest(finding.labels, OFF_TOPIC).index.isin(finding.selection.off_topic).sum())


def _changed(sentences: pd.DataFrame) -> int:
    if "model_polarity" not in sentences:
        return 0
    tone, voice = (
        sentences[f"model_{part}"].notna() & (sentences[f"model_{part}"] != sentences[part])
        for part in ("polarity", "voice")
    )
    return int((tone | voice).sum())


def _listed(items: Iterable[str], joiner: str = "and") -> str:
    names = list(items)
    *others, last = names if len(names) <= _MOST_NAMED else [*names[:6], f"{len(names) - 6:,} others"]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def _documents(finding: Finding) -> Iterator[str]:
    settings, documents = finding.settings, finding.corpus.documents
    yield (
        f"We analysed {count(len(documents), 'text')} from {_listed(documents['file'].unique())} with Opinion Explorer "
        f"{version('opinion-explorer')}, grouped by {settings.by} ({_listed(side.label for side in finding.sides)})."
    )
    for column, values in settings.keep.items():
        yield f"We kept only those whose {column} is {_listed(values, 'or')}."
    if settings.count_copies:
        yield "Every copy of a text was counted."
    else:
        yield f"Near copies of a long text counted once on each side, which left out {len(finding.selection.copies):,}."


def _selecting(finding: Finding) -> Iterator[str]:
    topic, subject = finding.settings.topic, subject_of(finding.settings)
    if topic_name(topic):
        used = [term for term in finding.selection.terms if term.used]
        languages = dict.fromkeys(LANGUAGES[term.language].name for term in used)
        means = f", with {count(len(used), 'term')} in {_listed(languages)}" if used else ""
        yield f"We searched for {subject}{means}."
    else:
        yield f"We took all {subject}, whatever their topic."
    if finding.settings.calls_to_action:
        yield "A call to action is a sentence with a word such as “should” or “must”."
    if topic.excluded:
        yield f"Sentences that hold {_listed((f'“{term}”' for term in topic.excluded), 'or')} were left out."
    if marked := _marked_off_topic(finding):
        yield f"A person marked {count(marked, 'sentence')} as off topic."


def _labelling(finding: Finding) -> Iterator[str]:
    """Names the engines that gave the labels, which for a table classified earlier are not those in the settings."""
    evidence, opinions = finding.evidence, finding.settings.opinions
    engines = [
        f"the {name} engine{f' ({_ENGINES[name]})' if name in _ENGINES else ''} "
        f"for {_listed(LANGUAGES[code].name for code in codes.unique())}"
        for name, codes in evidence.groupby("engine")["language"]
    ]
    tones = ", and the opinions as positive, negative or neutral," * bool(
        evidence.loc[evidence["subjective"], "polarity"].notna().any()
    )
    yield (
        f"The {count(len(evidence), 'sentence')} counted {'was' if len(evidence) == 1 else 'were'} labelled "
        f"as fact or opinion{tones} by {_listed(engines or ['an engine that was not recorded'])}."
    )
    if finding.unreadable:
        yield f"We left out {finding.unreadable:,} more for which there was no answer."
    yield {
        "both": "The authors' own opinions and reported ones both count.",
        "author": "Only the authors' own opinions count, not reported ones.",
        "reported": "Only reported opinions count, not the authors' own.",
    }[opinions]
    yield "A label gives the tone of the whole sentence, which need not be aimed at anything that it mentions."


def _reviewing(finding: Finding) -> Iterator[str]:
    checked = [side for side in finding.sides if side.checked]
    if checked:
        samples = _listed(f"{side.checked:,} for {side.label}" for side in checked)
        yield (
            f"A person labelled randomly drawn sentences without seeing the engine's answers ({samples}), and those "
            "sides' shares are corrected by the engine's error on them (prediction-powered inference; "
            "Angelopoulos et al. 2023)."
        )
    else:
        changed = _changed(finding.evidence)
        replaced = f", though a person's label replaces the engine's for {count(changed, 'sentence')}"
        yield f"The shares are not corrected for the engine's errors{replaced * bool(changed)}."


def _estimating(finding: Finding) -> Iterator[str]:
    yield f"Each {'document' if finding.settings.equal_weight else 'sentence'} has equal weight in its side's shares."
    if any(side.documents >= FEWEST_DOCUMENTS for side in finding.sides):
        yield (
            "The 95% intervals take the document as the unit of evidence (a delete-one-document jackknife, with "
            "Wilson's interval for a share and Newcombe's for a gap)."
        )
    if any(0 < side.documents < FEWEST_DOCUMENTS for side in finding.sides):
        yield f"A side with fewer than {FEWEST_DOCUMENTS} documents has no intervals."
    judged = [gap for gap in finding.differences if gap.interval.low is not None]
    if judged and finding.comparison.outcome != "unlike":
        beyond = " and exceeds the engine's own measured gap between the languages" * any(map(engine_gap, judged))
        yield (
            f"A gap is called a difference only if it stands after a Bonferroni correction for {len(judged):,} "
            f"comparisons{beyond}; sides are called similar when every gap's interval lies within "
            f"{points(SIMILAR_WITHIN)} points of zero."
        )
