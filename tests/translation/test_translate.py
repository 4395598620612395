import socket

import pytest
from argostranslate.tokenizer import SentencePieceTokenizer

from opinion.errors import OpinionError
from opinion.paths import user_folder
from opinion.translation import Translation, can_translate, translate
from opinion.translation.checks import is_suspect
from opinion.translation.packages import require_package
from opinion.translation.translator import Translator


def test_translations_keep_their_places_with_no_network(packages, monkeypatch):
    monkeypatch.setattr(socket, "socket", None)
    texts = ["The government raised the tax on water last year.", "", "The house is big.", "12:30", "The house is big."]
    tax, empty, house, time, again = translate(texts, "en", "ro")
    assert "guvernul" in tax.text.lower() and not tax.flagged
    assert "casa" in house.text.lower() and again == house
    assert (empty, time) == (Translation("", flagged=True), Translation("12:30", flagged=False))
    assert not list(user_folder("").rglob("*"))


def test_every_sentence_of_a_text_is_translated(packages):
    [translation] = translate(["The house is big.\nThe water is cold. The government is new."], "en", "ro")
    assert all(word in translation.text.lower() for word in ("casa", "apa", "guvernul"))


def test_a_run_on_text_is_cut_and_not_truncated(packages):
    pieces = Translator(require_package("en", "ro"), beam=1)._pieces("water and " * 600 + "fire")
    assert sum(map(len, pieces)) == 1201 and max(map(len, pieces)) <= 200


def test_a_text_is_translated_once(packages, monkeypatch):
    reports = []
    first = translate(["It rains.", "It snows.", "It rains."], "en", "ro", progress=lambda *step: reports.append(step))
    assert reports == [(0, 2), (2, 2)]
    monkeypatch.setattr(Translator, "translate", None)
    assert translate(["It snows."], "en", "ro") == [first[1]]


def test_without_a_package_the_message_gives_both_remedies():
    assert not can_translate("ro")
    with pytest.raises(OpinionError, match=r"Romanian to English.*packages download ro en.*packages install FILE"):
        translate(["Bună ziua."], "ro")


def test_english_needs_no_package():
    assert can_translate("en")
    assert translate(["As it is."], "en") == [Translation("As it is.", flagged=False)]


@pytest.mark.parametrize(
    ("original", "translation", "suspect"),
    [
        ("Da", "Yes yes yes yes", True),
        ("El plan", "The plan of the plan of the plan of the plan", True),
        ("Hola", "mainstremainstremainstre", True),
        ("Hola", "...", True),
        ("Legea nu este deloc corectă.", "Legea nu este deloc corectă.", True),
        ("No, no, no.", "No, no, no!", False),
        ("Angela Merkel", "Angela Merkel", False),
        ("Costă 1.000.000.000 de lei.", "It costs 1,000,000,000 lei.", False),
        ("Es muy muy caro.", "It is very, very dear.", False),
    ],
)
def test_suspect_translations(original, translation, suspect):
    assert is_suspect(original, translation) == suspect


@pytest.mark.parametrize(
    ("installed", "expected"),
    [
        (["zh", "zt"], {("zh", "这个国家。"), ("zt", "這項政策。")}),
        (["zh"], {("zh", "这个国家。"), ("zh", "这项政策。")}),
        (["zt"], {("zt", "這個國家。"), ("zt", "這項政策。")}),
    ],
)
def test_each_chinese_package_reads_its_own_script(relabelled, monkeypatch, installed, expected):
    # No model that can be had here knows Chinese, so this checks what reaches which tokenizer.
    for code in installed:
        relabelled(code, from_code=code)
    seen, encode = set(), SentencePieceTokenizer.encode

    def recording(tokenizer, text):
        seen.add((tokenizer.model_file.parent.name, text))
        return encode(tokenizer, text)

    monkeypatch.setattr(SentencePieceTokenizer, "encode", recording)
    assert len(translate(["这个国家。", "這項政策。"], "zh")) == 2
    assert {(code, text) for code, text in seen if not text.isascii()} == expected


def test_a_target_prefix_is_given_and_left_out(relabelled):
    relabelled("prefixed", target_prefix="▁The")
    [translation] = translate(["La casa es grande."], "es")
    assert translation.text.startswith("house")


def test_a_package_with_a_bpe_tokenizer_runs(relabelled):
    # Argos's Spanish package is of this kind.
    folder = relabelled("bpe", source_prefix="")
    (folder / "sentencepiece.model").unlink()
    (folder / "bpe.model").write_text("#version: 0.2\nc a\ns a</w>\n")
    assert len(translate(["La casa.", "El agua."], "es")) == 2
