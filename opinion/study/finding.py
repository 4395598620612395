"""One comparison, the sentences behind it, and the analyses that ask why."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from opinion.analysis import actors, breakdowns, composition, quotations, speech, vocabulary
from opinion.analysis.comparison import Comparison, Difference, Side, checks_needed, measure_side
from opinion.analysis.validation import validation_line
from opinion.analysis.verdict import judge
from opinion.errors import OpinionError
from opinion.labels import TONES
from opinion.pipeline import for_output
from opinion.settings import OPINIONS, Settings
from opinion.study.answers import Answers
from opinion.study.corpus import Corpus
from opinion.study.labels import SAMPLE, Label, random_sample, with_corrections
from opinion.study.selection import Selection

BASELINE_SENTENCES = 400


class Finding:
    """What `opinion.compare` returns. Each analysis is a table with a `side` column, worked out on first use."""

    def __init__(
        self, corpus: Corpus, answers: Answers, settings: Settings, selection: Selection, labels: Sequence[Label]
    ) -> None:
        self.corpus, self.settings, self.selection, self.labels = corpus, settings, selection, labels
        self._answers = answers
        classified = self._classified(selection.rows)
        # The classified sentences that count, indexed by row, with `side` and `unit`.
        self.evidence = classified[classified["subjective"].notna()]
        self.unreadable = len(classified) - len(self.evidence)
        self._check_opinions()
        self.by_side = {name: self.evidence[self.evidence["side"] == name] for name in selection.labels}
        sampled = any(label.kind == SAMPLE for label in labels)
        samples = {name: self.sample(name)[0] for name in self.by_side} if sampled else {}
        self._unchecked = {name: more for name in samples if (more := checks_needed(self.by_side[name], samples[name]))}
        # All sides are corrected or none: correcting one alone would turn a bias that they share into a gap.
        sides = [
            measure_side(name, label, self.by_side[name], settings, None if self._unchecked else samples.get(name))
            for name, label in selection.labels.items()
        ]
        self.comparison: Comparison = judge(sides, settings)
        self.verdict: str = self.comparison.verdict
        self.sides: list[Side] = self.comparison.sides
        self.differences: list[Difference] = self.comparison.differences

    def __repr__(self) -> str:
        return f"<Finding: {self.verdict}>"

    def _classified(self, rows: np.ndarray) -> pd.DataFrame:
        table = with_corrections(self._answers.table(rows, self.settings), self.labels)
        return table.assign(side=self.selection.sides.iloc[rows])

    def _check_opinions(self) -> None:
        if self.settings.opinions not in OPINIONS:
            raise OpinionError(f"Opinions cannot be {self.settings.opinions!r}. Choose one of: {', '.join(OPINIONS)}.")
        if self.settings.opinions != "both" and (voiceless := self.evidence["voice"].isna()).any():
            engine = self.evidence.loc[voiceless, "engine"].iloc[0]
            raise OpinionError(f"The {engine} engine cannot tell whose opinion a sentence gives. Count both kinds.")

    def read(self, rows: np.ndarray) -> pd.DataFrame:
        """Any of the corpus's sentences, classified now if they have not been."""
        self._answers.classify(rows, self.settings)
        return self._classified(rows)

    def second_opinion(self, rows: np.ndarray, engine: str) -> pd.DataFrame:
        """The same sentences as another engine reads them."""
        settings = replace(self.settings, engines=dict.fromkeys(self.corpus.languages, engine))
        self._answers.classify(rows, settings)
        return self._answers.table(rows, settings)

    def sample(self, side: str) -> tuple[pd.DataFrame, np.ndarray]:
        """A side's random sample so far, and the rows to ask about next."""
        rows = self.by_side[side].index.to_numpy()
        return random_sample(rows[np.argsort(self.corpus.lots[rows], kind="stable")], self.labels)

    def to_dict(self) -> dict[str, Any]:
        return self.comparison.to_dict()

    @property
    def sentences(self) -> pd.DataFrame:
        """The sentences that were counted, with the columns of `opinion.classify`."""
        return for_output(self.evidence)

    @property
    def validation(self) -> str:
        return validation_line(self.sides, self.differences)

    @property
    def terms(self) -> pd.DataFrame:
        return pd.DataFrame(self.selection.terms, columns=["language", "term", "gloss", "hits", "origin", "used"])

    @cached_property
    def shared_topics(self) -> list[str]:
        return self.corpus.search.shared_topics(self.selection.sides)

    @cached_property
    def baseline_sentences(self) -> pd.DataFrame:
        """A random sample of each side's sentences on other topics."""
        rows = self.selection.off_topic
        sides = self.selection.sides.iloc[rows[np.argsort(self.corpus.lots[rows], kind="stable")]]
        table = self.read(sides.groupby(sides).head(BASELINE_SENTENCES).index.to_numpy())
        return table[table["subjective"].notna()]

    @cached_property
    def usual_tone(self) -> pd.DataFrame:
        return breakdowns.against_usual(self.evidence, self.baseline_sentences, self.settings)

    @cached_property
    def periods(self) -> pd.Series:
        return breakdowns.periods_of(self.evidence["date"])

    @cached_property
    def over_time(self) -> pd.DataFrame:
        return breakdowns.shares_by(self.evidence, self.periods, self.settings)

    def values(self, column: str) -> pd.Series:
        """Each counted sentence's value in a column."""
        return (
            self.corpus.values(column)
            .iloc[self.corpus.document_rows[self.evidence.index]]
            .set_axis(self.evidence.index)
        )

    def breakdown(self, column: str) -> pd.DataFrame:
        """Each side's shares for the most common values of a column."""
        groups = breakdowns.commonest(self.values(column), self.evidence["side"])
        return breakdowns.shares_by(self.evidence, groups, self.settings)

    @cached_property
    def make_up(self) -> list[composition.MakeUp]:
        columns = [column for column in self.corpus.columns if column not in (self.settings.by, "language", "file")]
        return composition.make_ups(self.evidence, {column: self.values(column) for column in columns})

    @cached_property
    def warnings(self) -> list[str]:
        """Reasons to doubt that the sides are comparable."""
        labels = self.selection.labels
        found = [part.warning(labels) for part in self.make_up]
        found += composition.dominant_documents(self.documents, labels) if not self.settings.equal_weight else []
        return [warning for warning in (self.unfinished_review, *found) if warning]

    @property
    def unfinished_review(self) -> str:
        wanted = ", ".join(f"{more} more for {self.selection.labels[side]}" for side, more in self._unchecked.items())
        return wanted and f"The review's labels are kept, but correct nothing until every side has a sample: {wanted}."

    @cached_property
    def documents(self) -> pd.DataFrame:
        return breakdowns.by_document(self.evidence, self.settings)

    @cached_property
    def pairs(self) -> pd.DataFrame:
        return breakdowns.differing_pairs(self.documents)

    @cached_property
    def mentions(self) -> pd.Series:
        return actors.mentions(self.evidence)

    @cached_property
    def actors(self) -> pd.DataFrame:
        return breakdowns.shares_by(self.evidence, self.mentions, self.settings)

    @cached_property
    def words(self) -> pd.DataFrame:
        return vocabulary.distinctive_words(self._opinions)

    @cached_property
    def quotations(self) -> pd.DataFrame:
        return quotations.representative(self._opinions)

    @cached_property
    def telling_quotations(self) -> pd.DataFrame:
        """One for each side, in the tone that sets it apart, or else in its commonest."""
        gap, rows = self.comparison.headline, []
        for side in self.sides:
            tones = sorted(TONES, key=lambda tone: (tone == "neutral", -(side.shares[tone].estimate or 0)))
            if gap and self.comparison.outcome == "different" and gap.measure in TONES and side is gap.higher:
                tones.insert(0, gap.measure)
            own = self.quotations[self.quotations["side"] == side.name]
            rows += [row for tone in tones for row in own.index[own["polarity"] == tone]][:1]
        return self.quotations.loc[rows]

    @property
    def _opinions(self) -> pd.DataFrame:
        whose = self.settings.opinions
        return self.evidence if whose == "both" else self.evidence[self.evidence["voice"].isin([whose, "fact"])]

    def holders_of(self, sentences: pd.DataFrame) -> pd.Series:
        """Who holds each sentence's opinion, where the sentence or the transcript says so."""
        return speech.holders(sentences, self.corpus.documents["text"], self.corpus.spans)

    @cached_property
    def held_by(self) -> pd.Series:
        return self.holders_of(self._opinions[self._opinions["subjective"]]).dropna()

    @cached_property
    def holders(self) -> pd.DataFrame:
        groups = breakdowns.commonest(self.held_by, self.evidence["side"])
        return breakdowns.shares_by(self.evidence, groups, self.settings)
