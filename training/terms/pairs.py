"""Scores pairs of a foreign and an English word.

A score is the chance that the translation of a sentence with the foreign word holds the English one. Boosted trees
learn it from alignments, vectors, spelling and CC-CEDICT, on sentences that the alignments did not see.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from os.path import commonprefix

import numpy as np
import pandas as pd
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.model_selection import GroupKFold

from opinion.analysis.terms.spelling import skeleton
from opinion.translation.glosses import senses
from training.terms.alignment import Pair, lemmas, link_counts

NEIGHBOURS = 6
FOLDS = 4
KEY = ["word", "english"]


@dataclass(frozen=True)
class Words:
    """A language's words: how often each occurs, and a vector for each in the same order."""

    counts: pd.Series
    vectors: np.ndarray


def neighbours(left: Words, right: Words, count: int) -> pd.DataFrame:
    """Rows of `word`, `english` and `cosine`: each left word with the nearest right words."""
    found = []
    for start in range(0, len(left.vectors), 2000):
        cosines = left.vectors[start : start + 2000] @ right.vectors.T
        rows = np.arange(len(cosines))
        for _ in range(count):
            nearest = cosines.argmax(axis=1)
            columns = (left.counts.index[start + rows], right.counts.index[nearest], cosines[rows, nearest])
            found.append(pd.DataFrame(dict(zip([*KEY, "cosine"], columns, strict=True))))
            cosines[rows, nearest] = -1
    return pd.concat(found, ignore_index=True)


def scored_pairs(language: str, foreign: Words, english: Words, parallel: pd.DataFrame) -> pd.DataFrame:
    """Rows of `word`, `english` and `score`. `parallel` has the columns `foreign`, `en` and `document`."""
    pairs = [(lemmas(a, language), lemmas(b, "en")) for a, b in zip(parallel["foreign"], parallel["en"], strict=True)]
    forward, backward = neighbours(foreign, english, NEIGHBOURS), neighbours(english, foreign, NEIGHBOURS)
    direct = _defined(foreign) if language == "zh" else _spelt_alike(foreign, english)
    unaligned = pd.concat([forward[KEY], backward.rename(columns={"word": "english", "english": "word"})[KEY]])

    def features(seen: Sequence[Pair], words: pd.Index) -> pd.DataFrame:
        links = pd.Series(link_counts(seen), name="links").rename_axis(KEY).reset_index()
        rows = pd.concat([unaligned, direct[KEY], links[KEY]]).drop_duplicates()
        rows = rows[rows["word"].isin(words) & rows["english"].isin(english.counts.index)]
        rows = rows.merge(links, how="left").merge(direct, how="left").fillna({"links": 0})
        rows["held"], rows["together"] = _held_together(rows, seen)
        rows["link_share"] = rows["links"] / (rows["held"] + 0.5)
        rows["together_share"] = rows["together"] / (rows["held"] + 0.5)
        rows["best_link_share"] = rows.groupby("word")["link_share"].transform("max")
        rows["english_link_share"] = rows["links"] / (rows.groupby("english")["links"].transform("sum") + 0.5)
        left, right = foreign.counts.index.get_indexer(rows["word"]), english.counts.index.get_indexer(rows["english"])
        rows["cosine"] = np.einsum("ij,ij->i", foreign.vectors[left], english.vectors[right])
        rows["below_best"] = rows["word"].map(forward.groupby("word")["cosine"].max()) - rows["cosine"]
        rows["above_crowd"] = rows["cosine"] - rows["word"].map(forward.groupby("word")["cosine"].min())
        rows["above_english_crowd"] = rows["cosine"] - rows["english"].map(backward.groupby("word")["cosine"].min())
        rows["english_count"] = english.counts.to_numpy()[right]
        rows["count_ratio"] = rows["english_count"] / foreign.counts.to_numpy()[left]
        rows["length"] = rows["word"].str.len()
        return rows

    examples = []
    for seen, unseen in GroupKFold(FOLDS).split(pairs, groups=parallel["document"]):
        tested = [pairs[row] for row in unseen]
        rows = features([pairs[row] for row in seen], foreign.counts.index.intersection(list(_rows_of(tested, 0))))
        held, together = _held_together(rows, tested)
        # Common words would otherwise drown out the rest.
        weight = 1 / np.sqrt(held)
        examples += [rows.assign(y=1, weight=together * weight), rows.assign(y=0, weight=(held - together) * weight)]
    table = pd.concat(examples).query("weight > 0").drop(columns=KEY)
    model = HistGradientBoostingClassifier(max_iter=120, min_samples_leaf=60, early_stopping=False, random_state=0)
    model.fit(table.drop(columns=["y", "weight"]), table["y"], sample_weight=table["weight"])
    rows = features(pairs, foreign.counts.index)
    return rows[KEY].assign(score=model.predict_proba(rows.drop(columns=KEY))[:, 1])


def _rows_of(pairs: Sequence[Pair], side: int) -> dict[str, set[int]]:
    rows = defaultdict(set)
    for row, pair in enumerate(pairs):
        for word in pair[side]:
            rows[word].add(row)
    return rows


def _held_together(rows: pd.DataFrame, pairs: Sequence[Pair]) -> np.ndarray:
    """For each row, the sentences that hold the foreign word, and those of them that hold the English word too."""
    left, right = _rows_of(pairs, 0), _rows_of(pairs, 1)
    keys = zip(rows["word"].tolist(), rows["english"].tolist(), strict=True)
    return np.array([(len(left[word]), len(left[word] & right[english])) for word, english in keys]).T


def _defined(chinese: Words) -> pd.DataFrame:
    """Each word with each English word of its senses, in the shortest sense that has it."""
    rows = []
    for word in chinese.counts.index:
        defined = [lemmas(sense, "en") for sense in senses(word)]
        for rank, sense in enumerate(defined):
            rows += [(word, en, len(sense), rank, len(defined), sum(en in other for other in defined)) for en in sense]
    table = pd.DataFrame(rows, columns=[*KEY, "sense_length", "sense_rank", "senses", "senses_with_word"])
    return table.sort_values(["sense_length", "sense_rank"], kind="stable").drop_duplicates(KEY)


def _spelt_alike(foreign: Words, english: Words) -> pd.DataFrame:
    """Pairs whose skeletons start alike, with how much they share."""
    by_start = defaultdict(list)
    for word in english.counts.index:
        bones = skeleton(word)
        by_start[bones[:4]].append((word, bones))
    rows = []
    for word in foreign.counts.index:
        own = skeleton(word)
        for other, bones in by_start[own[:4]]:
            shared = len(commonprefix([own, bones]))
            if (share := shared / max(len(own), len(bones), 1)) >= 0.6:
                rows.append((word, other, shared, share))
    return pd.DataFrame(rows, columns=[*KEY, "shared_letters", "shared_share"])
