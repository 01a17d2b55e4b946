from urllib.robotparser import RobotFileParser

import pytest
from django.contrib.staticfiles import finders

from puzzles.accounts.models import Player
from puzzles.core.registry import games
from puzzles.together.sharing.templatetags.sharing import _picture
from tests.together import preview, shared_text


@pytest.mark.parametrize("slug", games())
def test_a_puzzles_link_has_a_preview_and_stores_no_guest(guest, slug):
    page = guest.get(f"/{slug}/daily/")
    fields = preview(page)
    assert fields["title"] == str(page.context["puzzle"])
    assert fields["description"] == games()[slug].tagline
    assert fields["url"] == f"http://testserver/{slug}/daily/"
    assert finders.find(fields["image"].removeprefix("http://testserver/static/"))
    assert not Player.objects.exists()


def test_a_game_with_no_picture_gets_the_sites():
    assert _picture("wheel") == "wheel/preview.png"
    assert _picture("fifth") == "sharing/preview.png"


def test_addresses_begin_with_the_public_one(alice, settings):
    settings.PUBLIC_URL = "https://words.example.org"
    fields = preview(alice.get("/"))
    assert fields["url"] == "https://words.example.org/"
    assert fields["image"] == "https://words.example.org/static/sharing/preview.png"
    ending = alice.open("/wheel/daily/").end()
    assert shared_text(ending).endswith("https://words.example.org/wheel/daily/2027-03-01/")


def test_robots_txt_lets_preview_bots_follow_a_link(guest):
    robots = RobotFileParser()
    robots.parse(guest.get("/robots.txt").text.splitlines())
    assert robots.entries[0].applies_to("Twitterbot/1.0")
    assert robots.entries[0].allowance("/duels/a-key/")
    assert not robots.entries[0].applies_to("Googlebot")
