from datetime import timedelta

import pytest
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from puzzles.accounts.sessions import SessionStore

pytestmark = pytest.mark.django_db


def stored_by_django():
    session = db.SessionStore()
    session["colour"] = "teal"
    session.create()
    return session.session_key


def test_a_session_that_djangos_own_store_wrote_is_read_in_one_query(django_assert_num_queries):
    key = stored_by_django()
    with django_assert_num_queries(1):
        assert dict(SessionStore(key).items()) == {"colour": "teal"}


@pytest.mark.parametrize(("minutes_left", "colour"), [(1, "teal"), (-1, None)])
def test_a_session_lasts_until_it_expires(minutes_left, colour):
    key = stored_by_django()
    Session.objects.update(expire_date=timezone.now() + timedelta(minutes=minutes_left))
    session = SessionStore(key)
    assert session.get("colour") == colour
    assert session.session_key == (key if colour else None)


def test_a_key_that_was_made_up_is_forgotten():
    session = SessionStore("a" * 32)
    assert session.load() == {}
    assert session.session_key is None
