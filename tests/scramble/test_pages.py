"""Word Scramble through the views, with all that it gets from the other apps."""

import json
import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from lexicon.live import current_lexicon
from puzzles.games.scramble.solver import solve
from tests.appeals.steps import make, reports
from tests.leaderboards.ranking import opt_in
from tests.playing import attribute

DAILY = "/scramble/daily/"


def letters_in_final(response):
    [final] = re.findall(r'class="word final".*?</label>', response.text, re.DOTALL)
    return sorted(re.findall(r">(\w)</b>", final))


def text_of(response):
    """With the tags taken out, so that a word spelled in cells reads as one."""
    return re.sub(r"<.*?>|\s", "", response.text, flags=re.DOTALL).lower()


def test_the_final_holds_only_the_letters_that_are_earned(alice):
    table = alice.open(DAILY)
    assert "".join(attribute(table.page, "data-tile")) == table.board.words[0].tiles
    response, earned = table.page, ""
    for each in table.board.words:
        assert letters_in_final(response) == sorted(earned)
        assert table.board.final.tiles not in response.text
        assert each.word not in text_of(response)
        response, earned = table.play(each.word), earned + each.gives
    assert "".join(attribute(response, "data-tile")) == table.board.final.tiles
    assert table.board.final.word not in response.text + text_of(response)


def test_a_download_holds_nothing_of_the_final(alice):
    table = alice.open(DAILY)
    table.start()
    [round_] = alice.post("/accounts/download/").json()["rounds"]
    assert round_["puzzle"]["letters"].split() == [each.tiles for each in table.board.words]


def test_a_hinted_word_is_listed_with_what_it_scored(alice):
    table = alice.open(DAILY)
    table.send({"kind": "hint", "at": "4:0"}, {"kind": "hint", "at": "4:0"})
    word = table.board.words[4].word
    assert f"{word.upper()} +7" in table.play(word).text
    assert table.round.score == table.round.moves.get(word=word).points == 7
    assert f"{word}1lettershown7points" in text_of(table.end())


def test_a_blocked_word_is_never_shown_and_the_round_is_still_won(alice, bob, guest):
    solved, shown, fresh = (browser.open(DAILY) for browser in (alice, bob, guest))
    gone = solved.board.words[3]
    solved.play(gone.word)
    shown.send({"kind": "show", "at": "3:0"})
    for answer in solve(gone.tiles, current_lexicon()):
        make(answer.word, "blocked")
    for browser in (alice, bob, guest):
        table = browser.open(DAILY)
        for response in (table.page, table.win()):
            assert gone.word not in response.text + text_of(response)
    assert [(each.round.won, each.round.score) for each in (solved, shown, fresh)] == [
        (True, 46),
        (True, 39),
        (True, 39),
    ]


def test_no_solver_gives_the_daily_away_until_its_round_is_over(alice):
    table = alice.open(DAILY)
    final = table.board.final
    queries = [
        ("/scramble/solver/", {"letters": final.tiles}),
        ("/wheel/solver/", {"letters": final.tiles + "e", "centre": final.tiles[0]}),
    ]
    for url, query in queries:
        assert "data-declined" in alice.get(url, query).text
    assert "silent" in attribute(alice.get("/scramble/solver/?letters=TINSEL"), "data-answer")
    table.end()
    for url, query in queries:
        assert final.word in attribute(alice.get(url, query), "data-answer")


def test_it_has_an_archive_stats_and_a_leaderboard(alice):
    opt_in(alice, "Al")
    alice.open(DAILY).win()
    [row] = alice.get("/leaderboards/scramble/").context["table"].rows
    assert row.progress == 46
    assert "/scramble/daily/2027-03-01/" in attribute(alice.get("/scramble/archive/"), "href")
    assert alice.get("/scramble/").context["daily"].streak.current == 1
    assert attribute(alice.get("/stats/"), "data-chart")


def test_a_refused_word_can_be_appealed(alice):
    table = alice.open(DAILY)
    refusal = table.play(table.board.words[2].tiles)
    assert attribute(refusal, "data-verdict") == ["not_a_word"]
    [address] = attribute(refusal, "hx-post")
    alice.post(address)
    assert [each.word for each in reports(alice)] == [table.board.words[2].tiles]


def run(*arguments):
    out = StringIO()
    call_command("scramble", *arguments, stdout=out)
    return out.getvalue()


def test_the_command_deals_and_solves():
    dealt = json.loads(run("deal", "--number", "9", "--json"))
    assert [*dealt] == ["number", "words", "final"]
    assert [[*each] for each in dealt["words"]] == [["word", "tiles", "gives"]] * 5
    assert [*dealt["final"]] == ["word", "tiles"]
    assert dealt["words"][0]["tiles"] in run("deal", "--number", "9")
    assert dealt["final"]["word"] in run("solve", dealt["final"]["tiles"].upper())
    with pytest.raises(CommandError, match="3 to 15 letters, not 2"):
        run("solve", "ab")


def test_a_word_solved_by_its_anagram_is_not_listed_as_missed(alice):
    table = alice.open(DAILY)
    first, *others = table.board.scrambles
    make(first.tiles, "valid")
    table.play(first.tiles)
    assert set(attribute(table.end(), "data-missed")) == {each.word for each in others}


def test_anagrams_do_not_give_away_a_pangram(alice):
    letters = alice.open("/hive/daily/").board.letters
    assert "data-declined" in alice.get("/scramble/solver/", {"letters": letters}).text
