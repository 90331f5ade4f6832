import pytest

from tests import pseudo


@pytest.fixture(scope="session")
def made_up_folder(tmp_path_factory):
    return pseudo.write_languages(tmp_path_factory.mktemp("languages"), "fr", "de")


@pytest.fixture(scope="module")
def made_up(made_up_folder):
    """French and German are made up, and there is no Spanish."""
    with pseudo.languages_in(made_up_folder):
        yield
