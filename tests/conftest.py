import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def empty_user_folder(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("OPINION_HOME", str(tmp_path_factory.mktemp("home")))
