import pytest

from tests.classes.school import make_class


@pytest.fixture
def year3(alice):
    return make_class(alice.user)


@pytest.fixture
def ann(year3):
    return year3.pupils.get(name="Ann")


@pytest.fixture
def ben(year3):
    return year3.pupils.get(name="Ben")
