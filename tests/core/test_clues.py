"""A clue, then letters, then the word: one mechanism in four games."""

import re
from dataclasses import replace
from html import unescape

import pytest
from django.utils.html import escape

from puzzles.core import clues
from puzzles.core.models import Puzzle, Round
from puzzles.kit import ClueWord, HelpUsed, Play
from puzzles.kit.clues import in_secret_order
from puzzles.together.sharing.results import result_text
from tests.playing import attribute

HIVE, WHEEL, EVERY_WORD = "/hive/standard/1/", "/wheel/standard/1/", "/hunt/complete/1/"
SCRAMBLE = "/scramble/standard/1/"
each_game = pytest.mark.parametrize("url", [HIVE, WHEEL, EVERY_WORD, SCRAMBLE])
CLUE = "Something <b>to find</b>"


@pytest.fixture(autouse=True)
def one_clue_for_all(monkeypatch):
    monkeypatch.setattr(clues, "clue_for", lambda word, lexicon: CLUE)


def state_of(table):
    return table.browser.get(table.puzzle.get_absolute_url()).context["state"]


def panel(table, word=None):
    address = table.url.replace("moves/", "hints/")
    query = {"word": word.number} if word else {}
    return table.browser.get(address, query, headers={"HX-Request": "true"})


def stuck(browser, url):
    """An open puzzle, and its longest word of eight letters or fewer."""
    table = browser.open(url)
    words = [each for each in state_of(table).clue_words if each.length <= 8]
    return table, max(words, key=lambda each: each.length)


def step(kind, word, hints=0):
    return {"kind": kind, "at": f"{word.number}:{hints}"}


def letters_up_to(count, word):
    return [step("hint", word, n) for n in range(count - word.free_letters)]


def pattern(response):
    letters = re.search(r'class="pattern".*?>(.*)</span>', response.text)[1]
    return re.sub("<.*?>", "", letters)


@each_game
def test_a_clue_is_free_and_asked_for_once_and_seen_on_any_device(alice, bob, url):
    table, word = stuck(alice, url)
    assert "to find" not in panel(table, word).text
    table.send(step("clue", word), step("clue", word))
    assert "Something &lt;b&gt;to find" in panel(alice.open(url), word).text
    assert "to find" not in panel(bob.open(url), word).text
    table.play(word.word)
    worth = table.puzzle.game.points(word.word)
    assert (table.round.score, table.round.help_used) == (worth, HelpUsed(clues=1))
    assert table.round.moves.count() == 2


@each_game
def test_a_second_tap_gives_no_second_letter(alice, url):
    table, word = stuck(alice, url)
    table.send(step("hint", word), step("hint", word))
    assert table.verdict(**step("hint", word, 2)) == "stale_position"
    assert pattern(panel(table, word)) == word.word[: word.free_letters + 1]


@each_game
def test_a_word_scores_with_half_of_it_showing(alice, url):
    table, word = stuck(alice, url)
    table.send(*letters_up_to(word.length // 2, word), step("clue", word))
    warning = "gives up the win" if url == EVERY_WORD else "word then scores 0"
    assert warning in panel(table, word).text
    table.play(word.word)
    assert (table.round.word_count, table.round.words_revealed) == (1, 0)
    assert table.round.score > 0


@each_game
def test_a_word_with_more_than_half_showing_scores_nothing(alice, url):
    table, word = stuck(alice, url)
    table.send(*letters_up_to(word.length // 2 + 1, word))
    assert f"{word.word.upper()} +0 revealed" in table.play(word.word).text
    round_ = table.round
    assert (round_.score, round_.progress, round_.word_count, round_.words_revealed) == (0, 0, 0, 1)


@each_game
def test_revealing_everything_wins_nothing_and_lowers_no_target(alice, url):
    table = alice.open(url)
    goal = state_of(table).result.goal.needs
    words = state_of(table).clue_words
    table.send(*(step("show", word) for word in words))
    assert "accepted" not in attribute(table.play(*(w.word for w in words)), "data-verdict")
    round_ = table.round
    assert (round_.score, round_.progress, round_.won, round_.goal) == (0, 0, False, goal)
    assert round_.words_revealed == len(words)


@each_game
def test_no_answer_is_in_the_panel_or_the_stored_steps(alice, url):
    table, word = stuck(alice, url)
    reply = table.send(step("clue", word), *letters_up_to(word.length - 1, word))
    assert (
        table.verdict(**step("hint", word, word.length - 1 - word.free_letters)) == "no_hint_left"
    )
    for response in (reply, panel(table), panel(table, word)):
        assert word.word not in response.text.lower()
    assert pattern(panel(table, word)) == word.word[:-1]
    assert set(table.round.moves.values_list("word", flat=True)) == {""}


def test_a_words_number_does_not_follow_from_its_spelling():
    words = tuple(f"a{letter}ed" for letter in "abcdefghij")
    assert sorted(in_secret_order(words)) == list(words) != list(in_secret_order(words))
    assert in_secret_order(words) != in_secret_order((*words, "other"))[: len(words)]


def test_the_totals_follow_the_players_own_round(alice, bob):
    table = alice.open(HIVE)
    first, *rest = table.board.pool
    table.play(first)
    shown = clues.CluePanel(state_of(table))
    assert {letter: total for letter, _, total in shown.totals.rows} == {
        word[0]: sum(other[0] == word[0] for other in rest) for word in rest
    }
    assert shown.totals.by_length == [list(map(len, rest)).count(n) for n in shown.totals.lengths]
    assert sum(count for _, count in shown.by_first_two) == len(rest)
    assert shown.starred == [("pangram", sum(len(set(word)) == 7 for word in rest))]
    longest = max(map(len, rest))
    in_words = f"{shown.totals.by_length[-1]} of {longest} letters"
    assert re.search(f'aria-label="Total, {len(rest)} words: [^"]*{in_words}"', panel(table).text)
    assert f"data-unfound>{len(rest) + 1}<" in panel(bob.open(HIVE)).text


@pytest.mark.parametrize("url", [WHEEL, SCRAMBLE])
def test_a_first_letter_that_is_for_sale_is_not_given(alice, url):
    table = alice.open(url)
    assert pattern(panel(table, state_of(table).clue_words[0])) == ""


def test_with_no_clue_the_first_step_is_a_letter(alice, monkeypatch):
    monkeypatch.setattr(clues, "clue_for", lambda word, lexicon: "")
    table, word = stuck(alice, HIVE)
    assert re.findall('name="kind" value="(.*?)"', panel(table, word).text) == ["hint", "show"]
    assert table.verdict(**step("clue", word)) == "no_clue"
    assert not Round.objects.exists()


@pytest.mark.parametrize(
    ("written", "shown"),
    [("Two {0}s, one {1}.", "Two ___, one ___."), ("A fucking clue", CLUE), ("", CLUE)],
)
def test_an_authors_clue_comes_first_if_it_is_fit_to_show(alice, written, shown):
    table, word = stuck(alice, HIVE)
    puzzle = Puzzle.objects.get(pk=table.puzzle.pk)
    puzzle.own_clues = {word.word: written.format(word.word, word.word.title())}
    assert clues.clue_text(puzzle.copy_as("daily"), word) == shown


def test_every_word_asks_before_a_step_that_loses_the_win(alice):
    table, word = stuck(alice, EVERY_WORD)
    table.send(step("clue", word))
    assert attribute(panel(table, word), "data-step") == ["show"]
    table.send(*letters_up_to(word.length // 2, word))
    offer = panel(table, word)
    assert attribute(offer, "data-step") == ["hint", "show"]
    assert 'name="kind"' not in offer.text

    for link, kind in re.findall('href="([^"]*step=(.*?))"', offer.text):
        question = alice.get(unescape(link))
        assert "Give up the win?" in question.text
        assert f'name="kind" value="{kind}"' in question.text
        assert "Win at" in question.text
    reply = table.send(step("hint", word, word.length // 2 - 1))
    assert "Can’t be won now" in reply.text
    assert "Win at" not in reply.text
    assert not attribute(panel(table, word), "data-step")


def test_a_stale_panel_cannot_give_up_the_win_unasked(alice):
    def step_from(response):
        form = response.text.partition('<form id="step"')[2]
        return {"kind": "show", "at": re.search('name="at" value="(.*?)"', form)[1]}

    table = alice.open(SCRAMBLE)
    four, _, six, seven, eight = state_of(table).clue_words
    stale = step_from(panel(table, eight))
    for word in (six, seven):
        assert table.verdict(**step_from(panel(table, word))) == "accepted"
    assert table.verdict(**stale) == "stale_position"
    assert not state_of(table).win_is_lost

    question = alice.get(
        table.url.replace("moves/", "hints/"), {"word": eight.number, "step": "show"}
    )
    assert table.verdict(**step_from(question)) == "accepted"
    assert state_of(table).win_is_lost
    assert table.verdict(**step_from(panel(table, four))) == "accepted"


@each_game
def test_only_the_reveal_that_loses_the_win_is_asked_about(alice, url, monkeypatch):
    table = alice.open(url)
    game = table.puzzle.game
    common = [answer for answer in table.answers if answer.familiar]
    monkeypatch.setattr(type(game), "answers", lambda *_: common)
    state = state_of(table)
    while not state.win_is_lost:
        word = next(each for each in state.clue_words if each.is_open)
        asks = "show" in clues.CluePanel(state, str(word.number)).steps_losing_win
        shown = Play("show", trail=(word.number,))
        state = replace(state, history=state.history | {str(word.number): shown})
        assert state.win_is_lost == asks
    left = [each.word for each in state.clue_words if each.is_open]
    table.send(*({"kind": "show", "at": f"{key}:0"} for key in state.history))
    assert "Can’t be won now" in table.play(*left).text
    assert not table.round.won


def test_a_lost_every_word_offers_its_ending_which_leads_with_the_words_that_win(alice):
    table, word = stuck(alice, EVERY_WORD)
    pool = table.board.pool
    assert "data-end-round" not in table.send(step("show", word)).text
    bonus = [answer.word for answer in table.answers if not answer.familiar][:2]
    reply = table.play(*bonus, *(each for each in pool if each != word.word))
    assert "No words are left to find." in reply.text
    assert "more word to win" not in reply.text
    for response in (reply, panel(table), panel(table, word)):
        assert "data-end-round" in response.text
    assert not table.round.won

    ending = table.end()
    assert f"<b>{len(pool) - 1} of {len(pool)}</b> words" in ending.text
    assert f"and 2 bonus words: <span data-word-count>{len(pool) + 1}<" in ending.text
    assert not attribute(ending, "data-taught")
    assert re.search(r"<summary>\d+ other words</summary>", ending.text)


def test_only_a_ranked_round_is_told_that_help_ranks_lower(alice, guest):
    said = "rounds with no help rank first"
    assert said not in panel(*stuck(guest, "/hive/daily/")).text
    assert said not in panel(*stuck(alice, HIVE)).text
    table, word = stuck(alice, "/hive/daily/")
    assert said in panel(table, word).text
    table.play(next(each for each in table.board.pool if each != word.word))
    assert said in panel(table, word).text


def test_a_cleared_chute_lists_no_words_that_could_have_helped(alice, bob):
    cleared, left = (each.open("/chute/standard/1/") for each in (alice, bob))
    cleared.win()
    assert "could have helped" not in alice.get(cleared.puzzle.get_absolute_url()).text
    assert "could have helped" in left.end().text


def test_a_timed_hunt_has_no_clues(alice):
    table = alice.open("/hunt/classic/1/")
    table.start()
    assert panel(table).status_code == 404
    assert table.verdict(kind="show", at="0:0") == "unknown_move"


def test_without_a_script_each_move_comes_back_to_the_panel(alice):
    table, word = stuck(alice, HIVE)
    fields = table.fields | {"panel": word.number}
    page = alice.post(table.url, fields | step("clue", word) | {"key": "a"}, follow=True)
    assert "Something &lt;b&gt;" in page.text
    assert attribute(page, "data-tile") == list(table.board.letters)
    page = alice.post(table.url, fields | {"word": word.word, "key": "b"}, follow=True)
    assert f"data-unfound>{len(table.board.pool) - 1}<" in page.text


def test_the_ending_and_the_share_say_what_help_was_used(alice):
    table, word = stuck(alice, HIVE)
    assert "clue" not in result_text(state_of(table))
    table.send(step("clue", word), step("hint", word), step("show", word))
    said = "1 clue, 1 letter shown, 1 word revealed"
    assert said in table.end().text
    assert said in result_text(state_of(table))


@each_game
def test_a_joined_round_owns_up_to_the_help_of_both(alice, bob, url):
    (ours, word), (theirs, _) = stuck(alice, url), stuck(bob, url)
    ours.send(step("hint", word))
    theirs.send(step("clue", word), step("hint", word), step("show", word))
    game, plays = ours.puzzle.game, state_of(ours).plays
    joined = plays + game.join(ours.board, plays, state_of(theirs).plays, ours.lexicon)
    assert game.result(ours.board, joined, ours.lexicon).help_used == HelpUsed(1, 1, 1)


def test_the_riddle_is_the_finals_clue_and_is_not_counted_as_help(alice):
    table = alice.open("/scramble/daily/")
    final = ClueWord(len(table.board.words), table.board.final.word)
    assert escape(table.board.riddle) not in panel(table, final).text
    table.play(*(each.word for each in table.board.words))
    assert escape(table.board.riddle) in panel(table, final).text
    table.send(step("clue", final))
    assert not table.round.help_used


def test_the_panel_says_when_a_word_has_no_clue(alice, monkeypatch):
    table, word = stuck(alice, SCRAMBLE)
    assert "This word has no clue" not in panel(table, word).text
    monkeypatch.setattr(clues, "clue_for", lambda word, lexicon: "")
    assert "This word has no clue" in panel(table, word).text
