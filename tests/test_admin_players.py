"""What a superuser can do with players' accounts and rounds."""

import pytest
from django.contrib.auth.models import User

from puzzles.accounts.models import Player
from puzzles.core.models import Round
from puzzles.editing.appeals.models import Appeal, RefusedWord
from puzzles.together.duels.models import Duel
from puzzles.together.leaderboards.models import Group
from tests.appeals.steps import appeal, non_words
from tests.duels.duelling import challenge


@pytest.fixture
def table(alice):
    table = alice.open("/wheel/daily/")
    table.play(table.answers[0].word)
    return table


def test_an_account_is_deleted_with_all_that_it_has(admin_client, alice, table):
    [word] = non_words(table.board.letters, table.lexicon)
    table.play(word)
    appeal(alice, word)
    challenge(alice)
    alice.post("/groups/", {"name": "Attic club"})
    owned = [Player, Round, Appeal, RefusedWord, Group]
    assert all(model.objects.exists() for model in owned)

    url = f"/admin/auth/user/{alice.user.pk}/delete/"
    assert table.answers[0].word not in admin_client.get(url).text
    assert admin_client.post(url, {"post": "yes"}).status_code == 302
    assert not User.objects.filter(username="alice").exists()
    assert not any(model.objects.exists() for model in owned)
    assert Duel.objects.get().challenger is None


def test_a_rounds_words_show_only_once_it_is_over(admin_client, table):
    url, word = f"/admin/core/round/{table.round.pk}/change/", table.answers[0].word
    page = admin_client.get(url)
    assert (page.status_code, word in page.text) == (200, False)
    table.end()
    assert admin_client.get(url).text.count(f">{word}<") == 2
