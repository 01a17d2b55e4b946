import pytest
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.contrib.auth.models import User

from puzzles import settings as real_settings
from tests.accounts.steps import PASSWORD, can_log_in, sign_up, twice
from tests.playing import Browser

OWASP = "argon2$argon2id$v=19$m=19456,t=2,p=1$"


@pytest.fixture(autouse=True)
def _real_hashers(db, settings):
    settings.PASSWORD_HASHERS = real_settings.PASSWORD_HASHERS


@pytest.fixture
def veteran():
    """Logged in, with the kind of hash that 1.0 made."""
    old = PBKDF2PasswordHasher().encode(PASSWORD, "a salt of some length, as usual", 1000)
    User.objects.create(username="carol", password=old)
    return Browser.logged_in("carol")


def test_a_new_password_is_hashed_at_owasps_settings(guest):
    sign_up(guest)
    assert guest.user.password.startswith(OWASP)


def test_an_old_hash_works_and_is_upgraded(veteran):
    assert not can_log_in(password="a guess")
    assert can_log_in()
    assert User.objects.get().password.startswith(OWASP)
    assert can_log_in()


@pytest.mark.parametrize(
    ("path", "form"),
    [
        ("/accounts/email/", {"password": PASSWORD, "email": "carol@example.org"}),
        ("/accounts/password/change/", {"oldpassword": PASSWORD, **twice("short")}),
    ],
)
def test_an_upgrade_does_not_log_out_whoever_typed_the_password(veteran, path, form):
    veteran.post(path, form)
    assert User.objects.get().password.startswith(OWASP)
    assert veteran.get("/accounts/email/").status_code == 200
