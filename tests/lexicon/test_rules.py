from dataclasses import replace

import pytest

from opinion.engines.lexicon.affixes import expand
from opinion.engines.lexicon.categories import Category, merge
from opinion.engines.lexicon.dependency import has_parser
from opinion.engines.lexicon.matching import Lexicon
from opinion.engines.lexicon.orientation import Tendencies
from opinion.engines.lexicon.rules import B1, PAPER_VARIANTS, Tally
from opinion.engines.lexicon.scoring import tally

WORDS = {
    "good": "POS",
    "bad": "NEG",
    "stable": "POS+NEU",
    "slow": "NEG+NEU",
    "cheap": "POS+NEG",
    "odd": "NEU",
    "very": "intensifier",
    "many": "quantifier",
    "claim": "operator",
    "not": "negation",
    "stop": "functional negation",
    "not only": "none",
    "red tape": "NEG",
}
ENGLISH = Lexicon("en", {word: Category(category) for word, category in WORDS.items()})


@pytest.mark.parametrize(
    ("text", "scope", "sums"),
    [
        ("good good bad", "1 word", (2, -1)),
        ("not bad", "1 word", (1, 0)),
        ("not very bad", "1 word", (0, -1)),
        ("not very bad", "2 words", (1, 0)),
        ("not, bad", "2 words", (0, -1)),
        ("stop red tape", "1 word", (1, 0)),
        ("not stop good", "2 words", (1, 0)),
        ("not only good", "2 words", (1, 0)),
        ("stable good", "1 word", (1, 0)),
        ("good stable", "1 word", (2, 0)),
        ("good bad stable", "1 word", (1, -1)),
        ("good not slow", "1 word", (2, 0)),
        ("bad not stable slow", "1 word", (0, -3)),
    ],
)
def test_running_sums(text, scope, sums):
    assert tally(text, ENGLISH, replace(B1, negation=scope))[2:] == sums


def test_density_counts_the_papers_categories_over_words():
    assert tally("They claimed: very odd, not many cheap things.", ENGLISH, B1) == Tally(3 / 8, 1, 0, 0)


@pytest.mark.parametrize(
    ("variant", "counted", "polarity"),
    [
        ("B0", Tally(), "negative"),
        ("B1", Tally(0.5, 0, 1, 0), "positive"),
        ("B1", Tally(0.49, 0, 9, 0), "none"),
        ("B1", Tally(0.1, 1, 1, -1), "neutral"),
        ("B2", Tally(0.1, 1, 1, -1), "negative"),
        ("A5B1", Tally(0.1, 0, 1, -4), "negative"),
        ("A5B1", Tally(0.1, 0, 3, -3), "none"),
        ("C2B2", Tally(0.1, 0, 5, 0), "positive"),
        ("C2B2", Tally(0.1, 0, 4, 0), "none"),
        ("C2B2", Tally(0.1, 0, 4, -4), "neutral"),
    ],
)
def test_variants_decide_as_the_paper_does(variant, counted, polarity):
    assert PAPER_VARIANTS[variant].polarity(counted) == polarity


def test_merging_adds_orientations_and_keeps_closed_classes():
    listed = [("a", "POS"), ("a", "NEU"), ("a", "NEG"), ("b", "NEG"), ("b", "negation"), ("b", "POS")]
    assert merge((word, Category(kind)) for word, kind in listed) == {"a": "POS+NEU+NEG", "b": "negation"}


def test_expansion_adds_and_removes_affixes_but_leaves_no_single_character():
    made = expand({"合理": Category.POS, "令人失望": Category.NEG, "可怕": Category.NEG, "认为": Category.OPERATOR})
    assert (made["合理性"], made["失望"]) == ("POS", "NEG")
    assert "怕" not in made
    assert Category.OPERATOR not in made.values()


def test_tendencies_strip_negation_in_training_and_in_use():
    words = {"美好": Category.POS, "不善": Category.NEG, "丑恶": Category.NEG, "丑陋": Category.NEG}
    tendencies = Tendencies(words, ["不"])
    assert [tendencies.orientation(word) for word in ("美善", "不美", "恶人", "桌子", "不")] == [1, -1, -0.5, 0, 0]


def test_unknown_words_count_only_from_the_threshold():
    lexicon = Lexicon("zh", {"丑陋": Category.NEG, "恶毒": Category.NEG, "美好": Category.POS})
    sums = [tally("丑恶 丑闻", lexicon, replace(B1, orientation=level)).negativity for level in (None, 0.8, 0.5)]
    assert sums == [0, -1, -2]


@pytest.mark.parametrize(
    ("language", "text", "positivity"),
    [
        ("zh", "这不是一个愚蠢的错误。", 2),
        ("zh", "政府应该停止这种愚蠢的行为，那是错误。", 1),
        ("en", "It was not an especially big or stupid mistake, but it was stupid.", 2),
    ],
)
def test_dependency_scope_reaches_the_phrase_and_no_further(language, text, positivity):
    if not has_parser(language):
        pytest.skip("needs the parser extra")
    words = dict.fromkeys(["愚蠢", "错误", "stupid", "mistake"], Category.NEG)
    words |= {"不是": Category.NEGATION, "not": Category.NEGATION, "停止": Category.FUNCTIONAL_NEGATION}
    lexicon = Lexicon(language, words)
    assert tally(text, lexicon, PAPER_VARIANTS["C3B2"]).positivity == positivity
    assert tally(text, lexicon, B1).positivity == 0
