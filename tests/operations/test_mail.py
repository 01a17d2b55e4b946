import socket

import pytest


@pytest.fixture
def ask_for_reset(alice, guest):
    alice.user.email = "alice@example.org"
    alice.user.set_password("forgotten")
    alice.user.save()
    return lambda **more: guest.post(
        "/accounts/password/reset/", {"email": alice.user.email}, **more
    )


def test_a_reset_link_leads_to_the_public_address(ask_for_reset, settings, mailoutbox):
    settings.PUBLIC_URL = "https://words.example.org"
    ask_for_reset(headers={"Host": "localhost:8000"})
    assert "https://words.example.org/accounts/password/reset/key/" in mailoutbox[0].body


def test_a_failing_mail_server_is_logged_and_is_no_error(ask_for_reset, settings, caplog):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        settings.EMAIL_HOST, settings.EMAIL_PORT = deaf.getsockname()
        assert ask_for_reset().status_code == 302
    assert "Could not send mail" in caplog.text
