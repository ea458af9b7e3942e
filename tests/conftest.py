import textwrap

import pytest

from quizgen.bank.template_file import read_template


@pytest.fixture
def template_from():
    return lambda text: read_template("sample", textwrap.dedent(text).lstrip("\n"), "sample.yaml")
