import re

import pytest

import opinion


def test_a_real_gap_is_given_with_its_counts(labelled):
    finding = opinion.compare(labelled(en=["-fff", "ffff"] * 20, zh=["--ff", "---f"] * 20), names={"zh": "ministry"})
    assert finding.comparison.outcome == "different"
    assert re.fullmatch(
        r"Sentences are more often negative in the ministry documents: 63% of 160 against 13% of 160 "
        r"in the English ones, a gap of 50 points \(\d\d to \d\d\)\.",
        finding.verdict,
    )
    negative = next(gap for gap in finding.to_dict()["differences"] if gap["measure"] == "negative")
    assert (negative["a"], negative["b"], negative["estimate"]) == ("en", "zh", 0.5)


@pytest.mark.parametrize(("repeats", "outcome"), [(2, "unsure"), (150, "similar")])
def test_similar_is_told_from_too_little_evidence(labelled, repeats, outcome):
    documents = ["+-0f", "--ff"] * repeats
    assert opinion.compare(labelled(en=documents, zh=documents)).comparison.outcome == outcome


def test_a_gap_that_only_one_of_several_looks_would_find_is_not_called_real(labelled):
    finding = opinion.compare(labelled(en=["-"] * 30 + ["f"] * 70, zh=["-"] * 45 + ["f"] * 55))
    assert finding.comparison.headline.interval.excludes_zero
    assert finding.comparison.outcome == "unsure"
    assert "after allowing for 4 comparisons" in finding.verdict


def test_a_gap_within_the_engines_own_is_not_a_difference(labelled):
    table = labelled(en=["f" * 200] * 200, zh=["-" + "f" * 199] * 200)
    assert opinion.compare(table).comparison.outcome == "similar"
    assert opinion.compare(table.assign(language="en"), by="file").comparison.outcome == "different"


@pytest.mark.parametrize("engine", [{"en": "opinionfinder", "zh": "lexicon"}, "translated"])
def test_unlike_or_unmeasured_engines_give_no_verdict(labelled, engine):
    finding = opinion.compare(labelled(engine, en=["f"] * 50, zh=["-"] * 50))
    assert finding.verdict.endswith("so any gap may be the engines' own.")


def test_one_document_a_side_has_figures_but_no_interval(labelled):
    result = opinion.compare(labelled(en=["+fff"], zh=["--ff"])).to_dict()
    assert result["sides"][1]["shares"]["negative"] == {"estimate": 0.5, "low": None, "high": None}
    assert "50% of 4 against 0% of 4" in result["verdict"]


def test_one_side_alone_has_its_own_figures(labelled):
    assert "50% of sentences (4 in all) are subjective: 25% positive" in opinion.compare(labelled(ro=["+-ff"])).verdict


def test_equal_weight_counts_responses(labelled):
    table = labelled(en=["-" * 97, "+", "+", "+"])
    assert "gives 97% of the English sentences" in opinion.compare(table).warnings[0]
    assert opinion.compare(table, equal_weight=True).sides[0].shares["negative"].estimate == pytest.approx(0.25)


def test_the_pairs_that_differ_most_come_first(labelled):
    pairs = opinion.compare(labelled(paired=True, en=["++", "++", "+f"], zh=["++", "--", "ff"])).pairs
    assert pairs["document"].tolist() == ["1", "2", "0"]
    assert opinion.compare(labelled(en=["++"], zh=["--"])).pairs.empty
