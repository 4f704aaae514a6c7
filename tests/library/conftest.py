import pytest

from chalkproof.library.opening import open_library


@pytest.fixture
def library(tmp_path):
    with open_library(tmp_path / "library") as opened:
        yield opened
