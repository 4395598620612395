import json

import pytest


@pytest.fixture
def relabelled(argos_folder, no_packages):
    """Installs the Spanish model under other metadata, for what depends on a package's codes or version."""

    def install(name, **metadata):
        original, folder = argos_folder / "flan-t5-small-es_en", no_packages / name
        folder.mkdir()
        for part in ("model", "sentencepiece.model"):
            (folder / part).symlink_to(original / part)
        changed = json.loads((original / "metadata.json").read_text()) | metadata
        (folder / "metadata.json").write_text(json.dumps(changed))
        return folder

    return install
