import io
import json
import socket
import zipfile

import pytest
from argostranslate import package as argos
from argostranslate import settings

from opinion.cli import main
from opinion.errors import OpinionError
from opinion.translation import can_translate, translate
from opinion.translation.index import download_package
from opinion.translation.packages import find_package, install_package, installed_packages

METADATA = json.dumps({"from_code": "es", "to_code": "en"})


def archive(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as zipped:
        for name, content in files.items():
            zipped.writestr(name, content)
    return packed


def relink(index, *paths):
    links = [settings.package_index + path for path in paths]
    index.write_text(json.dumps([{"from_code": "es", "to_code": "en", "links": links}]))


def test_a_package_that_argos_installed_is_used(argos_files, no_packages):
    argos.install_from_path(argos_files["es", "en"])
    assert "house" in translate(["La casa es grande."], "es")[0].text


def test_the_command_installs_lists_and_removes(argos_files, no_packages, capsys):
    assert main(["packages", "install", str(argos_files["es", "en"])]) == 0
    assert [(each.from_code, each.to_code) for each in argos.get_installed_packages()] == [("es", "en")]
    capsys.readouterr()
    assert main(["packages"]) == 0
    assert "Spanish to English" in capsys.readouterr().out
    assert main(["packages", "remove", "es"]) == 0
    assert not can_translate("es")
    assert main(["packages", "remove", "es"]) == 1


def test_the_command_downloads_from_an_index(package_index, capsys):
    assert main(["packages", "list", "--available"]) == 0
    assert "Romanian to English" in capsys.readouterr().out
    assert main(["packages", "download", "ro"]) == 0
    assert can_translate("ro") and not can_translate("es")


def test_a_second_link_is_tried(package_index, argos_files):
    relink(package_index, "missing", "cut", argos_files["es", "en"].name)
    reports = []
    download_package("es", "en", progress=lambda *step: reports.append(step))
    assert reports[-1] == (argos_files["es", "en"].stat().st_size,) * 2
    assert can_translate("es")


@pytest.mark.parametrize(
    ("path", "cause"), [("cut", "connection was cut"), ("missing", "404"), ("index.json", "damaged")]
)
def test_a_failed_download_leaves_nothing(package_index, no_packages, path, cause):
    relink(package_index, path)
    with pytest.raises(OpinionError, match=cause):
        download_package("es", "en")
    assert not list(no_packages.iterdir())


def test_a_direction_that_the_index_lacks(package_index):
    with pytest.raises(OpinionError, match="Chinese to English package is not in the index"):
        download_package("zh", "en")


@pytest.mark.parametrize("answer", ["<html>Sign in to the Wi-Fi</html>", "[1]", '[{"code": "x"}]'])
def test_an_answer_that_is_no_index(package_index, answer):
    package_index.write_text(answer)
    with pytest.raises(OpinionError, match="did not answer with a package index"):
        download_package("es", "en")


def test_offline_the_message_points_to_a_file(monkeypatch):
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(settings, "package_index", f"http://127.0.0.1:{refusing.getsockname()[1]}")
        with pytest.raises(OpinionError, match=r"cannot be reached.*\.argosmodel"):
            download_package("es", "en")


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (io.BytesIO(b"plain text"), "not an Argos package"),
        (archive({"notes.txt": "", "../outside.txt": ""}), "holds no Argos translation model"),
        (archive({"es/metadata.json": "[]", "es/model/model.bin": ""}), "holds no Argos translation model"),
        (archive({"es/metadata.json": METADATA, "es/model/model.bin": "junk"}), "does not run"),
    ],
)
def test_a_bad_file_leaves_the_installed_package_alone(relabelled, no_packages, file, cause):
    folder = relabelled("es")
    with pytest.raises(OpinionError, match=f"mine.argosmodel .*{cause}"):
        install_package(file, "mine.argosmodel")
    assert list(no_packages.iterdir()) == [folder] and can_translate("es")
    assert not (settings.data_dir / "outside.txt").exists()


def test_a_missing_file_is_named(tmp_path, capsys):
    assert main(["packages", "install", str(tmp_path / "absent.argosmodel")]) == 1
    assert "absent.argosmodel could not be installed: No such file" in capsys.readouterr().err


def test_the_newest_version_wins_and_stray_folders_are_ignored(relabelled, no_packages):
    newest = relabelled("newest", package_version="1.10")
    relabelled("older", package_version="1.9")
    (no_packages / "__MACOSX").mkdir()
    assert len(installed_packages()) == 2
    assert find_package("es", "en").folder == newest
