import pytest
from streamlit.testing.v1 import AppTest

from opinion.engines.lexicon import load
from opinion.engines.lexicon.importers import imported
from opinion.engines.lexicon.rules import VARIANTS
from opinion.engines.lexicon.user_words import own_words


def page():
    import streamlit as st

    from opinion.ui.lexicon import lexicon_controls, lexicon_editor

    if not st.session_state.get("elsewhere"):
        st.session_state["engine"] = lexicon_controls()
        lexicon_editor()


def start(monkeypatch, *, shared=False):
    monkeypatch.setattr("opinion.ui.lexicon.is_shared", lambda: shared)
    return AppTest.from_function(page, default_timeout=60).run()


@pytest.fixture
def app(monkeypatch):
    return start(monkeypatch)


def test_choosing_a_variant_sets_every_control(app):
    for variant in reversed(VARIANTS):
        app.selectbox("lexicon_variant").select(variant).run()
        assert app.session_state["engine"] == load(variant)


def test_choices_survive_a_visit_to_another_page(app):
    app.radio("lexicon_negation").set_value("2 words").run()
    app.select_slider("lexicon_density").set_value(0.3).run()
    for elsewhere in (True, False):
        app.session_state["elsewhere"] = elsewhere
        app.run()
    assert app.radio("lexicon_negation").value == "2 words"
    assert app.session_state["engine"] == load(negation="2 words", density=0.3)


def test_words_are_added_and_taken_back(app):
    app.text_input("word").input("teapot").run()
    app.button("add_word").click().run()
    assert own_words("en") == {"teapot": "POS"}
    app.multiselect("undone_words").select("teapot").run()
    app.button("restore_words").click().run()
    assert own_words("en") == {}
    assert not app.exception


def test_import_and_its_errors(app, lists_folder):
    app.text_input("lists_folder").input(str(lists_folder / "absent")).run()
    assert "not a folder" in app.button("import_lists").click().run().error[0].value
    app.text_input("lists_folder").input(str(lists_folder)).run()
    app.button("import_lists").click().run()
    app.button("forget_hownet").click().run()
    assert list(imported()) == ["ntusd", "mpqa"]


def test_visitors_to_a_shared_app_get_a_note_and_no_editor(monkeypatch):
    app = start(monkeypatch, shared=True)
    assert "other machines" in app.info[0].value
    assert not app.text_input
    assert not app.button
