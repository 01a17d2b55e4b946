from collections import Counter

import pytest

from lexicon.overlay import with_own_words
from puzzles.games.scramble.game import WordScramble
from puzzles.kit import CannotMake, MoveRequest, Refusal

GAME = WordScramble()


def solve(board, words, lexicon):
    plays = []
    for word in words:
        plays.append(GAME.judge(board, plays, MoveRequest(word=word), lexicon))
    return plays


@pytest.mark.parametrize("final", ["", "Zebra"])
@pytest.mark.parametrize("count", [1, 5, 6, 20])
def test_a_series_of_any_length_can_be_played_to_a_perfect_score(shipped, count, final):
    words = [word for word in shipped.familiar if 6 <= len(word) <= 15][::500][:count]
    made = GAME.maker.make(words, shipped, final=final)
    board, lexicon = made.board, with_own_words(shipped, made.theme)
    assert len(made.theme) == count + bool(final)
    assert all(each.tiles != each.word for each in board.scrambles)
    plays = solve(board, made.theme, lexicon)
    assert not GAME.result(board, plays[:-1], lexicon).finished
    result = GAME.result(board, plays, lexicon)
    assert result.score == len("".join(words)) + 16 * bool(final)
    assert (result.rank, result.finished) == ("Perfect", True)
    rows = GAME.details(board, plays, lexicon).rows
    assert [row.word for row in rows if row.is_final] == ([final.lower()] if final else [])
    visible = GAME.visible_letters(GAME.fingerprint(board))
    assert visible.split() == [each.tiles for each in board.words]


def test_the_finals_letters_come_from_the_words_and_any_that_none_has_is_given(shipped):
    board = GAME.maker.make(["bread", "cart", "zebra"], shipped, final="zebra").board
    assert sorted("".join(each.gives for each in board.words)) == list("aber")
    assert all(Counter(each.gives) <= Counter(each.word) for each in board.words)
    final = GAME.details(board, [], shipped).rows[-1]
    assert "".join(cell.letter for cell in final.cells) == "z"
    with pytest.raises(Refusal):
        solve(board, ["bread", "zebra"], shipped)


def test_words_that_would_look_alike_or_cannot_be_jumbled_are_named(shipped):
    reasons = dict(GAME.maker.make(["team", "meat", "zzz"], shipped).left_out)
    assert "same letters as TEAM" in reasons["meat"]
    assert "jumble" in reasons["zzz"]
    with pytest.raises(CannotMake, match="another final"):
        GAME.maker.make(["team"], shipped, final="r2d2")
