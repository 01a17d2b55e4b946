import pytest

from tests.classes.school import make_class


@pytest.fixture
def year3(alice):
    """Alice teaches Ann, Ben and Cy."""
    return make_class(alice.user)


@pytest.fixture
def pupils(year3):
    return year3.pupils_by_name()
