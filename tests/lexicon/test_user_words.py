import argparse

import pytest

from opinion.commands import lexicon as command
from opinion.engines import get_engine
from opinion.engines.lexicon.categories import Category
from opinion.engines.lexicon.importers import import_folder, imported, imported_mpqa_clues
from opinion.engines.lexicon.user_words import own_words, set_words
from opinion.errors import OpinionError
from opinion.paths import user_folder


def polarity(text, language):
    return get_engine("lexicon", language).predict([text], language)["polarity"][0]


def run(*arguments):
    parser = argparse.ArgumentParser()
    command.add_parser(parser.add_subparsers())
    args = parser.parse_args(["lexicon", *map(str, arguments)])
    args.run(args)


@pytest.mark.parametrize(
    ("language", "word", "text"),
    [
        ("en", "White Elephant", "They are white elephants."),
        ("zh", "蚊子館", "那是蚊子馆。"),
        ("ro", "ţiglă", "Sunt țigle."),
    ],
)
def test_an_edit_takes_effect_at_once_and_can_be_taken_back(language, word, text):
    version = get_engine("lexicon", language).version
    assert polarity(text, language) == "none"
    run("add", language, "NEG", word)
    assert polarity(text, language) == "negative"
    assert get_engine("lexicon", language).version != version
    run("restore", language, word)
    assert polarity(text, language) == "none"


def test_removing_a_word_removes_its_forms(capsys):
    assert polarity("They abhorred it.", "en") == "negative"
    run("remove", "en", "abhor")
    assert polarity("They abhorred it.", "en") == "none"
    assert capsys.readouterr().out == "abhor\tnone\tyours\n"


@pytest.mark.parametrize(
    ("language", "word"), [("en", " "), ("en", "好"), ("zh", "good"), ("en", "a, b"), ("en", "a" * 99)]
)
def test_an_entry_that_could_never_match_changes_nothing(language, word):
    with pytest.raises(OpinionError, match="cannot be listed"):
        set_words(["茶杯" if language == "zh" else "teapot", word], language, Category.POS)
    assert own_words(language) == {}


def test_imports_add_words_but_leave_the_checked_ones(lists_folder):
    assert imported_mpqa_clues() is None
    assert import_folder(lists_folder) == {"ntusd": 2, "hownet": 2, "mpqa": 2}
    assert [polarity(text, "zh") for text in ("书柜", "茶杯", "没有书柜")] == ["negative", "positive", "positive"]
    assert polarity("Two teapots.", "en") == "positive"
    assert imported_mpqa_clues().to_numpy().tolist() == [
        ["teapot", "strong", "noun", True, "positive"],
        ["kettle", "weak", "adj", False, "negative"],
    ]
    run("forget", "ntusd")
    assert polarity("书柜", "zh") == "none"


def test_a_faulty_file_imports_nothing(lists_folder):
    (lists_folder / "clues.tff").write_text("something else")
    with pytest.raises(OpinionError, match=r"clues\.tff"):
        import_folder(lists_folder)
    assert imported() == {}


@pytest.mark.parametrize(("name", "message"), [("absent", "not a folder"), ("", "no word list")])
def test_wrong_folder(tmp_path, name, message):
    with pytest.raises(OpinionError, match=message):
        import_folder(tmp_path / name)


@pytest.mark.parametrize("content", ["{", "[]", '{"format": 2, "words": {}}'])
def test_an_unreadable_store_is_reported_and_not_overwritten(content):
    path = user_folder("lexicon") / "words.json"
    path.parent.mkdir()
    path.write_text(content)
    with pytest.raises(OpinionError, match=r"words\.json"):
        set_words(["teapot"], "en", Category.POS)
    assert path.read_text() == content
