import pytest
from small_college import College


@pytest.fixture
def college():
    return College()
