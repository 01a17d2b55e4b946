"""Following a round's stored moves."""

from hypothesis import given
from hypothesis import strategies as st

from lexicon.index import Lexicon
from puzzles.games.chute import play
from puzzles.games.chute.rules import Board, Step, drop
from puzzles.kit import WORD, MoveRequest, Play

ROW = (12, 13, 14)
WORDS = ["cat", "dog", "hen", "pig", "owl"]
LEXICON = Lexicon.of(familiar=WORDS)
BOARD = Board(("cdhpo", "aoeiw", "tgngl", ""), (tuple(Step(word, ROW) for word in WORDS),))
KINDS = st.lists(st.sampled_from([WORD, WORD, play.UNDO, play.RESTART]), max_size=40)


def position_after(words):
    columns = BOARD.columns
    for _ in range(words):
        columns = drop(columns, ROW)
    return columns


@given(KINDS)
def test_a_history_in_which_restarts_were_final_replays_as_it_was_played(kinds):
    """The first release refused an undo straight after a restart, but not one after later words."""
    plays, standing = [], 0
    for kind in kinds:
        if kind == WORD and standing < len(WORDS) - 1:
            plays.append(Play(WORD, WORDS[standing], 1, ROW))
            standing += 1
        elif kind != WORD and standing:
            taken = 1 if kind == play.UNDO else standing
            plays.append(Play(kind, points=-taken))
            standing -= taken
        result = play.result(BOARD, plays, LEXICON)
        assert play.play_state_after(BOARD, plays, LEXICON).position == position_after(standing)
        assert (result.score, [made.word for made in result.words]) == (standing, WORDS[:standing])


@given(KINDS)
def test_undo_goes_back_through_every_word_and_restart_with_its_score(kinds):
    plays, stack = [], [0]
    for kind in kinds:
        allowed = {WORD: stack[-1] < 4, play.UNDO: len(stack) > 1, play.RESTART: stack[-1] > 0}
        if allowed[kind]:
            move = MoveRequest(kind, trail=ROW, at=",".join(position_after(stack[-1])))
            plays.append(play.judge(BOARD, plays, move, LEXICON))
            after = stack[-1] + 1 if kind == WORD else 0
            stack = stack[:-1] if kind == play.UNDO else [*stack, after]
            assert play.result(BOARD, plays, LEXICON).score == stack[-1]
    names = [",".join(position_after(words)) for words in stack]
    assert play.play_state_after(BOARD, plays, LEXICON).undo_names == names
