"""What the briefing says, in the order in which a busy reader wants it."""

from collections.abc import Iterator, Sequence
from datetime import date

import plotly.graph_objects as go

from opinion.analysis.comparison import MEASURES
from opinion.analysis.intervals import FEWEST_DOCUMENTS
from opinion.analysis.topic import topic_name
from opinion.analysis.verdict import count, gap_text, share_text, subject_of, usual_tone_lines
from opinion.languages import LANGUAGES
from opinion.output import charts, why_charts
from opinion.output.briefing.blocks import TALLEST, Block, Charts, Quotation, Table, Text
from opinion.output.briefing.methods import methods, tally
from opinion.output.english import in_english
from opinion.output.markup import origin
from opinion.output.palette import SIDE_COLOURS, name_of
from opinion.study.finding import Finding

_TONES = ("positive", "negative")
# With more sides than this, each chart needs the width of the page.
_FEW_SIDES = 3
_MOST_ACTORS, _FEWEST_MENTIONS = 6, 5
_LONGEST_QUOTATION = 600


def blocks_of(finding: Finding) -> list[Block]:
    sections = {"Shares": _shares}
    if finding.evidence["polarity"].isin(_TONES).any():
        sections |= {
            "Against each side's usual tone": _usual_tone,
            "Tone by the actor mentioned": _actors,
            "Tone over time": _over_time,
            "In their own words": _quotations,
        }
    sections |= {"Topic terms": _terms, "What was counted": _counts, "Methods": _methods}
    blocks = list(_opening(finding))
    for heading, section in sections.items():
        if body := list(section(finding)):
            blocks += [Text("heading", heading), *body]
    return blocks


def _opening(finding: Finding) -> Iterator[Block]:
    subject, today = subject_of(finding.settings), date.today()
    whole = "All " * (not topic_name(finding.settings.topic)) + subject
    dates = finding.evidence["date"].dropna()
    span = " to ".join(dict.fromkeys((dates.min(), dates.max()))) if len(dates) else ""
    yield Text("title", whole[0].upper() + whole[1:])
    yield Text("subtitle", f"Briefing of {today.day} {today:%B %Y}" + f" · Documents dated {span}" * bool(span))
    yield Text("verdict", finding.verdict)
    warnings = [*finding.corpus.reading.problems, *finding.warnings]
    if toneless := finding.evidence["polarity"].isna().sum():
        warnings.append(
            f"The engine gave no tone to {count(toneless, 'subjective sentence')}, "
            "which the positive, negative and neutral shares therefore miss."
        )
    yield from (Text("warning", warning) for warning in warnings)


def _rows(figures: Sequence[go.Figure], across: int, note: str = "", scale: float = 0.72) -> Iterator[Charts]:
    """The figures, smaller than in the app, with the note under the last row."""
    for start in range(0, len(figures), across):
        row = figures[start : start + across]
        height = min(round(scale * max(figure.layout.height for figure in row)), TALLEST)
        yield Charts(row, height, note if start + across >= len(figures) else "")


def _across(finding: Finding) -> int:
    return 2 if len(finding.sides) <= _FEW_SIDES else 1


def _shares(finding: Finding) -> Iterator[Block]:
    if finding.evidence.empty:
        return
    rows = [
        [side.label, f"{side.documents:,}", f"{side.sentences:,}", *map(share_text, side.shares.values())]
        for side in finding.sides
    ]
    gaps = charts.shown_differences(finding)
    for start in range(0, len(gaps), len(MEASURES)):
        pair = gaps[start : start + len(MEASURES)]
        rows.append([f"{pair[0].b.label} minus {pair[0].a.label}", "", "", *(gap_text(gap.interval) for gap in pair)])
    note = "A subjective sentence gives an opinion, which is positive, negative or neutral. Shares are of all of a "
    note += "side's counted sentences" + ", with each document weighted equally" * finding.settings.equal_weight
    note += ", and gaps are in percentage points" * bool(gaps)
    note += f". Brackets and whiskers are 95% intervals, which take {FEWEST_DOCUMENTS} documents a side."
    yield Table(["Side", "Documents", "Sentences", *map(name_of, MEASURES)], rows, note)
    yield from _rows([charts.subjectivity(finding), charts.polarity(finding)], _across(finding))
    if gaps:
        note = "An interval that crosses zero could be chance."
        yield from _rows([charts.differences(finding)], 1, note, scale=0.72 if len(gaps) > len(MEASURES) else 0.52)
    if any(side.documents > 1 for side in finding.sides):
        yield from _rows([charts.documents(finding)], 1, scale=0.56)


def _uncorrected(finding: Finding) -> str:
    return " These shares are not corrected by the random sample." * any(side.checked for side in finding.sides)


def _usual_tone(finding: Finding) -> Iterator[Block]:
    if not len(finding.selection.off_topic) or finding.usual_tone.empty:
        return
    yield from (Text("body", line) for line in usual_tone_lines(finding.usual_tone, finding.selection.labels))
    note = f"Other topics: {count(len(finding.baseline_sentences), 'sentence')} drawn at random from the same sides."
    figures = [why_charts.usual_tone(finding, tone) for tone in _TONES]
    yield from _rows(figures, _across(finding), note + _uncorrected(finding))


def _actors(finding: Finding) -> Iterator[Block]:
    table = finding.actors
    groups = why_charts.groups_of(table[table["sentences"] >= _FEWEST_MENTIONS])[:_MOST_ACTORS]
    table = table[table["group"].isin(groups)]
    present = set(table["side"])
    figures = [
        why_charts.tone_by_group(finding, table, side.name, groups) for side in finding.sides if side.name in present
    ]
    note = (
        "The tone of sentences that mention each actor, with their number in brackets. "
        "A negative sentence need not blame every actor that it names."
    )
    yield from _rows(figures, 2, note + _uncorrected(finding))


def _over_time(finding: Finding) -> Iterator[Block]:
    """Only where each side has a colour of its own, and some side has intervals for two periods."""
    if len(finding.sides) > len(SIDE_COLOURS) or finding.periods.nunique() < 2:
        return
    if not (finding.over_time.dropna(subset="low").groupby("side")["group"].nunique() > 1).any():
        return
    note = "A point with no whisker has too few documents for an interval."
    if undated := len(finding.evidence) - len(finding.periods):
        note += f" Left out for want of a precise enough date: {count(undated, 'sentence')}."
    figures = [why_charts.over_time(finding, tone) for tone in _TONES]
    across = _across(finding) if finding.periods.nunique() <= 5 else 1
    yield from _rows(figures, across, note + _uncorrected(finding), scale=0.58)


def _quotations(finding: Finding) -> Iterator[Block]:
    quoted = finding.quotations[finding.quotations["polarity"].isin(_TONES)]
    quoted = quoted.groupby(["side", "polarity"]).head(2 if len(finding.sides) <= _FEW_SIDES else 1)
    if quoted.empty:
        return
    quoted = quoted.assign(holder=finding.holders_of(quoted))
    long = quoted["text"].str.len() > _LONGEST_QUOTATION
    quoted["text"] = quoted["text"].mask(long, quoted["text"].str[:_LONGEST_QUOTATION] + "…")
    quoted["english"] = in_english(quoted)
    for side in finding.sides:
        own = quoted[quoted["side"] == side.name].sort_values("polarity", ascending=False, kind="stable")
        if len(own):
            yield Text("subheading", side.label)
        for row in own.to_dict("records"):
            label = name_of(row["polarity"]) + ", reported" * (row["voice"] == "reported")
            yield Quotation(row["polarity"], label, row["text"], row["language"], row["english"], origin(row))


def _terms(finding: Finding) -> Iterator[Block]:
    used = sorted((term for term in finding.selection.terms if term.used), key=lambda term: (term.language, -term.hits))
    if used:
        rows = [
            [LANGUAGES[term.language].name, term.term, term.gloss * (term.language != "en"), f"{term.hits:,}"]
            for term in used
        ]
        note = "Hits are the sentences that hold the term, before any is left out. A sentence may hold several terms."
        yield Table(["Language", "Term", "In English", "Hits"], rows, note, worded=3)


def _counts(finding: Finding) -> Iterator[Block]:
    reading = finding.corpus.reading
    note = " ".join([f"{reading.summary()}.", *reading.notes])
    yield Table(["Sentences", "Number"], [[name, f"{number:,}"] for name, number in tally(finding).items()], note)


def _methods(finding: Finding) -> Iterator[Block]:
    if len(finding.evidence):
        yield Text("warning", finding.validation)
    yield Text("body", methods(finding))
