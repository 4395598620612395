import pytest

from opinion.cli import main
from opinion.engines import get_engine
from opinion.engines.projected import user_models
from opinion.errors import OpinionError
from opinion.paths import user_folder
from opinion.projection.corpus_translation import translate_corpus
from opinion.translation.translator import Translator

ROMANIAN = ["Este o greșeală inacceptabilă.", "A fost publicat în martie."]


@pytest.fixture
def project(tmp_path):
    def run(table, experiment, language, *options):
        table.to_csv(tmp_path / "corpus.csv", index=False)
        return main(
            ["project", str(tmp_path / "corpus.csv"), "--experiment", experiment, "--language", language, *options]
        )

    return run


@pytest.fixture
def french(english):
    """Stands for a language that the product does not know: all that matters is that its words differ."""
    return english.rename(columns={"text": "en"}).assign(fr=english["text"].str[::-1])


def answers(name, texts, language):
    return get_engine(f"projected:{name}", language).predict(texts, language)


def test_experiment_1_translates_a_labelled_corpus(packages, project, english):
    assert project(english, "1", "ro", "--name", "mine") == 0
    assert user_models() == [("mine", "ro")]
    assert answers("mine", ROMANIAN, "ro")["polarity"].tolist() == ["negative", "none"]
    assert [path.name for path in user_folder("projected").iterdir()] == ["mine.npz"]


def test_experiment_2_labels_raw_english(packages, project, english):
    assert project(english[["text"]], "2", "ro", "--classifier", "nb", "--high-precision") == 0
    assert answers("ro", ROMANIAN, "ro")["subjective"].tolist() == [True, False]


def test_experiment_3_labels_through_translation(packages, project, english):
    nouns = ["plan", "informe", "proyecto", "texto", "programa", "contrato", "sistema", "tratado", "libro", "acuerdo"]
    nouns += ["documento", "presupuesto"]
    texts = [f"Creo que el {noun} es un error. El {noun} tiene 12 páginas." for noun in nouns]
    assert project(english.head(len(texts)).assign(text=texts), "3", "es") == 0
    assert answers("es", ["Creo que es un error.", "Tiene páginas."], "es")["subjective"].tolist() == [True, False]


@pytest.mark.parametrize("columns", [["en", "fr"], ["en", "fr", "label"]])
def test_parallel_text_needs_no_package(project, french, columns):
    assert project(french[columns], "parallel", "fr") == 0
    texts = french["fr"][[1, 3]].tolist()
    assert answers("fr", texts, "fr")["subjective"].tolist() == [True, False]
    assert get_engine("projected:fr", "fr").explain(texts[0], "fr").clues


def test_a_corpus_without_polarity_gives_none(project, french):
    project(french.drop(columns="polarity"), "parallel", "fr")
    assert answers("fr", french["fr"][[1, 3]].tolist(), "fr")["polarity"].fillna("unknown").tolist() == [
        "unknown",
        "none",
    ]


def test_a_model_is_replaced_only_on_request(project, french, capsys):
    project(french, "parallel", "fr")
    version = get_engine("projected:fr", "fr").version
    assert project(french, "parallel", "fr", "--classifier", "nb") == 1
    assert "--replace" in capsys.readouterr().err
    assert project(french, "parallel", "fr", "--classifier", "nb", "--replace") == 0
    assert get_engine("projected:fr", "fr").version != version
    assert get_engine("projected:fr", "fr").explain("", "fr").figures["Model"].startswith("Naive Bayes")


@pytest.mark.parametrize(
    ("change", "arguments", "message"),
    [
        ({}, ["1", "ro"], "opinion packages download en ro"),
        ({}, ["parallel", "ro"], "no column called 'en'"),
        ({}, ["1", "Romanian"], "not a language code"),
        ({}, ["1", "ro", "--name", "../up"], "cannot name a model"),
        ({"label": "maybe"}, ["1", "ro"], "the label 'maybe'"),
        ({"label": "objective"}, ["1", "ro"], "0 subjective and 50 objective"),
        ({"lang": "es"}, ["2", "en"], "0 subjective and 0 objective"),
    ],
)
def test_bad_input_gets_one_message(project, english, capsys, change, arguments, message):
    assert project(english.assign(**change), *arguments) == 1
    assert message in capsys.readouterr().err
    assert user_models() == []


def test_a_damaged_model_is_not_offered():
    user_folder("projected").mkdir()
    (user_folder("projected") / "old.npz").write_text("junk")
    assert user_models() == []
    with pytest.raises(OpinionError, match=r"old\.npz is damaged"):
        get_engine("projected:old", "ro")


def test_an_interrupted_translation_carries_on(packages, tmp_path, monkeypatch):
    texts, cache = [f"It costs {number} euros." for number in range(5)], tmp_path / "cache"
    monkeypatch.setattr("opinion.translation.translator._STEP", 2)
    seen, translate = [], Translator.translate
    monkeypatch.setattr(Translator, "translate", lambda self, step: seen.extend(step) or translate(self, step))

    def interrupt(done, total):
        if done == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        translate_corpus(texts, "en", "ro", cache=cache, progress=interrupt)
    translations = translate_corpus(texts, "en", "ro", cache=cache)
    assert seen == texts
    assert all(str(number) in translation.text for number, translation in enumerate(translations))
