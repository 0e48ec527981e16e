import pytest

from tests.classes.school import School


@pytest.fixture
def school(clock, entries):
    return School()
