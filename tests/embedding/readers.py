import secrets

from tests.playing import Browser, attribute

NEWSPAPER = "https://news.example"


def reader(zone="UTC"):
    """A frame, which sends its token with every request and no CSRF token with any."""
    headers = {"Letterloft-Reader": secrets.token_urlsafe(32), "Letterloft-Zone": zone}
    return Browser(enforce_csrf_checks=True, headers=headers)


def carry(table, browser):
    """Follows the frame's link to the site, and says yes."""
    address, _, ticket = attribute(table.page, "data-carry")[0].partition("#")
    assert browser.get(address).status_code == 200
    return browser.post(address, {"ticket": ticket}, follow=True)
