import pytest

from tests.accounts.steps import PASSWORD, can_log_in, sign_up

URL = "/accounts/email/"


def test_a_new_address_replaces_the_old(carol, guest, mailoutbox):
    assert 'value="carol@example.org"' in carol.get(URL).text
    carol.post(URL, {"email": " New@Example.org ", "password": PASSWORD})
    assert can_log_in("new@example.org")
    assert not can_log_in("carol@example.org")
    for email in ("carol@example.org", "new@example.org"):
        guest.post("/accounts/password/reset/", {"email": email})
    assert [mail.to for mail in mailoutbox] == [["new@example.org"]]


def test_it_can_be_removed(carol):
    response = carol.post(URL, {"email": "", "password": PASSWORD}, follow=True)
    assert "Your email address is removed." in response.text
    assert not can_log_in("carol@example.org")


@pytest.mark.parametrize(
    ("email", "password", "message"),
    [
        ("new@example.org", "wrong", "That isn’t your password."),
        ("dave@example.org", PASSWORD, "Another account has this email address."),
        ("new", PASSWORD, "Enter a valid email address."),
    ],
)
def test_a_refusal_changes_nothing(carol, guest, email, password, message):
    sign_up(guest, "dave", "dave@example.org")
    assert message in carol.post(URL, {"email": email, "password": password}).text
    assert can_log_in("carol@example.org")


def test_wrong_method_and_wrong_user(carol, guest):
    assert carol.put(URL).status_code == 405
    assert guest.post(URL, {"email": "new@example.org"}).url.startswith("/accounts/login/")
