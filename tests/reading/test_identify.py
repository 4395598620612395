import pytest

from opinion.text.identify import identify


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "The minister, 王毅, rejected the claim."),
        ("zh", "Uber 的服務比計程車好。"),
        ("ro", "Nu sunt de acord cu aceasta taxa"),
        ("es", "LA MEDIDA ES INJUSTA PARA TODOS"),
        ("ja", "政府は関税の引き上げを発表した。"),
        ("ko", "이 관세는 심각한 실수입니다."),
        ("ru", "Эта пошлина является серьёзной ошибкой."),
        ("fr", "Je ne suis pas d'accord."),
        ("pt", "O imposto é muito alto."),
        ("it", "La tassa è troppo alta."),
        ("de", "Das ist schlecht."),
    ],
)
@pytest.mark.parametrize("column", [(), ("en",), ("es", "ro", "zh")])
def test_a_sentence_keeps_its_language_in_any_column(language, text, column):
    assert identify(text, column) == language


@pytest.mark.parametrize(
    ("answers", "languages"),
    [
        (["Taxa este prea mare.", "Nu", "OK", "No"], "ro ro ro ro"),
        (["反对", "OK", "👍"], "zh zh zh"),
        (["Da", "Nu", "Nu"], "ro ro ro"),
        (["Sí", "No"], "es es"),
        (["Health care", "Crime", "反对"], "en en zh"),
        (["The fee is far too high.", "Taxa este prea mare.", "Nu", "Yes"], "en ro ro en"),
    ],
)
def test_short_answers_take_the_language_of_their_column(read_as, answers, languages):
    assert read_as("a.csv", "\n".join(["text", *answers])).documents["language"].tolist() == languages.split()
