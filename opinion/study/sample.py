"""The fictional, model-written debate that the app opens on."""

import threading
from functools import cache

from opinion.paths import shipped
from opinion.reading import Upload, read
from opinion.settings import Settings, Topic
from opinion.study.corpus import Corpus
from opinion.study.study import SAMPLE_FILE, Study

SAMPLE_TOPIC = Topic("carbon levy", added={"en": ["levy"], "zh": ["碳税"], "ro": ["taxa pe carbon"]})
EXAMPLES = (
    "这项政策并不合理，企业非常担心。",
    "專家稱讚新方案既公平又有效。",
    "The plan is bold, but nobody believes that it will work.",
    "The storm closed the port for three days.",
    "Primarii au criticat dur noua taxă.",
    "La propuesta no está nada mal.",
)
_building = threading.Lock()


@cache
def _original() -> Study:
    study = Study(
        Corpus(read(Upload(SAMPLE_FILE, shipped("samples", "carbon_levy.csv").read_bytes()))),
        Settings(SAMPLE_TOPIC),
    )
    study.finding()
    return study


def sample_study() -> Study:
    """A visitor's own copy, already classified."""
    with _building:
        original = _original()
    study = Study(original.corpus, original.settings)
    study.answers.known = original.answers.known
    return study
