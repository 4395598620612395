"""Wu and Oard's experiments on the data that can be had: `python -m benchmarks.wu_oard DATA`.

Writes `models/reproduction/wu_oard.json`. The two dependency variants are left out unless the parser is installed.
"""

import argparse
import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from opinion.engines.lexicon.affixes import expand
from opinion.engines.lexicon.categories import CLEAR_WORDS, OPINION_WORDS, Category, Words, flattened, merge
from opinion.engines.lexicon.dependency import has_parser
from opinion.engines.lexicon.importers import clue_words, read_mpqa_clues, read_word_list
from opinion.engines.lexicon.matching import Lexicon
from opinion.engines.lexicon.orientation import Tendencies, negations_of
from opinion.engines.lexicon.rules import DEFAULT, PAPER_VARIANTS, VARIANTS, Rules, Scope
from opinion.engines.lexicon.scoring import tally
from opinion.engines.lexicon.tables import read_table
from opinion.engines.lexicon.user_words import expanded
from opinion.labels import NO_POLARITY
from opinion.paths import shipped
from training.corpus import read_tsv
from training.lexicon.translate import through_cedict
from training.lexicon.tune import macro_f1

Section = dict[str, Any]
FOLDS = 10
RESAMPLES = 2000
TUNED = VARIANTS[DEFAULT]["zh"]

# Table 1: the merged and the expanded lexicon.
PAPER_SIZES = {
    Category.POS: (10937, 26941),
    Category.NEG: (17349, 43848),
    Category.NEU: (3530, 9175),
    Category.POS_NEU: (929, 2736),
    Category.NEG_NEU: (1281, 3413),
    Category.POS_NEG: (558, 1373),
    Category.POS_NEU_NEG: (263, 863),
    Category.OPERATOR: (761, 761),
    Category.INDICATOR: (847, 847),
    Category.NEGATION: (380, 380),
    Category.FUNCTIONAL_NEGATION: (191, 191),
    Category.INTENSIFIER: (302, 302),
    Category.QUANTIFIER: (209, 209),
}
# Tables 2 and 4: F for subjectivity and for polarity, and the system that each is tested against.
PAPER_RESULTS = {
    "B0": (0.7422, 0.3362, None),
    "B1": (0.7683, 0.3649, None),
    "A5B1": (0.7757, 0.3957, "B1"),
    "W3B1": (0.7745, 0.3650, "B1"),
    "W6B1": (0.7745, 0.3676, "B1"),
    "W7B1": (0.7745, 0.3416, "B1"),
    "B2": (0.7683, 0.4095, "B1"),
    "C2B2": (0.7719, 0.4118, "B2"),
    "C3B2": (0.7683, 0.3904, "B2"),
    "C6B2": (0.7716, 0.4154, "B2"),
    DEFAULT: (None, None, "B1"),
}


def section(title: str, note: str, rows: list[dict[str, Any]], **more: Any) -> Section:
    cells = [[round(cell, 4) if isinstance(cell, float) else cell for cell in row.values()] for row in rows]
    return {"title": title, "note": note, "columns": list(rows[0]), "rows": cells, **more}


def sizes(words: Words) -> Section:
    merged, grown = Counter(words.values()), Counter((words | expand(words)).values())
    counts = {str(kind): [merged[kind], grown[kind], *paper] for kind, paper in PAPER_SIZES.items()}
    counts["All"] = list(map(sum, zip(*counts.values(), strict=True)))
    columns = ["Category", "Merged", "Expanded", "Paper: merged", "Paper: expanded"]
    return section(
        "Table 1: size of the Chinese lexicon",
        "The paper merged NTUSD, two printed dictionaries and the MPQA clues in translation. Ours merges VADER "
        "translated through CC-CEDICT, jieba's idioms, words learnt from the training corpus and model-written lists. "
        "Most of ours are idioms, which are filed as possibly neutral. Our expansion keeps only the words that the "
        "segmenter can produce, so it adds far fewer. Words listed only so that they are ignored are not counted.",
        [dict(zip(columns, (kind, *row), strict=True)) for kind, row in counts.items()],
    )


def figure_1(ntusd: Words, words: Words) -> Section:
    tested = [word for word, category in ntusd.items() if category in CLEAR_WORDS]
    signs = np.array([1 if ntusd[word] is Category.POS else -1 for word in tested])
    folds = np.empty(len(tested), dtype=int)
    for sign in (1, -1):
        folds[signs == sign] = np.random.default_rng(0).permutation((signs == sign).sum()) % FOLDS
    others = {word: category for word, category in (words | expand(words)).items() if word not in ntusd}
    confidence = {}
    for name, added in {"NTUSD": {}, "expanded": others}.items():
        confidence[name] = np.empty(len(tested))
        for fold in range(FOLDS):
            training = added | {tested[index]: ntusd[tested[index]] for index in np.flatnonzero(folds != fold)}
            tendencies = Tendencies(training, negations_of(words))
            for index in np.flatnonzero(folds == fold):
                confidence[name][index] = signs[index] * tendencies.orientation(tested[index])
    groups = {"Positive": signs > 0, "Negative": signs < 0, "All": signs != 0}
    rows = [
        {"Threshold": threshold}
        | {
            f"{group}, {name}": float((right[members] > threshold).mean())
            for name, right in confidence.items()
            for group, members in groups.items()
        }
        | {"Paper: all": "about 0.90" if threshold == 0 else None}
        for threshold in (0.0, 0.2, 0.4, 0.6, 0.8)
    ]
    curves = [f"{group}, {name}" for name in confidence for group in ("Positive", "Negative")]
    return section(
        "Figure 1: the orientation of unknown words",
        f"Recall in {FOLDS}-fold cross-validation on the paper's own word list, the 2006 NTUSD ({len(tested):,} words "
        "once folded to simplified script, without those listed on both sides). In the expanded condition our lexicon "
        "stands in for the paper's. The paper gives only the figure at threshold 0 as a number.",
        rows,
        chart={"x": "Threshold", "y": curves, "y_title": "Recall"},
    )


def classify(texts: pd.Series, lexicon: Lexicon, systems: dict[Any, Rules]) -> pd.DataFrame:
    """Each system's polarity for each text. Systems that differ only in their decision share one reading."""
    readings = {
        name: Rules(negation=rules.negation, orientation=rules.orientation, reads_words=rules.reads_words)
        for name, rules in systems.items()
    }
    answers = []
    for text in texts:
        tallies = {reading: tally(text, lexicon, reading) for reading in set(readings.values())}
        answers.append([rules.polarity(tallies[readings[name]]) for name, rules in systems.items()])
    return pd.DataFrame(answers, columns=list(systems))


def measured(name: str, correct: pd.DataFrame, proposed: pd.DataFrame, gold: pd.Series, units: Any) -> dict[str, Any]:
    """NTCIR's precision, recall and F, and the paired bootstrap's two-sided p for the change in F."""
    right, offered = correct[name].sum(), proposed[name].sum()
    base, p = PAPER_RESULTS[name][2], None
    if base:
        counts = pd.concat([correct[[name, base]], proposed[[name, base]], gold], axis=1).groupby(units).sum()
        draws = np.random.default_rng(0).multinomial(len(counts), [1 / len(counts)] * len(counts), RESAMPLES)
        totals = draws @ counts.to_numpy(dtype=float)
        f = 2 * totals[:, :2] / (totals[:, 2:4] + totals[:, 4:])
        tail = min((f[:, 0] <= f[:, 1]).sum(), (f[:, 0] >= f[:, 1]).sum())
        p = min(1.0, 2 * (tail + 1) / (RESAMPLES + 1))
    figures = {"P": right / offered, "R": right / gold.sum(), "F": 2 * right / (offered + gold.sum())}
    return {"System": name, **figures, "Against": base, "p": p}


def subjectivity_score(ecob: pd.DataFrame, answers: pd.Series) -> dict[str, float]:
    return {"Macro-F1": macro_f1((ecob["label"] == "subjective").to_numpy(), (answers != NO_POLARITY).to_numpy())}


def sign_scores(cvat: pd.DataFrame, answers: pd.Series) -> dict[str, float]:
    clear = cvat["label"] != "neutral"
    signed = clear & answers.isin(["positive", "negative"])
    return {"Given a sign": signed.sum() / clear.sum(), "Right sign": (answers == cvat["label"])[signed].mean()}


def variants(ecob: pd.DataFrame, cvat: pd.DataFrame, lexicon: Lexicon) -> list[Section]:
    runnable = {n: r for n, r in PAPER_VARIANTS.items() if r.negation is not Scope.DEPENDENCY or has_parser("zh")}
    retuned = {name: replace(rules, density=min(rules.density, TUNED.density)) for name, rules in runnable.items()}
    settings = {"the paper's density of 0.5": runnable, f"our density of {TUNED.density}": retuned | {DEFAULT: TUNED}}
    systems = {f"{setting}/{name}": rules for setting, named in settings.items() for name, rules in named.items()}
    on_ecob, on_cvat = (classify(rows["text"], lexicon, systems) for rows in (ecob, cvat))
    test = f"p is from a paired bootstrap of F ({RESAMPLES:,} resamples of"
    caveats = "The paper's F is on NTCIR-6 with its own lexicon: compare the order of the systems, not the figures."
    caveats += " The W systems do not estimate single characters, or words that our lexicon marks as ordinary."
    if not has_parser("zh"):
        caveats += " W7B1 and C3B2 were not run, because the parser is not installed."
    sections = []
    for setting, named in settings.items():
        answers = on_ecob[[f"{setting}/{name}" for name in named]].set_axis(list(named), axis=1)
        proposed, gold = answers != NO_POLARITY, ecob["label"] == "subjective"
        rows = [
            measured(name, proposed.mul(gold, axis=0), proposed, gold, ecob["doc_id"])
            | subjectivity_score(ecob, answers[name])
            | {"Paper: F": PAPER_RESULTS[name][0]}
            for name in named
        ]
        note = (
            f"ECO Bank ({len(ecob):,} sentences, {gold.mean():.0%} subjective) stands in for NTCIR-6 (59% subjective), "
            f"jieba for the Stanford segmenter, and spaCy for the Stanford parser. {test} documents). {caveats}"
        )
        sections.append(section(f"Tables 2 and 4: subjectivity, at {setting}", note, rows))

        answers = on_cvat[[f"{setting}/{name}" for name in named]].set_axis(list(named), axis=1)
        correct, everything = answers.eq(cvat["label"], axis=0), pd.Series(True, index=cvat.index)
        rows = [
            measured(name, correct, answers != NO_POLARITY, everything, cvat.index)
            | sign_scores(cvat, answers[name])
            | {"Paper: F": PAPER_RESULTS[name][1]}
            for name in named
        ]
        note = (
            f"Chinese EmoBank's CVAT ({len(cvat):,} sentences) stands in for NTCIR-6. It rates tone, also of plain "
            "news, and has no subjectivity label, so every sentence counts as one to find. The two sign columns are "
            f"over its positive and negative sentences. {test} sentences). {caveats}"
        )
        sections.append(section(f"Tables 2 and 4: polarity, at {setting}", note, rows))
    return sections


def lexicons(ecob: pd.DataFrame, cvat: pd.DataFrame, folder: Path, ntusd: Words, words: Words) -> Section:
    closed = {word: kind for word, kind in read_table("zh")["written"].items() if kind not in OPINION_WORDS}
    clues = through_cedict(clue_words(read_mpqa_clues(next(folder.glob("mpqa_subjclues/*.tff")))))
    merged = merge([*ntusd.items(), *two_sided(folder, "tsinghua_lijun/*{}*").items(), *clues.items()]) | closed
    candidates = {
        "NTUSD": Lexicon("zh", ntusd | closed),
        "Merged": Lexicon("zh", merged),
        "Merged and expanded": expanded("zh", merged),
        "Shipped": expanded("zh", words),
    }
    rows = []
    for name, lexicon in candidates.items():
        for system, rules in {"B1": PAPER_VARIANTS["B1"], DEFAULT: TUNED}.items():
            on_ecob, on_cvat = (classify(each["text"], lexicon, {system: rules})[system] for each in (ecob, cvat))
            rows.append(
                {"Lexicon": name, "System": system} | subjectivity_score(ecob, on_ecob) | sign_scores(cvat, on_cvat)
            )
    return section(
        "The paper's own word lists",
        "Subjectivity on ECO Bank, sign on CVAT. Merged is the 2006 NTUSD, Li Jun's praise and blame lists (in place "
        "of the two printed dictionaries) and the MPQA clues translated through CC-CEDICT, unpruned. All use our "
        "closed classes. The default's thresholds were tuned for the shipped lexicon. The paper has no such table.",
        rows,
    )


def two_sided(folder: Path, pattern: str) -> Words:
    return merge(
        (word, category)
        for side, category in {"positive": Category.POS, "negative": Category.NEG}.items()
        for word in read_word_list(next(folder.glob(pattern.format(side))), "zh")
    )


def main(data: Path) -> None:
    folder, words = data / "papers" / "lexicons", flattened(read_table("zh"))
    ntusd = two_sided(folder, "ntusd_2006/NTUSD_{}_traditional.txt")
    ecob, cvat = (read_tsv(data / "eval" / f"{name}.tsv") for name in ("subjective_zh_ecob", "tone_zh_cvat"))
    sections = [
        sizes(words),
        figure_1(ntusd, words),
        *variants(ecob, cvat, expanded("zh", words)),
        lexicons(ecob, cvat, folder, ntusd, words),
    ]
    path = shipped("models", "reproduction", "wu_oard.json")
    path.parent.mkdir(exist_ok=True)
    report = {"title": "Wu and Oard: Chinese opinion classification with a lexicon", "sections": sections}
    path.write_text(json.dumps(report, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
    for each in sections:
        print(each["title"], pd.DataFrame(each["rows"], columns=each["columns"]).to_string(index=False), "", sep="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    main(parser.parse_args().data)
