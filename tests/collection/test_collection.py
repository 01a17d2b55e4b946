"""Milestones and collected words, earned by playing through the views."""

import pytest
from django.core.cache import cache

from lexicon.dictionary.edits import hide_sense
from lexicon.dictionary.screening import senses_to_show
from lexicon.live import current_lexicon
from lexicon.words import Status
from puzzles.core.registry import games
from puzzles.games.hive.rules import is_pangram
from puzzles.kit import Play
from puzzles.kit.milestones import RoundSoFar
from puzzles.progress.collection import finds, views
from puzzles.progress.collection.catalogue import milestones_in, rewards_by_game
from tests.authoring.making import join, make, play_address
from tests.playing import Browser, attribute
from tests.rooms.party import Party

pytestmark = pytest.mark.django_db

HIVE = "/hive/standard/1/"
WHEEL = "/wheel/standard/1/"


def earned(browser):
    return set(attribute(browser.get("/collection/"), "data-earned"))


def collected(browser, group, query=""):
    return attribute(browser.get(f"/collection/{group}/{query}"), "data-collected")


def announced(response):
    return set(attribute(response, "data-milestone"))


def pangram(table):
    return next(filter(is_pangram, table.board.pool))


def rare_words(table):
    return [answer.word for answer in table.answers if table.lexicon.is_rare(answer.word)]


def play_all(table, words):
    for start in range(0, len(words), 20):
        table.play(*words[start : start + 20])


def test_a_visitor_sees_how_to_earn_each_milestone(guest):
    page = guest.get("/collection/")
    assert len(attribute(page, "data-locked")) >= 20
    assert "Reach Full hive with no clue." in page.text
    assert "None yet" in guest.get("/collection/pangrams/").text
    assert guest.get("/collection/nothing/").status_code == 404


def test_the_menu_and_the_stats_lead_to_it(alice):
    assert alice.get("/").text.count('href="/collection/"') == 1
    assert alice.get("/stats/").text.count('href="/collection/"') == 2


def test_words_are_collected_with_their_meanings(alice):
    hive, wheel = alice.open(HIVE), alice.open(WHEEL)
    rare = rare_words(hive)[0]
    hive.play(min(hive.board.pool, key=len), pangram(hive), rare)
    wheel.play(wheel.board.source)
    assert pangram(hive) in collected(alice, "pangrams")
    assert collected(alice, "rare-words") == [rare]
    assert collected(alice, "nine-letter-words") == [wheel.board.source]
    sense = senses_to_show(wheel.board.source, wheel.lexicon)[0]
    assert alice.get("/collection/").context["entries"][0]["senses"] == [sense]
    hide_sense(wheel.board.source, sense, by=alice.user)
    assert alice.get("/collection/").context["entries"][0]["senses"] != [sense]


def test_only_the_ending_that_earns_a_milestone_announces_it(alice):
    first, second = alice.open(HIVE), alice.open("/hive/standard/2/")
    first.play(pangram(first))
    ending = first.end()
    assert {"hive:pangram", "hive:pangram-first"} <= announced(ending)
    assert attribute(ending, "data-collected") == [pangram(first)]
    second.play(pangram(second))
    assert "hive:pangram" not in announced(second.end())
    assert announced(alice.get(HIVE)) == announced(ending)


@pytest.mark.parametrize("is_cached", [True, False])
def test_of_two_open_rounds_the_first_to_earn_it_keeps_it(alice, is_cached):
    older, newer = alice.open(HIVE), alice.open("/hive/standard/2/")
    older.play(min(older.board.pool, key=len))
    newer.play(pangram(newer))
    earned(alice)
    older.play(pangram(older))
    newer.play(min(newer.board.pool, key=len))
    if not is_cached:
        cache.clear()
    assert "hive:pangram" not in announced(older.end())
    assert "hive:pangram" in announced(newer.end())


def test_a_round_that_is_still_open_tells_what_it_has_earned(alice):
    table = alice.open(HIVE)
    url = f"/hive/play/{table.puzzle.key}/earned/?attempt=1"
    assert url in attribute(table.page, "hx-get")
    play_all(table, table.board.pool)
    assert {"hive:genius", "hive:full"} <= announced(alice.get(url))
    assert announced(Browser.logged_in("bob").get(url)) == set()


def take_step(table, kind, word):
    words = table.puzzle.game.clue_words(table.board, [], table.lexicon)
    at = next(each.at for each in words if each.word == word)
    assert table.verdict(kind=kind, at=at) == "accepted"


def test_a_clue_bars_a_milestone_only_if_it_came_first(alice, bob):
    table = alice.open(HIVE)
    take_step(table, "clue", pangram(table))
    play_all(table, table.board.pool)
    assert "hive:genius" in earned(alice)
    assert not {"hive:pangram", "hive:full"} & earned(alice)
    assert pangram(table) in collected(alice, "pangrams")

    table = bob.open(HIVE)
    table.play(pangram(table))
    take_step(table, "clue", min(table.board.pool, key=len))
    assert "hive:pangram" in earned(bob)


def test_a_revealed_word_earns_nothing(alice):
    table = alice.open(WHEEL)
    take_step(table, "show", table.board.source)
    table.play(table.board.source)
    assert (earned(alice), collected(alice, "nine-letter-words")) == (set(), [])


def test_logging_in_does_not_wash_out_a_guests_clue(alice, guest):
    alice.user.set_password("a long password")
    alice.user.save()
    alice.force_login(alice.user)
    own, guests = alice.open(HIVE), guest.open(HIVE)
    play_all(own, [word for word in own.board.pool if not is_pangram(word)])
    take_step(guests, "clue", pangram(own))
    guests.play(pangram(own))
    guest.post("/accounts/login/", {"login": "alice", "password": "a long password"})
    assert collected(alice, "pangrams") == [pangram(own)]
    assert "hive:pangram" not in earned(alice)


def test_a_replay_earns_nothing(alice):
    alice.open(HIVE).end()
    replay = alice.open(f"{HIVE}?attempt=2")
    replay.play(pangram(replay))
    assert announced(replay.end()) == set()
    assert (earned(alice), collected(alice, "pangrams")) == (set(), [])


def test_a_board_from_the_solver_earns_nothing(alice):
    copy = alice.open(HIVE).puzzle.copy_as("custom")
    copy.save()
    table = alice.open(copy.get_absolute_url())
    table.play(pangram(table))
    assert table.round.word_count == 1
    assert (earned(alice), collected(alice, "pangrams")) == (set(), [])


def test_an_authors_puzzle_gives_words_to_others_and_nothing_to_her(alice, bob):
    authored = make(alice, "education", game="wheel")
    for table in (alice.open(play_address(authored)), join(authored, browser=bob)):
        assert table.verdict(word="education") == "accepted"
    assert collected(alice, "nine-letter-words") == []
    assert collected(bob, "nine-letter-words") == ["education"]
    assert "wheel:nine" not in earned(alice) | earned(bob)


def test_words_found_in_a_room_are_collected(time_machine):
    party = Party(time_machine)
    ann = party.join("Ann")
    (table,) = party.start(ann)
    rare = rare_words(table)[0]
    table.play(rare)
    assert collected(ann, "rare-words") == [rare]


def test_a_daily_that_was_previewed_earns_nothing(alice):
    table = alice.open("/hive/daily/")
    table.puzzle.previewed_by.add(alice.user)
    table.play(pangram(table))
    assert (earned(alice), collected(alice, "pangrams")) == (set(), [])


def test_a_word_that_is_blocked_later_is_no_longer_shown(alice, monkeypatch):
    table = alice.open(HIVE)
    word = pangram(table)
    table.play(word)
    assert collected(alice, "pangrams") == [word]
    blocked = current_lexicon().with_decisions({word: Status.BLOCKED})
    monkeypatch.setattr(views, "current_lexicon", lambda: blocked)
    for url in ("/collection/", "/collection/pangrams/", "/collection/rare-words/"):
        assert word not in alice.get(url).text.lower()


def test_a_deleted_round_takes_its_finds_with_it(alice):
    table = alice.open(HIVE)
    table.play(pangram(table))
    assert earned(alice)
    table.round.delete()
    assert earned(alice) == set()


def test_a_guest_keeps_theirs_on_signing_up_and_deleting_leaves_nothing(guest):
    table = guest.open(HIVE)
    table.play(pangram(table))
    before = earned(guest)
    password = "correct horse battery"
    guest.post(
        "/accounts/signup/", {"username": "ann", "password1": password, "password2": password}
    )
    assert guest.get("/collection/").context["user"].username == "ann"
    assert earned(guest) == before != set()
    key = finds._cache_key(table.puzzle.rounds.get().player)
    assert cache.get(key)
    guest.post("/accounts/delete/", {"sure": "on", "password": password})
    assert cache.get(key) is None


def test_a_long_history_is_read_over_several_requests(alice, monkeypatch):
    monkeypatch.setattr(finds, "ROUNDS_A_REQUEST", 1)
    for number in (1, 2, 3):
        table = alice.open(f"/hive/standard/{number}/")
        table.play(pangram(table))
    htmx = {"HX-Request": "true"}
    assert "Going through" in alice.get("/collection/").text
    assert 'value="2" max="3"' in alice.get("/collection/", headers=htmx).text
    assert alice.get("/collection/", headers=htmx)["HX-Refresh"] == "true"
    assert len(collected(alice, "pangrams")) == 3

    cache.clear()
    url = f"/hive/play/{table.puzzle.key}/earned/?attempt=1"
    assert url in attribute(table.end(), "hx-get")
    assert url in attribute(alice.get(url), "hx-get")
    assert attribute(alice.get(url), "data-collected") == [pangram(table)]


def test_words_come_in_pages_and_in_any_order(alice, monkeypatch):
    monkeypatch.setattr(views, "WORDS_A_PAGE", 3)
    table = alice.open(HIVE)
    words = rare_words(table)[:5]
    table.play(*words)
    assert collected(alice, "rare-words") == words[:1:-1]
    assert collected(alice, "rare-words", "?order=alphabetical&page=2") == sorted(words)[3:]
    assert len(collected(alice, "rare-words", "?order=longest&page=x")[0]) == len(words[0])


@pytest.mark.parametrize(
    ("url", "milestone"),
    [
        ("/chute/standard/1/", "chute:flawless"),
        ("/scramble/standard/1/", "scramble:perfect"),
        ("/hunt/complete/1/", "hunt:every-word"),
        ("/hunt/sprint/1/", "hunt:twice-par"),
        (WHEEL, "wheel:outstanding"),
    ],
)
def test_the_best_play_earns_each_games_milestone(alice, url, milestone):
    table = alice.open(url)
    if table.puzzle.slug in ("chute", "scramble"):
        table.win()
    else:
        table.start()
        play_all(table, [answer.word for answer in table.answers])
    table.end()
    assert milestone in announced(alice.get(url))
    assert milestone in earned(alice)


@pytest.mark.parametrize(
    ("key", "enough", "too_little"),
    [
        ("hive:perfect-pangram", "blocked", "clockwork"),
        ("hive:pangram-first", "jukebox joke", "joke jukebox"),
        ("wheel:every-length", "ant rant grant strand granted stranded grandiose", "ant grandiose"),
        ("hunt:growing", "teams tea team", "tea team steam"),
        ("hunt:long", "absolute", "absolve"),
        ("scramble:longest-first", "absolute absolve absent about able", "absolute able"),
        ("hive:palindrome", "level", "noon"),
        ("hive:anagrams", "least slate steal", "east seat teas"),
        ("hive:vowels", "audio", "radio"),
    ],
)
def test_milestones_that_ask_for_certain_words(key, enough, too_little):
    slug, _, name = key.partition(":")
    milestone = milestones_in(slug).get(key) or milestones_in(slug)[name]

    def reached(text):
        words = text.split()
        return milestone.is_reached(RoundSoFar("", False, "", len(words), words, False, words))

    assert reached(enough)
    assert not reached(too_little)


def test_the_word_that_the_coach_gave_is_revealed():
    coach = Play("coach")
    plays = [coach, Play("word", "own"), coach, coach, Play("word", "given"), Play("word", "next")]
    assert rewards_by_game()["chute"].revealed_words(plays) == {"given"}


def test_a_game_that_is_off_offers_no_milestones(alice, settings):
    settings.GAMES = ("wheel",)
    assert list(games()) == ["wheel"]
    page = alice.get("/collection/")
    assert not [key for key in attribute(page, "data-locked") if key.startswith("hive:")]
    assert attribute(page, "data-group") == ["nine-letter-words", "rare-words"]
