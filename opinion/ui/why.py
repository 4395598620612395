"""The views of the Why page."""

from collections.abc import Callable
from functools import partial

import pandas as pd
import streamlit as st

from opinion.analysis.comparison import MEASURES
from opinion.analysis.verdict import usual_tone_lines
from opinion.output import why_charts
from opinion.output.palette import name_of
from opinion.study.finding import Finding
from opinion.ui.focus import chart
from opinion.ui.reader import documents_of
from opinion.ui.result import cards
from opinion.ui.text import literal
from opinion.ui.widgets import kept
from opinion.ui.workspace import change


def _having(groups: pd.Series, title: str, group: str) -> tuple[str, list[int]]:
    return f"{title} {group}", list(groups.index[groups == group])


def _each_side(finding: Finding) -> list[tuple[st.delta_generator.DeltaGenerator, str]]:
    names = [side.name for side in finding.sides if side.sentences]
    places = [column for _ in range(0, len(names), 3) for column in st.columns(min(len(names), 3), gap="large")]
    return list(zip(places, names, strict=False))


def _usual_tone(finding: Finding) -> None:
    if not len(finding.selection.off_topic):
        st.info("Give a topic on Compare, to set each side's tone on it against its tone on everything else.")
        return
    with st.spinner("Reading a sample of each side's other sentences…"):
        lines = usual_tone_lines(finding.usual_tone, finding.selection.labels)
    st.markdown("  \n".join(map(literal, lines)))

    def resolve(group: str) -> tuple[str, list[int]] | None:
        return (
            ("A sample on other topics", list(finding.baseline_sentences.index)) if group == why_charts.USUAL else None
        )

    for column, measure in zip(st.columns(3, gap="large"), ("positive", "negative", "subjective"), strict=True):
        with column:
            chart(finding, f"usual-{measure}", partial(why_charts.usual_tone, finding, measure), resolve)


def _make_up(finding: Finding) -> None:
    parts = {
        part.column: part
        for part in sorted(finding.make_up, key=lambda part: not part.warning(finding.selection.labels))
    }
    if not parts:
        st.info("These documents have no date, source or other column that groups them.")
        return
    column = kept(st.selectbox, "Made up by", list(parts), key="make-up", default=next(iter(parts)), width=260)
    part, keep = parts[column], finding.settings.keep
    if warning := part.warning(finding.selection.labels):
        st.warning(literal(warning), icon=":material/balance:")
    chart(
        finding,
        f"makeup-{column}",
        partial(why_charts.make_up, finding, part),
        partial(_having, finding.values(column), column),
    )
    with st.container(horizontal=True, vertical_alignment="bottom"):
        chosen = st.multiselect(
            "Keep only", list(part.shares.index[:500]), key=f"keep-{column}", placeholder="Choose values"
        )
        st.button("Keep these", disabled=not chosen, on_click=partial(change, keep=keep | {column: chosen}))
        st.button(
            "Keep only what the sides share",
            type="primary",
            disabled=len(part.shared) in (0, len(part.shares)),
            on_click=partial(change, keep=keep | {column: part.shared}),
            help="The values that every side has, without the lopsided ones.",
        )


def _tone_by(
    finding: Finding, key: str, table: pd.DataFrame, groups: pd.Series, title: str, *, aligned: bool = True
) -> None:
    for place, side in _each_side(finding):
        own = why_charts.groups_of(table if aligned else table[table["side"] == side])
        if own:
            with place:
                draw = partial(why_charts.tone_by_group, finding, table, side, own)
                chart(finding, f"{key}-{side}", draw, partial(_having, groups, title))


def _actors(finding: Finding) -> None:
    if finding.mentions.empty:
        st.info("These sentences name no country or international body.")
        return
    st.caption(
        "The tone of sentences that mention each actor, with their number. It tells self-praise from blame, "
        "but a negative sentence need not blame every actor that it names."
    )
    _tone_by(finding, "actors", finding.actors, finding.mentions, "Mentioning")


def _holders(finding: Finding) -> None:
    if finding.held_by.empty:
        st.info("No opinion here names its holder, and no document is a transcript.")
        return
    st.caption(
        f"Of {int(finding.evidence['subjective'].sum()):,} opinions, "
        f"{len(finding.held_by):,} name their holder or come under a speaker's label."
    )
    _tone_by(finding, "holders", finding.holders, finding.held_by, "Held by", aligned=False)


def _by_column(finding: Finding) -> None:
    columns = [column for column in finding.corpus.columns if column != finding.settings.by]
    varied = [part.column for part in finding.make_up if len(part.shares) > len(finding.sides)]
    column = kept(
        st.selectbox,
        "Break down by",
        columns,
        key="breakdown",
        default=varied[0] if varied else columns[0],
        width=260,
    )
    _tone_by(finding, f"breakdown-{column}", finding.breakdown(column), finding.values(column), column, aligned=False)


def _words(finding: Finding) -> None:
    def resolve(row: str) -> tuple[str, list[int]]:
        word = finding.words.loc[int(row)]
        return f"Holding {word['word']}", word["rows"]

    st.caption(
        "The words that most set each side's positive and negative sentences apart. "
        "Beyond ±2, chance is an unlikely reason."
    )
    for place, side in _each_side(finding):
        with place:
            if (finding.words["side"] == side).any():
                chart(finding, f"words-{side}", partial(why_charts.words, finding, side), resolve)
            else:
                st.info(literal(f"{finding.selection.labels[side]}: too few positive and negative sentences."))


def _quotations(finding: Finding) -> None:
    quoted = finding.quotations.assign(holder=finding.holders_of(finding.quotations))
    for tone in ("positive", "negative"):
        for place, side in _each_side(finding):
            own = quoted[(quoted["side"] == side) & (quoted["polarity"] == tone)]
            place.markdown(f"**{literal(finding.selection.labels[side])}**, {tone}" + ": none" * own.empty)
            cards(own, [place] * len(own), [""] * len(own))


def _over_time(finding: Finding) -> None:
    if finding.periods.nunique() < 2:
        st.info("These documents have no dates, or all have the same one.")
        return
    measure = kept(
        st.segmented_control, "Share", MEASURES, key="timed", default="negative", format_func=name_of, required=True
    )
    chart(
        finding,
        f"time-{measure}",
        partial(why_charts.over_time, finding, measure),
        partial(_having, finding.periods, "Dated"),
    )
    undated = len(finding.evidence) - len(finding.periods)
    st.caption(
        "Lines are 95% intervals; a hollow point has too few documents for one."
        + f" {undated:,} sentences have no such date." * bool(undated)
    )


def _pairs(finding: Finding) -> None:
    pairs = finding.pairs.drop_duplicates("unit").head(200).set_index("unit")
    names = {
        unit: f"{row['document']} · tone differs by {100 * abs(row['gap']):.0f} points"
        for unit, row in pairs.iterrows()
    }
    unit = kept(
        st.selectbox,
        "Pairs, those that differ most first",
        list(names),
        key="pair",
        default=pairs.index[0],
        format_func=names.get,
    )
    documents_of(finding, unit)


def views_of(finding: Finding) -> dict[str, Callable[[Finding], None]]:
    views = {
        "Usual tone": _usual_tone,
        "Make-up": _make_up,
        "Actors": _actors,
        "Words": _words,
        "Quotations": _quotations,
        "Over time": _over_time,
        "By column": _by_column,
        "Holders": _holders,
    }
    return views | ({"Pairs": _pairs} if len(finding.pairs) else {})
