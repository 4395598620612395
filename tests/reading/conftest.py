import pytest

from opinion.reading import Upload, read


@pytest.fixture
def read_as():
    """Reads text or bytes as a file of the given name."""

    def read_as(name, content, **options):
        return read(Upload(name, content.encode() if isinstance(content, str) else content), **options)

    return read_as
