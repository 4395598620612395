"""A pytest plugin: real Argos packages made from small T5 models, and a local index that serves them.

Each fixture sets both Argos's settings and its environment variables, so that subprocesses see the same.
"""

import json
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from argostranslate import settings

from training.projection.t5_packages import Recipe, build

RECIPES = [
    Recipe("google-t5/t5-small", "en", "ro", "translate English to Romanian:"),
    Recipe("google/flan-t5-small", "ro", "en", "Translate to English:"),
    Recipe("google/flan-t5-small", "es", "en", "Translate to English:"),
]


def use_folder(monkeypatch, folder):
    monkeypatch.setenv("ARGOS_PACKAGES_DIR", str(folder))
    monkeypatch.setattr(settings, "package_data_dir", folder)
    monkeypatch.setattr(settings, "package_dirs", [folder])


def use_index(monkeypatch, address):
    monkeypatch.setenv("ARGOS_PACKAGE_INDEX", address)
    monkeypatch.setattr(settings, "package_index", address)


@pytest.fixture(scope="session", autouse=True)
def away_from_the_users_packages(tmp_path_factory):
    """No package and no index, even for a server that outlives a test."""
    empty = tmp_path_factory.mktemp("argos")
    with pytest.MonkeyPatch.context() as monkeypatch:
        use_folder(monkeypatch, empty)
        use_index(monkeypatch, f"{empty.as_uri()}/")
        yield


@pytest.fixture(scope="session")
def argos_files():
    """`.argosmodel` files by (source, target). The first run downloads the models; later ones find them cached."""
    return {(recipe.source, recipe.target): build(recipe) for recipe in RECIPES}


@pytest.fixture(scope="session")
def argos_folder(argos_files, tmp_path_factory):
    """A value for `ARGOS_PACKAGES_DIR` that has every package. Tests must not change it."""
    folder = tmp_path_factory.mktemp("argos")
    for file in argos_files.values():
        with zipfile.ZipFile(file) as archive:
            archive.extractall(folder)
    return folder


@pytest.fixture
def packages(argos_folder, monkeypatch):
    """English to Romanian, and Romanian and Spanish to English, are installed."""
    use_folder(monkeypatch, argos_folder)


@pytest.fixture
def no_packages(tmp_path_factory, monkeypatch):
    """An empty package folder of the test's own, to install into."""
    folder = tmp_path_factory.mktemp("argos")
    use_folder(monkeypatch, folder)
    return folder


class IndexHandler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path == "/cut":
            self.send_response(200)
            self.send_header("Content-Length", "1000")
            self.end_headers()
            self.wfile.write(b"PK")
        else:
            super().do_GET()

    def log_message(self, *_):
        pass


@pytest.fixture
def package_index(argos_files, no_packages, tmp_path_factory, monkeypatch):
    """Serves the packages on loopback, and gives the index file. The link `/cut` breaks off its answer."""
    root = tmp_path_factory.mktemp("index")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(IndexHandler, directory=root)) as server:
        address = f"http://127.0.0.1:{server.server_port}/"
        entries = []
        for (source, target), file in argos_files.items():
            (root / file.name).symlink_to(file)
            entries.append(
                {"from_code": source, "to_code": target, "package_version": "0.1", "links": [address + file.name]}
            )
        (root / "index.json").write_text(json.dumps(entries))
        use_index(monkeypatch, address)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield root / "index.json"
        server.shutdown()
