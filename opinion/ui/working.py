"""Waiting for the engine: progress, an early answer, and a way to stop."""

from functools import partial

import streamlit as st

from opinion.output import charts
from opinion.output.progress import progress_text
from opinion.study.finding import Finding
from opinion.study.job import Job, abandon_job, jobs
from opinion.study.study import Study
from opinion.ui.navigation import showing_errors
from opinion.ui.text import literal
from opinion.ui.workspace import shelf

# Shorter work finishes without a flash of the progress bar.
_PATIENCE = 0.6


def finding_when_ready(study: Study) -> Finding | None:
    """The study's finding, or None, having drawn the progress towards it."""
    job = jobs.get(study)
    if job and job.selection is not study.selection():
        abandon_job(study)
    elif job and job.wait(0) and not job.stopped:
        abandon_job(study)
        if job.error:
            raise job.error
    if study.is_classified():
        return study.finding()
    if study not in jobs:
        jobs[study] = Job(study, partial(shelf().save, study) if study.is_worth_keeping else lambda: None)
        if jobs[study].wait(_PATIENCE):
            return finding_when_ready(study)
    if jobs[study].stopped:
        st.info("Stopped. What was classified is kept.", icon=":material/pause:")
        if st.button("Carry on", type="primary"):
            abandon_job(study)
            st.rerun()
    else:
        _watch(study, jobs[study])
    return None


@st.fragment(run_every=0.5)
def _watch(study: Study, job: Job) -> None:
    done, total = len(job.done), len(job.selection.rows)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.progress(done / total, progress_text(done, total, job.seconds_left))
        job.stopped |= st.button("Stop")
    if job.stopped or job.wait(0):
        st.rerun()
    with showing_errors():
        _provisional(study, job, done)


def _provisional(study: Study, job: Job, done: int) -> None:
    # Early estimates are redone each time the evidence doubles, so that they cost little of the time.
    shown = st.session_state.get("provisional")
    if done and (shown is None or shown[0] is not job or done > 2 * shown[1]):
        early = job.provisional(study)
        shown = st.session_state["provisional"] = (job, done, early, charts.subjectivity(early), charts.polarity(early))
    if shown and shown[0] is job:
        _, counted, early, *figures = shown
        st.badge(f"Provisional: from a random {counted / len(job.selection.rows):.0%} of the sentences", color="orange")
        if all(side.sentences for side in early.sides if side.name in job.sides):
            st.markdown(literal(early.verdict))
        for column, figure in zip(st.columns(2), figures, strict=True):
            column.plotly_chart(figure, config={"staticPlot": True})
