import logging
import re
from io import StringIO

import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command

from tests.accounts.steps import NEW_PASSWORD, can_log_in, twice

RESET = "/accounts/password/reset/"
LINK = re.compile(r'[^\s">]*/reset/key/[^\s"<]+')


def by_command(name):
    call_command("resetlink", name, stdout=(out := StringIO()))
    return LINK.search(out.getvalue())[0]


@pytest.mark.parametrize(
    "lacking",
    [{"PUBLIC_URL": ""}, {"EMAIL_BACKEND": "django.core.mail.backends.console.EmailBackend"}],
)
def test_without_mail_or_an_address_no_link_is_made(
    carol, guest, settings, mailoutbox, capsys, lacking
):
    for name, value in lacking.items():
        setattr(settings, name, value)
    sent = guest.post(RESET, {"email": "carol@example.org"}, follow=True)
    for page in (guest.get(RESET), sent, guest.get(f"{RESET}done/", follow=True)):
        assert "Ask whoever runs this site" in page.text
        assert 'name="email"' not in page.text
    assert mailoutbox == []
    assert not LINK.search("".join(capsys.readouterr()))


@pytest.mark.parametrize("address", ["", "http://testserver"])
@pytest.mark.parametrize("by", ["admin", "command"])
def test_an_admin_makes_the_link(carol, guest, admin_client, settings, address, by):
    settings.PUBLIC_URL = address
    User.objects.update(email="")
    if by == "admin":
        maker = f"/admin/auth/user/{carol.user.pk}/reset-link/"
        assert maker in admin_client.get(f"/admin/auth/user/{carol.user.pk}/change/").text
        assert not LINK.search(admin_client.get(maker).text)
        link = LINK.search(admin_client.post(maker).text)[0]
    else:
        link = by_command("Carol")
    assert link.startswith(f"{address}{RESET}key/")
    guest.post(guest.get(link).url, twice(NEW_PASSWORD))
    assert can_log_in(password=NEW_PASSWORD)
    assert "no longer works" in guest.get(link).text


def test_a_reviewer_cannot(carol, rita):
    assert rita.post(f"/admin/auth/user/{carol.user.pk}/reset-link/").status_code == 403


def test_the_command_says_why_it_makes_none(carol, settings):
    with pytest.raises(CommandError, match="No active account"):
        by_command("nobody")
    settings.OIDC_ONLY = True
    with pytest.raises(CommandError, match="only way in"):
        by_command("carol")


@pytest.mark.parametrize("logger", ["granian.access", "django.request"])
def test_no_log_holds_a_token(carol, guest, mailoutbox, logger):
    guest.post(RESET, {"email": "carol@example.org"})
    link = LINK.search(mailoutbox[0].body)[0]
    [console] = [handler for handler in logging.root.handlers if handler.name == "console"]
    error = (ValueError, ValueError(link), None)
    record = logging.LogRecord(logger, logging.ERROR, "", 0, "GET %s 500", (link,), error)
    line = console.format(record)
    assert f"{RESET}key/" in line
    assert link.rstrip("/")[-20:] not in line
