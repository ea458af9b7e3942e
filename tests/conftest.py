import textwrap

import pytest

from quizgen.bank.template_file import read_template


@pytest.fixture(autouse=True, scope="session")
def state_folder(tmp_path_factory):
    """The digests of the files that tests write stay out of the developer's own folder."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture
def template_from():
    return lambda text: read_template("sample", textwrap.dedent(text).lstrip("\n"), "sample.yaml")
