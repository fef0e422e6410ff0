import pytest

from tests.authoring import pack


@pytest.fixture
def read():
    return lambda body, title="", repository="": pack().read(title, [body], repository)
