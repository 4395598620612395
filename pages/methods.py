import streamlit as st

from opinion.output.evidence import REPORTS, measured_report, section_chart, section_table
from opinion.ui.navigation import page
from opinion.ui.text import literal
from opinion.ui.workspace import open_workspace

_METHOD = """
**Each sentence gets a voice and a tone.** It is a *fact*, a *reported* opinion or the *author's own* opinion; the last
two are subjective. Only subjective sentences have a polarity, so bad news is not counted as criticism.

**Polarity is tone, not support.** "Smearing migrants is shameful" and "migration was a mistake" are both negative.
Read the quotations before you write that a side opposes something.

**One instrument reads both sides.** The default engine is one multilingual model. Its own gap between languages is
measured on translated text, and a gap no larger than that is not called a difference.

**The document is the unit of evidence.** Sentences of one document move together, so the 95% intervals come from
leaving out one document at a time. Translated pairs leave together. An interval takes three documents a side.

**The verdict allows for looking several times.** A difference must stand after a Bonferroni correction for every
measure and pair of sides. *Similar* means that every interval lies within 10 points of zero.

**The intervals cover chance, not the engine's mistakes.** For those, label a random sample on Review: the engine's
error on the sample then corrects each share, and widens its interval.
"""

with page():
    open_workspace()
    reports = [measured_report(name) for name in REPORTS]
    method, *tabs = st.tabs(["How a verdict is reached", *(report["title"] for report in reports)])
    method.container(width=800).markdown(_METHOD)
    for tab, report in zip(tabs, reports, strict=True):
        for section in report["sections"]:
            tab.subheader(literal(section["title"]), anchor=False)
            tab.caption(literal(section["note"]))
            if section.get("chart"):
                tab.plotly_chart(section_chart(section), config={"displayModeBar": False})
            tab.dataframe(section_table(section), hide_index=True, height="content")
