import pytest

from pyengine.text.wordings import STORE_VARIABLE


@pytest.fixture(scope="session", autouse=True)
def no_wordings_of_the_user(tmp_path_factory):
    """No test, fixture or child process sees the wordings that whoever runs the tests has recorded."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(STORE_VARIABLE, str(tmp_path_factory.mktemp("wordings")))
        yield
