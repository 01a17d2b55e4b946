from datetime import UTC, datetime, timedelta

from django.core.management import call_command

from lexicon.live import current_lexicon
from puzzles.editing.appeals import refusals
from puzzles.editing.appeals.models import RefusedWord
from tests.appeals.steps import REFUSED, appeal, appeals_on, make, non_words
from tests.playing import attribute

WHEEL = "/wheel/standard/1/"


def counts(reviewer):
    return [(row["word"], row["players"]) for row in reviewer.get(REFUSED).context["rows"]]


def test_the_queue_counts_players_and_not_tries(alice, bob, guest, rita):
    table = alice.open(WHEEL)
    lonely, popular = non_words(table.board.letters, table.lexicon, 2)
    for _ in range(3):
        table.send({"word": lonely, "key": "retried"})
    table.play(lonely, lonely, "qqqq", "a", table.board.pool[0])
    RefusedWord.objects.create(word=lonely, player=alice.player, puzzle_key="0" * 32)
    for player in (bob, guest):
        player.open(WHEEL).play(popular)
    assert counts(rita) == [(popular, 2), (lonely, 1)]


def test_a_word_leaves_the_queue_once_it_is_judged(alice, rita):
    table = alice.open(WHEEL)
    words = non_words(table.board.letters, table.lexicon, 4)
    table.play(*words)
    for word, status in zip(words, ["valid", "removed", "blocked"], strict=False):
        rita.post(REFUSED, {"words": word, "status": status, "reason": "Checked"})
    assert counts(rita) == [(words[3], 1)]
    assert current_lexicon().accepts(words[0])


def test_a_blocked_word_is_not_remembered(alice):
    table = alice.open(WHEEL)
    [word] = non_words(table.board.letters, table.lexicon)
    make(word, "blocked")
    assert table.verdict(word=word) == "not_a_word"
    assert not RefusedWord.objects.exists()


def test_old_refusals_are_forgotten(alice, rita, time_machine):
    table = alice.open(WHEEL)
    *old, recent = non_words(table.board.letters, table.lexicon, 3)
    table.play(*old)
    time_machine.move_to(datetime.now(UTC) + refusals.KEPT_FOR + timedelta(minutes=1))
    table.play(recent)
    rita.force_login(rita.user)
    assert counts(rita) == [(recent, 1)]
    call_command("cleanup")
    assert RefusedWord.objects.get().word == recent


def test_a_timed_hunts_refused_words_can_be_appealed_afterwards(alice, bob):
    table = alice.open("/hunt/sprint/1/")
    trails = [[0, 1, 2, 3, 7, 6, 5, 4][:length] for length in (6, 7, 8)]
    first, second, blocked = ("".join(table.board.letters[c] for c in trail) for trail in trails)
    table.start()
    table.send(*({"trail": trail} for trail in trails))
    make(blocked, "blocked")
    [sheet] = [link for link in attribute(table.end(), "href") if link.endswith("/refused/")]

    offers = [f"/words/{word}/appeal/word/" for word in (first, second)]
    assert appeals_on(alice.get(sheet)) == offers
    appeal(alice, first)
    assert appeals_on(alice.get(sheet)) == offers[1:]
    assert "nothing to appeal" in bob.get(sheet).text
    assert alice.post(sheet).status_code == 405


def test_only_so_many_are_remembered_for_a_player_and_puzzle(alice, bob, monkeypatch):
    monkeypatch.setattr(refusals, "MAX_A_PUZZLE", 3)
    table = alice.open(WHEEL)
    words = non_words(table.board.letters, table.lexicon, 5)
    table.play(*words[:2])
    table.play(*words[:4])
    assert table.verdict(word=words[4]) == "not_a_word"
    assert sorted(alice.player.refused_words.values_list("word", flat=True)) == words[:3]

    bob.open(WHEEL).play(words[4])
    other = alice.open("/wheel/standard/2/")
    other.play(*non_words(other.board.letters, other.lexicon))
    assert RefusedWord.objects.count() == 5
