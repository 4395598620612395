"""Waiting for the engine: progress, an early answer, and a way to stop."""

from functools import partial
from weakref import WeakKeyDictionary

import streamlit as st

from opinion.commands.progress import duration
from opinion.output import charts
from opinion.study.finding import Finding
from opinion.study.job import Job
from opinion.study.study import Study
from opinion.ui.text import literal
from opinion.ui.workspace import shelf

# Shorter work finishes without a flash of the progress bar.
_PATIENCE = 0.6
_jobs: WeakKeyDictionary[Study, Job] = WeakKeyDictionary()


def finding_when_ready(study: Study) -> Finding | None:
    """The study's finding, or None, having drawn the progress towards it."""
    job = _jobs.get(study)
    if job and (job.selection is not study.selection() or job.wait(0)):
        unwanted = job.selection is not study.selection()
        if unwanted or not job.stopped:
            job.stopped = True
            del _jobs[study]
            if job.error and not unwanted:
                raise job.error
    if study.is_classified():
        _jobs.pop(study, None)
        return study.finding()
    if study not in _jobs:
        _jobs[study] = Job(study, partial(shelf().save, study) if study.is_worth_keeping else lambda: None)
        if _jobs[study].wait(_PATIENCE):
            return finding_when_ready(study)
    if _jobs[study].stopped:
        st.info("Stopped. What was classified is kept.", icon=":material/pause:")
        st.button("Carry on", type="primary", on_click=_jobs.pop, args=(study, None))
    else:
        _watch(study, _jobs[study])
    return None


@st.fragment(run_every=0.5)
def _watch(study: Study, job: Job) -> None:
    done, total = len(job.done), len(job.selection.rows)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        left = f", about {duration(job.seconds_left)} left" if done else ""
        st.progress(done / total, f"Classified {done:,} of {total:,} sentences{left}")
        job.stopped |= st.button("Stop")
    if job.stopped or job.wait(0):
        st.rerun()
    # Early estimates are redone as the evidence grows by a fifth, so that they cost little of the time.
    shown = st.session_state.get("provisional")
    if done and (shown is None or shown[0] is not job or done > 1.2 * shown[1]):
        early = job.provisional(study)
        shown = st.session_state["provisional"] = (job, done, early, charts.subjectivity(early), charts.polarity(early))
    if shown and shown[0] is job:
        _, counted, early, *figures = shown
        st.badge(f"Provisional: from a random {counted / total:.0%} of the sentences", color="orange")
        if all(side.sentences for side in early.sides if side.name in job.sides):
            st.markdown(literal(early.verdict))
        for column, figure in zip(st.columns(2), figures, strict=True):
            column.plotly_chart(figure, config={"staticPlot": True})
