import email
import email.policy
import re
import socket

import pytest
from aiosmtpd.controller import Controller
from django.core.mail import get_connection

from puzzles import services
from puzzles.accounts.resets import can_email_links
from puzzles.operations.management.commands.serve import _mail_advice
from tests.accounts.steps import NEW_PASSWORD, can_log_in, twice
from tests.support.harness import spare_port


@pytest.fixture
def ask_for_reset(alice, guest, settings):
    settings.PUBLIC_URL = "http://testserver"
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


class Inbox(list):
    async def handle_DATA(self, server, session, envelope):
        self.append(envelope)
        return "250 OK"


def test_a_reset_through_a_real_mail_server(ask_for_reset, guest, settings, monkeypatch):
    inbox = Inbox()
    server = Controller(inbox, "127.0.0.1", spare_port(), ready_timeout=60, server_hostname="mail")
    monkeypatch.setenv("EMAIL_URL", f"smtp://127.0.0.1:{server.port}")
    for name, value in services.email("EMAIL_URL").items():
        setattr(settings, name, value)
    server.start()
    try:
        ask_for_reset()
    finally:
        server.stop()

    [envelope] = inbox
    assert envelope.mail_from == settings.DEFAULT_FROM_EMAIL
    assert envelope.rcpt_tos == ["alice@example.org"]
    text = email.message_from_bytes(envelope.content, policy=email.policy.default).get_content()
    form_page = guest.get(re.search(r"http\S+", text)[0]).url
    guest.post(form_page, twice(NEW_PASSWORD))
    assert can_log_in("alice", NEW_PASSWORD)


def test_serve_says_that_no_mail_is_sent_without_the_sites_address(settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    for address in ("", "https://words.example.org"):
        settings.PUBLIC_URL = address
        assert _mail_advice().startswith("No mail is sent") != can_email_links()


def test_a_failing_mail_server_is_logged_and_is_no_error(ask_for_reset, settings, caplog):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        settings.EMAIL_HOST, settings.EMAIL_PORT = deaf.getsockname()
        assert ask_for_reset().status_code == 302
    assert "Could not send mail" in caplog.text


@pytest.mark.parametrize(
    ("address", "port", "starttls", "implicit"),
    [
        ("smtp://me:secret@mail.example.org", 25, True, False),
        ("smtp://me:secret@mail.example.org:587?EMAIL_USE_TLS=0", 587, True, False),
        ("smtp://me:secret@127.0.0.1.example.org", 25, True, False),
        ("smtp+tls://me:secret@mail.example.org", 587, True, False),
        ("smtps://me:secret@mail.example.org", 465, False, True),
        ("smtp+ssl://me:secret@mail.example.org", 465, False, True),
        ("smtp://me:secret@localhost", 25, False, False),
        ("smtp://me:secret@[::1]:2525", 2525, False, False),
        ("smtp://mail.example.org", 25, False, False),
    ],
)
def test_a_password_leaves_the_machine_only_over_tls(
    monkeypatch, settings, address, port, starttls, implicit
):
    monkeypatch.setenv("EMAIL_URL", address)
    for name, value in services.email("EMAIL_URL").items():
        setattr(settings, name, value)
    backend = get_connection()
    assert (backend.port, backend.use_tls, backend.use_ssl) == (port, starttls, implicit)
