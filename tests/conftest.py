import gc
import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest
from hypothesis import settings

from chalkproof.api import Chalkproof
from chalkproof.pipeline.run import Pipeline

if not os.environ.get("DISPLAY"):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A display has one clipboard and one focus, so all the window's tests run in one process."""
    for item in items:
        item.add_marker(pytest.mark.xdist_group("display" if "gui" in item.path.parts else item.path.stem))


def pytest_collection_finish():
    """The modules and tests that are loaded by now are never freed, so no sweep need walk them."""
    gc.freeze()


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """No test sees the settings of whoever runs it."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CHALKPROOF_HOME", str(home))
    return home


@pytest.fixture(scope="session")
def chalkproof():
    with Chalkproof() as instance:
        yield instance


@pytest.fixture(scope="session")
def shared_pipeline():
    pipeline = Pipeline()
    yield pipeline
    pipeline.close()
