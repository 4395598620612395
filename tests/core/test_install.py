import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_a_built_wheel_works_outside_the_checkout(tmp_path):
    installed = tmp_path / "installed"
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    shutil.unpack_archive(next(tmp_path.glob("*.whl")), installed, "zip")
    script = """
import opinion
from opinion.paths import shipped
from streamlit.testing.v1 import AppTest
app = AppTest.from_file(str(shipped("app.py")), default_timeout=300).run()
print(shipped(".streamlit", "config.toml").read_text().count("127.0.0.1"), shipped(), len(app.exception))
print(*(opinion.classify("The fee is terrible.", engine=name).engine[0] for name in ("neural", "lexicon", "papers")))
print(*(text.value for text in app.markdown))
"""
    environment = os.environ | {"PYTHONPATH": str(installed)}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment, encoding="utf-8")
    assert f"2 {installed / 'opinion'} 0\nneural lexicon opinionfinder\n" in printed
    assert "Sentences that mention carbon levy" in printed
