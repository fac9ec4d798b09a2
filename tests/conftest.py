import pytest

from pyengine.paths import DATA_VARIABLE
from pyengine.text.wordings import STORE_VARIABLE


@pytest.fixture(scope="session", autouse=True)
def no_data_of_the_user(tmp_path_factory):
    """No test, fixture or child process sees the wordings or the cards of whoever runs the tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(STORE_VARIABLE, str(tmp_path_factory.mktemp("wordings")))
        patch.setenv(DATA_VARIABLE, str(tmp_path_factory.mktemp("data")))
        yield
