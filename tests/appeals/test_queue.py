from django.contrib.auth.models import User

from lexicon.dictionary.definitions import is_mere_form
from tests.appeals.steps import QUEUE, appeal, queue


def test_a_deactivated_players_appeals_wait_for_their_return(alice, bob, rita, guest):
    for player in (alice, bob, guest):
        appeal(player, "ruzzle")
    appeal(alice, "tea", "obscure")
    User.objects.filter(pk=alice.user.pk).update(is_active=False)
    assert queue(rita) == [("ruzzle", "word", 2)]
    User.objects.update(is_active=True)
    assert queue(rita) == [("ruzzle", "word", 3), ("tea", "obscure", 1)]


def test_only_forms_with_no_meaning_of_their_own_start_ticked(alice, rita):
    appeal(alice, "bore", "obscure")
    form = rita.get(QUEUE).context["rows"][0]["form"]
    assert {"bear", "born", "boring"} <= dict(form.fields["also"].choices).keys()
    assert form.initial["also"] == ["bores"]
    assert rita.get("/admin/lexicon/word/bore/review/").context["ticked"] == ["bore", "bores"]


def test_without_a_dictionary_no_form_starts_ticked(settings, tmp_path):
    settings.ASSETS_DIR = tmp_path
    assert not is_mere_form("boring", "bore")
