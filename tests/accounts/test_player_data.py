"""Each app says in one place what becomes of a player's rows."""

from datetime import timedelta

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.db.models import Q

from puzzles.accounts.adoption import guest_adopted
from puzzles.accounts.models import Player
from puzzles.accounts.player_data import REGISTRY, PlayerData, register
from puzzles.core.models import Round
from puzzles.operations.cleanup import clean_up
from tests.accounts.steps import log_in


def test_every_model_that_refers_to_a_player_or_a_user_is_spoken_for_once():
    referring = [
        model._meta.label
        for model in apps.get_models()
        for fields in [model._meta.local_fields + model._meta.local_many_to_many]
        if any(field.related_model in (Player, User) for field in fields)
    ]
    declared = [label for app in REGISTRY for label in app.models]
    assert sorted(declared) == sorted(referring), "List it in the app's player_data.py."


class Badges(PlayerData):
    models = ()

    def adopt(self, guest, player, request):
        self.rounds_at_adoption = guest.rounds.count()

    def export(self, player, visitor):
        return {"badges": [str(player)]}

    def kept_players(self, gone):
        return Q(time_zone="Europe/Oslo")

    def kept_rounds(self, gone):
        return Q(player__time_zone="Europe/Oslo")


@pytest.fixture
def badges():
    register(Badges)
    [registered] = (app for app in REGISTRY if isinstance(app, Badges))
    yield registered
    REGISTRY.remove(registered)


def test_an_app_adds_its_part_to_the_download(alice, badges):
    assert alice.post("/accounts/download/").json()["badges"] == ["alice"]


def test_an_app_sees_the_guests_rounds_before_they_move_and_the_signal_follows(
    guest, carol, badges
):
    heard = []

    def hear(guest, player, **kwargs):
        heard.append((guest.rounds.count(), player.rounds.count()))

    guest.open("/hive/daily/").start()
    guest_adopted.connect(hear)
    log_in(guest)
    guest_adopted.disconnect(hear)
    assert (badges.rounds_at_adoption, heard) == (1, [(0, 1)])


def test_an_app_keeps_players_and_their_rounds_from_clean_up(guest, badges, time_machine):
    guest.open("/hive/daily/").start()
    Player.objects.update(time_zone="Europe/Oslo")
    Player.objects.create(guest_tag="someone else")
    time_machine.shift(timedelta(days=500))
    assert clean_up()["guests"] == 1
    assert Round.objects.get().player == Player.objects.get()
