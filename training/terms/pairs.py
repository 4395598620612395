"""Scores pairs of a foreign and an English word.

A score is the chance that the translation of a sentence with the foreign word holds the English one. Boosted trees
learn it from alignments, vectors, spelling and CC-CEDICT, on sentences that the alignments did not see.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
import pandas as pd
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.model_selection import GroupKFold

from opinion.analysis.terms.spelling import common_start, skeleton
from opinion.languages.base import word_set
from opinion.translation.glosses import senses
from training.terms.alignment import Pair, lemmas, link_counts

NEIGHBOURS = 6
FOLDS = 4
KEY = ["word", "english"]
# Holding each feature to its natural direction keeps the trees from learning accidents of a small corpus.
DIRECTIONS = dict.fromkeys(
    word_set(
        """links together link_share together_share english_link_share cosine above_crowd above_english_crowd
        english_count senses_with_word shared_letters shared_share"""
    ),
    1,
) | dict.fromkeys(word_set("held best_link_share below_best sense_length sense_rank senses"), -1)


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
        rows["held"], rows["together"] = _held_together(rows, seen, language)
        rows["link_share"] = rows["links"] / (rows["held"] + 0.5)
        rows["together_share"] = rows["together"] / (rows["held"] + 0.5)
        rows["best_link_share"] = rows.groupby("word")["link_share"].transform("max")
        rows["english_link_share"] = rows["links"] / (rows.groupby("english")["links"].transform("sum") + 0.5)
        left, right = foreign.counts.index.get_indexer(rows["word"]), english.counts.index.get_indexer(rows["english"])
        rows["cosine"] = np.einsum("ij,ij->i", foreign.vectors[left], english.vectors[right])
        rows["below_best"] = rows["word"].map(forward.groupby("word")["cosine"].max()) - rows["cosine"]
        rows["above_crowd"] = rows["cosine"] - rows["word"].map(forward.groupby("word")["cosine"].min())
        rows["above_english_crowd"] = rows["cosine"] - rows["english"].map(backward.groupby("word")["cosine"].min())
        # The counts include the unseen sentences, so small ones would give the answer away.
        rows["english_count"] = english.counts.clip(lower=20).to_numpy()[right]
        rows["length"] = rows["word"].str.len()
        return rows

    examples = []
    for seen, unseen in GroupKFold(FOLDS).split(pairs, groups=parallel["document"]):
        tested = [pairs[row] for row in unseen]
        rows = features(
            [pairs[row] for row in seen],
            foreign.counts.index.intersection(list(_rows_of([words for words, _ in tested], language))),
        )
        held, together = _held_together(rows, tested, language)
        # Common words would otherwise drown out the rest.
        weight = 1 / np.sqrt(held)
        examples += [rows.assign(y=1, weight=together * weight), rows.assign(y=0, weight=(held - together) * weight)]
    table = pd.concat(examples).query("weight > 0").drop(columns=KEY)
    model = HistGradientBoostingClassifier(
        max_iter=120,
        max_leaf_nodes=20,
        min_samples_leaf=100,
        l2_regularization=5,
        monotonic_cst={name: sign for name, sign in DIRECTIONS.items() if name in table},
        early_stopping=False,
        random_state=0,
    )
    model.fit(table.drop(columns=["y", "weight"]), table["y"], sample_weight=table["weight"])
    rows = features(pairs, foreign.counts.index)
    return rows[KEY].assign(score=model.predict_proba(rows.drop(columns=KEY))[:, 1])


def _rows_of(sentences: Sequence[Sequence[str]], language: str) -> dict[str, set[int]]:
    """The sentences that each word would select. A Chinese one is also found inside longer words."""
    rows = defaultdict(set)
    for row, words in enumerate(sentences):
        for word in words:
            parts = [word[a:b] for a, b in combinations(range(len(word) + 1), 2)] if language == "zh" else [word]
            for part in parts:
                rows[part].add(row)
    return rows


def _held_together(rows: pd.DataFrame, pairs: Sequence[Pair], language: str) -> np.ndarray:
    """For each row, the sentences that hold the foreign word, and those of them that hold the English word too."""
    left, right = _rows_of([pair[0] for pair in pairs], language), _rows_of([pair[1] for pair in pairs], "en")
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
            shared = len(common_start([own, bones]))
            if (share := shared / max(len(own), len(bones), 1)) >= 0.6:
                rows.append((word, other, shared, share))
    return pd.DataFrame(rows, columns=[*KEY, "shared_letters", "shared_share"])
