import pytest
from streamlit.testing.v1 import AppTest

from opinion.translation import can_translate

OFFER = "from opinion.ui.packages import offer_package; offer_package('es', 'offer')"
MANAGER = "from opinion.ui.packages import package_manager; package_manager()"


@pytest.fixture
def app(monkeypatch):
    def start(script, shared=False):
        monkeypatch.setattr("opinion.ui.packages.is_shared", lambda: shared)
        return AppTest.from_string(script, default_timeout=120).run()

    return start


def test_one_click_fetches_the_package(app, package_index):
    page = app(OFFER).button("offer").click().run()
    assert can_translate("es")
    assert not page.button and not page.exception


def test_offline_the_click_says_what_to_do(app):
    page = app(OFFER).button("offer").click().run()
    assert "cannot be reached" in page.error[0].value


@pytest.mark.parametrize("script", [OFFER, MANAGER])
def test_visitors_cannot_install(app, script):
    page = app(script, shared=True)
    assert not page.button and not page.get("file_uploader")
    assert "opinion packages download" in page.caption[-1].value


def test_any_listed_package_can_be_fetched(app, package_index):
    page = app(MANAGER).button("package_index").click().run()
    page.button("package_download").click().run()
    assert page.dataframe[0].value["Translates"].tolist() == ["English to Romanian"]


def test_a_package_installs_from_an_upload(app, argos_files, no_packages):
    page = app(MANAGER)
    page.file_uploader[0].upload("es.argosmodel", argos_files["es", "en"].read_bytes())
    next(button for button in page.button if button.label == "Install").click().run()
    assert page.dataframe[0].value["Translates"].tolist() == ["Spanish to English"]
