"""What blocking a word does to a daily that counts it."""

import pytest

from lexicon.live import current_lexicon
from puzzles.core.models import Round
from puzzles.core.registry import games
from puzzles.games.chute.coach import advise
from tests.appeals.steps import make
from tests.playing import attribute

TOP_RANKS = {"hunt": "Genius", "wheel": "Outstanding", "hive": "Full hive"}


def play_a_counted_word(table):
    table.start()
    counted = table.puzzle.game.counted_words(table.board, table.lexicon)
    move = next(move for move in table.winning_moves if move["word"] in counted)
    table.send(move)
    return move["word"]


@pytest.mark.parametrize("game", games())
def test_it_leaves_the_answers_and_changes_nobodys_score(game, alice, bob, guest, rita):
    url = f"/{game}/daily/"
    finished, playing, idle = alice.open(url), bob.open(url), guest.open(url)
    word = play_a_counted_word(finished)
    finished.end()
    play_a_counted_word(playing)
    idle.start()
    assert word in attribute(idle.end(), "data-missed")
    scores = dict(Round.objects.values_list("pk", "score"))
    points = playing.round.score
    assert points > 0

    rita.post("/admin/lexicon/word/", {"words": word, "status": "blocked", "reason": "A slur"})

    for browser, score in [(alice, points), (bob, points), (guest, 0)]:
        page = browser.get(url)
        assert attribute(page, "data-score") == [str(score)]
        assert word not in attribute(page, "data-missed") + attribute(page, "data-found")
        assert f"/words/{word}/" not in page.text
    playing.end()
    assert dict(Round.objects.values_list("pk", "score")) == scores


@pytest.mark.parametrize("game", TOP_RANKS)
@pytest.mark.parametrize("spared", [-1, 2], ids=["one word", "all but two"])
def test_the_top_rank_stays_reachable(game, spared, alice, rita):
    table = alice.open(f"/{game}/daily/")
    counted = sorted(table.puzzle.game.counted_words(table.board, table.lexicon), key=len)
    data = {"words": counted[spared:], "status": "blocked", "reason": "A slur"}
    rita.post("/admin/lexicon/word/", data)
    table.start()
    assert table.verdict(word=counted[-1]) == "not_a_word"
    table.play(*counted[:spared])
    assert table.round.rank == TOP_RANKS[game]
    assert table.round.won


def test_a_chute_can_still_be_cleared_by_another_route(alice):
    table = alice.open("/chute/daily/")
    first, *others = [{step.word for step in route} for route in table.board.routes]
    make(min(first - others[0]), "blocked")
    table.follow(table.board.routes[1])
    assert table.round.won


def test_a_chute_that_loses_every_stored_route_can_still_be_cleared(alice):
    table = alice.open("/chute/daily/")
    for route in table.board.routes:
        make(route[0].word, "blocked")
    assert table.puzzle.game.answers(table.board, current_lexicon()) == []
    table.follow(advise(table.board.columns, current_lexicon(), seconds=60).route)
    assert table.round.won
