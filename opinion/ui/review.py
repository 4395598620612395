"""The parts of the Review page."""

from functools import partial

import pandas as pd
import streamlit as st

from opinion.analysis.comparison import FEWEST_CHECKS, MEASURES
from opinion.analysis.verdict import share_text
from opinion.errors import OpinionError
from opinion.output import markup
from opinion.output.english import in_english
from opinion.output.exports import export_bytes
from opinion.output.palette import name_of
from opinion.reading import Upload, read_table
from opinion.study.finding import Finding
from opinion.study.labels import ANSWERS, OFF_TOPIC, SAMPLE
from opinion.study.review import check_side, labels_to_settle, read_sheet, sheet_for
from opinion.study.study import Study
from opinion.ui.reader import answer_name, coder_box
from opinion.ui.text import literal
from opinion.ui.widgets import kept, kept_value

_CODEBOOK = {
    "fact": "Events, figures, plans and descriptions, even when attributed, and even when they are good or bad news.",
    "reported": "Someone other than the writer judges, feels, demands, hopes or warns, and the writer adds no view.",
    "author": "The writer or speaker judges, speculates, recommends, is sarcastic or chooses loaded words.",
    "positive": "Praise, support, hope or confidence.",
    "neutral": "A guess, a bare recommendation, or evenly mixed.",
    "negative": "Criticism, opposition, blame, fear or sarcasm.",
}


def _record(study: Study, row: int, answer: tuple[str, str]) -> None:
    study.add_labels(SAMPLE, [(row, *answer)], kept_value("coder", "").strip())


def labelling(study: Study, finding: Finding) -> None:
    labels = {side.name: side.label for side in finding.sides if side.sentences}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        side = kept(
            st.segmented_control,
            "Side",
            list(labels),
            key="reviewed",
            default=next(iter(labels)),
            format_func=lambda name: literal(labels[name]),
            required=True,
        )
        coder_box()
        with st.popover("What the labels mean", type="tertiary", icon=":material/help:"):
            st.markdown("\n".join(f"- **{name_of(label)}**: {meaning}" for label, meaning in _CODEBOOK.items()))
    sample, queue = finding.sample(side)
    needed = min(FEWEST_CHECKS, len(finding.by_side[side]))
    st.progress(
        min(len(sample) / needed, 1.0),
        f"{len(sample)} labelled. The correction starts at {needed}, and narrows with more.",
    )
    if not len(queue):
        st.success("Every sentence of this side has been labelled.")
        return
    row = int(queue[0])
    sentence = finding.evidence.loc[[row]]
    with st.container(border=True, key="question", height=230):
        quoted = "This sentence is inside a quotation." * bool(sentence.at[row, "quoted"])
        english = in_english(sentence).iloc[0]
        st.html(
            markup.prose(sentence.at[row, "text"], sentence.at[row, "language"], 1.4)
            + markup.note(quoted)
            + markup.note(english)
        )
    choices = [*ANSWERS, ("", "")]
    for line in ((0, 7), (1, 2, 3), (4, 5, 6)):
        for column, number in zip(st.columns(3), line, strict=False):
            answer = choices[number]
            name, key = (answer_name(answer), str(number + 1)) if answer[0] else ("Cannot tell", "0")
            # Keyed by sentence, so that a key pressed twice cannot label one that has not been seen.
            column.button(
                name,
                key=f"answer-{row}-{key}",
                shortcut=key,
                width="stretch",
                on_click=_record,
                args=(study, row, answer),
            )


def colleague(study: Study, finding: Finding) -> None:
    labels = {side.name: side.label for side in finding.sides if side.sentences}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        sides = st.multiselect("Sides to send", list(labels), list(labels), format_func=labels.__getitem__)
        size = st.number_input("Sentences a side", 1, 5000, 100, step=10, width=160)
        st.download_button(
            "Download the sheet",
            partial(_sheet, finding, sides, size),
            "review.xlsx",
            disabled=not sides,
            on_click="ignore",
        )
    st.caption(
        "Your colleague fills in **voice** (fact, reported or author) and, for opinions, "
        "**tone** (positive, neutral or negative), from the top down."
    )
    with st.form("returned", clear_on_submit=True, border=False):
        file = st.file_uploader("The sheet, filled in")
        coder = st.text_input("Who labelled it", width=260)
        if st.form_submit_button("Import the labels") and file:
            try:
                answers = read_sheet(finding, read_table(Upload(file.name, file.getvalue())), file.name)
            except OpinionError as error:
                st.error(literal(error))
            else:
                study.add_labels(SAMPLE, answers, coder.strip())
                st.rerun()


def _sheet(finding: Finding, sides: list[str], size: int) -> bytes:
    return export_bytes(sheet_for(finding, sides, size), "xlsx", settings=_CODEBOOK)


def results(finding: Finding) -> None:
    if finding.unfinished_review:
        st.caption(literal(finding.unfinished_review))
    for side in finding.sides:
        check = check_side(finding, side)
        if check.labelled:
            agreed = f"of {check.labelled} sentences, the engine gave your polarity for {share_text(check.accuracy)}"
            if check.voice_accuracy.estimate is not None:
                agreed += f", and your voice for {share_text(check.voice_accuracy)}"
            st.markdown(f"**{literal(side.label)}**: {literal(agreed)}.")
        if check.corrected:
            columns = {"Engine alone": check.uncorrected, "Corrected": check.corrected}
            shares = {name: [share_text(own.shares[measure]) for measure in MEASURES] for name, own in columns.items()}
            st.table(pd.DataFrame(shares, index=list(map(name_of, MEASURES))), border="horizontal")
        elif side.sentences and not check.labelled:
            st.markdown(f"**{literal(side.label)}**: not checked yet.")
    gap = finding.comparison.headline
    if gap and gap.a.checked and gap.b.checked:
        more = labels_to_settle(finding)
        if more is None:
            st.info("More labels are unlikely to settle this gap: that would take more documents.")
        elif more:
            st.info(f"If the gap stays as it is, about {more:,} more labels a side would settle it.")
        else:
            st.success("These labels settle the gap in the verdict.")


def history(study: Study) -> None:
    rows = [label.row for label in study.labels]
    read = study.answers.table(pd.unique(pd.Series(rows, dtype="int64")), study.settings).loc[rows]
    table = pd.DataFrame(
        {
            "Time": [label.time for label in study.labels],
            "Coder": [label.coder for label in study.labels],
            "Kind": [label.kind for label in study.labels],
            "Label": [
                answer_name((label.voice, label.polarity)) if label.voice else "Cannot tell" * (label.kind != OFF_TOPIC)
                for label in study.labels
            ],
            "Engine's voice": read["voice"].to_numpy(),
            "Engine's polarity": read["polarity"].to_numpy(),
            "Sentence": read["text"].str[:500].to_numpy(),
        }
    )
    st.dataframe(table[::-1], hide_index=True)
