import pytest
from django.contrib.auth.models import User

from tests.accounts.steps import can_log_in, sign_up, twice


@pytest.mark.parametrize("email", ["", "carol@example.org"])
def test_email_is_optional_and_nothing_needs_confirming(guest, email, mailoutbox):
    assert sign_up(guest, email=email).url == "/"
    assert (guest.user.username, guest.user.email) == ("carol", email)
    assert "You are logged in as carol." in guest.get("/").text
    assert mailoutbox == []


def test_many_accounts_can_have_no_email(guest):
    sign_up(guest, "carol")
    guest.logout()
    sign_up(guest, "dave")
    assert guest.user.username == "dave"


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"username": "Carol"}, "That username is taken."),
        ({"username": "<b>dave</b>"}, "Enter a valid username."),
        ({"email": "CAROL@example.org"}, "Another account has this email address."),
        ({"email": "dave"}, "Enter a valid email address."),
        (twice("short"), "too short"),
        (twice("password123"), "too common"),
        ({"password2": "something-else"}, "the same password each time"),
    ],
)
def test_a_refusal_names_its_cause(carol, guest, fields, message):
    response = sign_up(guest, **{"username": "dave", **fields})
    assert message in response.text
    assert "<b>dave" not in response.text
    assert User.objects.count() == 1


def test_closed_sign_up_makes_no_account_and_is_not_offered(carol, guest, settings):
    settings.SIGNUP_OPEN = False
    assert "Sign-up is closed" in sign_up(guest, "dave").text
    assert User.objects.count() == 1
    for url in ("/", "/accounts/", "/accounts/login/"):
        assert "/accounts/signup/" not in guest.get(url).text
    assert can_log_in("carol")
