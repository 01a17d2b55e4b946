"""A guest logs in to an account that has played the same puzzle."""

import random
from datetime import timedelta

import pytest
from django.test import RequestFactory
from django.utils import timezone

from puzzles.accounts.visitors import Visitor
from puzzles.core.access import open_round
from puzzles.core.adoption import keep_rounds
from puzzles.core.models import Round
from puzzles.core.registry import games
from puzzles.core.rounds import play
from puzzles.core.stats import stats_by_mode, streaks
from puzzles.kit import MoveRequest
from tests.accounts.steps import log_in
from tests.duels.duelling import accept, challenge, play_short_words
from tests.leaderboards.ranking import opt_in
from tests.playing import attribute

DAILY = "/wheel/daily/"


def one_word(browser, url=DAILY):
    table = browser.open(url)
    table.play(table.answers[-1].word)
    return table


def rounds(browser):
    stored = browser.player.rounds.order_by("attempt")
    return [(each.attempt, each.won, each.ranked) for each in stored]


def daily_card(browser, slug="wheel"):
    return browser.get(f"/{slug}/").context["dailies"][0]


def visitor_for(user):
    request = RequestFactory().get("/")
    request.user, request.session = user, {}
    return Visitor(request)


def figures(puzzle, visitor):
    state = open_round(puzzle, visitor)
    stored, result = state.round, state.result
    assert (stored.attempt, stored.score, stored.progress) == (1, result.score, result.progress)
    streak = streaks(visitor, timezone.now())[puzzle.slug]
    return stored.score, stored.progress, stored.won, streak.best


def random_moves(slug, winning, dice):
    if slug == "chute":
        moves = winning[: dice.randint(0, len(winning))]
    else:
        share = dice.choice([0.1, 0.3, 0.8, 1])
        moves = [move for move in winning[:30] if dice.random() < share]
    if slug == "wheel":
        moves[2:2] = [{"kind": "hint", "at": f"0:{n}"} for n in range(dice.randint(0, 4))]
    elif slug == "scramble":
        kinds = dice.choices(["hint", "show"], k=dice.randint(0, 3))
        moves[:0] = [{"kind": kind, "at": f"{dice.randrange(5)}:0"} for kind in kinds]
    moves = [{"kind": "start"}, *moves, *[{"kind": "end"}] * (dice.random() < 0.3)]
    return [MoveRequest(key=str(key), **move) for key, move in enumerate(moves)]


@pytest.mark.parametrize("slug", games())
def test_the_round_that_counts_is_never_worse_than_either_was(alice, bob, slug, time_machine):
    """Without pages, which are slow. Bob stands for the guest."""
    table, start = alice.open(f"/{slug}/daily/"), timezone.now()
    puzzle, winning = table.puzzle, table.winning_moves
    account, guest = visitor_for(alice.user), visitor_for(bob.user)
    for seed in range(40):
        dice = random.Random(f"{slug} {seed}")
        time_machine.move_to(start)
        for visitor in dice.sample([account, guest], 2):
            time_machine.shift(dice.choice([timedelta(minutes=5)] * 3 + [timedelta(days=1)]))
            play(puzzle, visitor, 1, random_moves(slug, winning, dice))
        before = [figures(puzzle, visitor) for visitor in (account, guest)]
        keep_rounds(guest.player, account.player, account.request)
        after = figures(puzzle, account)
        assert all(now >= max(was) for now, *was in zip(after, *before, strict=True)), seed
        Round.objects.all().delete()


@pytest.mark.parametrize("slug", games())
def test_a_guests_win_counts_for_an_unwon_daily(carol, guest, slug):
    url = f"/{slug}/daily/"
    carol.open(url).start()
    guest.open(url).win()
    log_in(guest)
    assert carol.get(url).context["state"].won
    card = daily_card(carol, slug)
    assert (card.status, card.streak.current) == ("won", 1)
    [tally] = stats_by_mode(carol.player, timezone.now()).values()
    assert (tally.played, tally.won) == (1, 1)


@pytest.mark.parametrize("url", ["/hive/daily/", DAILY, "/hunt/untimed/1/", "/scramble/daily/"])
def test_the_words_of_two_untimed_rounds_are_joined(carol, guest, url):
    accounts_page, guests_page = carol.open(url), guest.open(url)
    words = [move["word"] for move in accounts_page.winning_moves[:4]]
    accounts_page.play(*words[:2])
    guests_page.play(*words[1:3])
    home = guest.get(log_in(guest).url)
    assert "are now one round" in home.text
    assert "are now one round" not in guest.get("/").text
    assert guests_page.verdict(word=words[0]) == "already_found"
    assert accounts_page.verdict(word=words[3]) == "accepted"
    assert sorted(attribute(carol.get(url), "data-found")) == sorted(words)
    assert carol.player.rounds.get().word_count == 4


def test_joined_words_can_make_a_win_and_keep_the_accounts_place(carol, guest):
    opt_in(carol, "Carol")
    table = carol.open(DAILY)
    goal = table.page.context["state"].result.goal.needs
    words = [answer.word for answer in table.answers[:goal]]
    table.play(words[0])
    guest.open(DAILY).play(*words[1:])
    log_in(guest)
    assert rounds(carol) == [(1, True, True)]
    assert (table.round.ranked_progress, table.round.listed) == (goal, True)
    assert daily_card(carol).streak.current == 1


def test_a_joined_word_brings_its_hints(carol, guest):
    url = "/scramble/daily/"
    table = carol.open(url)
    first, second, third = (move["word"] for move in table.winning_moves[:3])
    table.play(second, third)
    guest.open(url).send({"kind": "hint", "at": "0:0"}, {"word": first})
    log_in(guest)
    state = carol.get(url).context["state"]
    assert state.result.score == len(first + second + third) - 1
    assert state.details.rows[0].scramble_state.steps.hints == 1


def test_two_clocks_are_never_added_together(carol, guest):
    url = "/hunt/daily/"
    opt_in(carol, "Carol")
    for browser, chosen in ((carol, slice(-1, None)), (guest, slice(2))):
        table = browser.open(url)
        table.start()
        table.play(*(answer.word for answer in table.answers[chosen]))
    home = guest.get(log_in(guest).url)
    assert "Your round as a guest</a> counts" in home.text
    assert "not on the leaderboard" in home.text
    replay = f"{table.puzzle.get_absolute_url()}?attempt=2"
    assert replay in attribute(home, "href")
    assert attribute(guest.get(replay), "data-found") == [table.answers[-1].word]
    assert len(attribute(guest.get(url), "data-found")) == 2
    guest.open(url).end()
    board = carol.get("/leaderboards/hunt/").context["table"]
    assert (board.rows, board.size, board.own_place) == ([], 0, None)


def test_words_entered_after_the_answers_were_seen_are_not_joined(carol, guest, time_machine):
    table = carol.open(DAILY)
    words = [answer.word for answer in table.answers]
    table.play(*words[:2])
    table.end()
    time_machine.shift(timedelta(minutes=1))
    guest.open(DAILY).play(words[-1])
    assert "Your account’s round</a> counts" in guest.get(log_in(guest).url).text
    assert rounds(carol) == [(1, False, True), (2, False, False)]
    assert table.round.word_count == 2

    replay = guest.open(f"{DAILY}?attempt=2")
    assert "This replay doesn’t count" in replay.page.text
    replay.win()
    ending = replay.end().text
    assert "This replay doesn’t count" in ending
    assert "You won!" not in ending
    assert daily_card(carol).streak.best == 0


def test_a_guest_who_gave_up_does_not_end_the_accounts_streak(carol, guest):
    table = one_word(carol)
    guests_page = guest.open(DAILY)
    guests_page.play(*(answer.word for answer in table.answers[:2]))
    guests_page.end()
    log_in(guest)
    assert (table.round.word_count, table.round.ranked) == (3, False)
    carol.open(DAILY).win()
    assert daily_card(carol).streak.current == 1


@pytest.mark.parametrize("slug", games())
def test_a_replay_shows_no_answers_while_the_round_that_counts_is_open(carol, guest, slug):
    url = f"/{slug}/daily/"
    table = carol.open(url)
    table.start()
    table.send(table.winning_moves[0])
    guests_page = guest.open(url)
    guests_page.start()
    guests_page.end()
    log_in(guest)
    page = carol.get(f"{url}?attempt=2")
    assert page.context["state"].answers == []
    assert "The answers open when that round is over" in page.text
    assert "no word uses them all" not in page.text
    assert "chute-solution" not in attribute(page, "class")
    table.end()
    assert carol.get(f"{url}?attempt=2").context["state"].answers


def test_a_replay_gives_no_hints_while_the_round_that_counts_is_open(carol):
    table = carol.open("/scramble/standard/1/")
    table.end()
    replay = carol.open("/scramble/standard/1/?attempt=2")
    assert replay.verdict(kind="hint", at="0:0") == "accepted"
    carol.player.rounds.filter(attempt=1).update(closes_at=None)
    assert replay.verdict(kind="show", at="0:1") == "no_hints"
    assert carol.get("/scramble/standard/1/").context["state"].attempt == 1


def test_a_win_on_the_day_outlasts_a_higher_score_from_the_archive(carol, guest, time_machine):
    table = guest.open("/hunt/daily/")
    table.start()
    table.send(*table.winning_moves[:20])
    assert table.round.won
    time_machine.shift(timedelta(days=1))
    carol.open(table.puzzle.get_absolute_url()).win()
    log_in(guest)
    assert daily_card(carol, "hunt").streak.current == 1


def test_every_try_at_a_practice_puzzle_is_kept(carol, guest):
    url = "/hunt/classic/1/"
    for attempt in (1, 2):
        table = carol.open(f"{url}?attempt={attempt}")
        table.start()
        table.end()
        table = guest.open(f"{url}?attempt={attempt}")
        table.win()
        table.end()
    log_in(guest)
    assert [won for _, won, _ in rounds(carol)] == [True, True, False, False]
    assert carol.open(f"{url}?attempt=5").start().status_code == 200


def test_a_duel_against_oneself_keeps_the_win_and_says_so(carol, guest):
    duel = challenge(carol)
    accept(guest, duel)
    play_short_words(carol, duel, 1)
    guest.open(duel.puzzle.get_absolute_url()).win()
    assert "as you held both seats" in guest.get(log_in(guest).url).text
    kept = duel.puzzle.rounds.get()
    assert kept.word_count > 1
    assert kept.score >= kept.goal
