from datetime import timedelta

from django.utils import timezone

from lexicon.words import Status
from tests.duels.duelling import accept, challenge, page, play, stage
from tests.playing import Browser, attribute
from tests.together import count_queries, rule


def test_the_result_shows_both_lists_and_the_higher_score_wins(duel, alice, bob):
    hers, his = play(alice, duel, 3), play(bob, duel, 1)
    assert (stage(alice, duel), stage(bob, duel)) == ("won", "lost")
    result = page(bob, duel)
    assert attribute(result, "data-word") == his + hers
    assert result.text.count('class="alone"') == 2


def test_nothing_of_the_other_round_shows_until_both_are_over(duel, alice, bob):
    def pages(browser):
        return [page(browser, duel), browser.get("/duels/")]

    def numbers_and_words(browser):
        standing = page(browser, duel).context["standing"]
        words = [word for each in pages(browser) for word in attribute(each, "data-word")]
        return standing.final_rounds, words, "<dd>?</dd>" in page(browser, duel).text

    play(alice, duel, 3)
    assert numbers_and_words(bob) == (None, [], True)
    play(bob, duel, 1, end=False)
    assert numbers_and_words(bob) == numbers_and_words(alice) == (None, [], True)
    assert (stage(alice, duel), stage(bob, duel)) == ("their-turn", "your-turn")
    assert bob.get("/duels/").context["record"] == {"won": 0, "lost": 0, "drawn": 0}


def test_a_round_that_is_walked_away_from_counts_as_it_stood(duel, alice, bob, time_machine):
    bob.post("/accounts/", {"plays_overtime": "on"})
    play(alice, duel, 1)
    play(bob, duel, 2, end=False)
    time_machine.move_to(timezone.now() + timedelta(seconds=93))
    assert stage(alice, duel) == "lost"


def test_a_round_begun_in_the_last_minute_is_finished(duel, alice, bob, time_machine):
    play(alice, duel, 1)
    time_machine.move_to(duel.lapses_at - timedelta(seconds=10))
    play(bob, duel, 1, end=False)
    time_machine.shift(30)
    assert stage(bob, duel) == "your-turn"
    time_machine.shift(90)
    assert stage(bob, duel) == "drawn"


def test_an_outsider_learns_nothing(duel, alice, bob, guest):
    play(alice, duel, 2)
    play(bob, duel, 1)
    seen = page(guest, duel)
    assert "Both seats are taken" in seen.text
    assert not any(telltale in seen.text for telltale in ("alice", "bob", "data-word"))
    assert guest.get(f"{duel.get_absolute_url()}news/").status_code == 404


def test_a_quiet_word_is_shown_only_to_whoever_entered_it(duel, alice, bob):
    [word] = play(alice, duel, 1)
    play(bob, duel, 0)
    rule(word, Status.QUIET)
    assert attribute(page(alice, duel), "data-word") == [word]
    assert attribute(page(bob, duel), "data-word") == []


def test_a_waiting_page_is_refreshed_only_when_there_is_news(duel, alice, bob):
    play(alice, duel, 1)
    [url] = attribute(page(alice, duel), "hx-get")
    assert alice.get(url).status_code == 204
    play(bob, duel, 1)
    assert alice.get(url).headers["HX-Refresh"] == "true"
    assert attribute(page(alice, duel), "hx-get") == []


def test_the_list_puts_my_turn_first_and_the_ways_in_say_so(duel, alice, bob):
    for _ in range(2):
        later = challenge(alice)
        play(alice, later, 0)
    accept(bob, later)
    stages = attribute(alice.get("/duels/"), "data-stage")
    assert stages == ["your-turn", "their-turn", "unanswered"]
    assert "your turn in 1 duel." in alice.get("/").text
    assert "your turn in 2 duels." in bob.get("/hunt/").text
    assert "your turn" not in bob.get("/wheel/").text


def test_more_duels_take_no_more_queries(duel, alice, bob):
    play(alice, duel, 1)
    play(bob, duel, 1)
    urls = ["/", "/duels/", duel.get_absolute_url()]
    before = [count_queries(alice, url) for url in urls]
    for rival in (bob, Browser(), Browser.logged_in("carol")):
        another = challenge(alice)
        accept(rival, another)
        play(alice, another, 1)
        play(rival, another, 2)
    assert [count_queries(alice, url) for url in urls] == before
