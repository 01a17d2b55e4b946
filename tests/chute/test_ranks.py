import pytest

from puzzles.games.chute import play
from puzzles.games.chute.rules import drop, format_columns
from puzzles.kit import WORD, Play


def test_ranks_follow_the_tiles_cleared(dealt_board, shipped):
    board = dealt_board(0)
    plays = [Play(WORD, step.word, 1, step.trail) for step in board.routes[0]]
    for count in range(len(plays) + 1):
        result = play.result(board, plays[:count], shipped)
        ranks = ["", "Warming up", "Halfway", "Nearly there", "Flawless"]
        assert result.rank == ranks[result.progress // 8]
        assert result.percent == 100 * result.progress // 32
        assert result.won == (count == len(plays))


@pytest.mark.parametrize(
    ("help_", "rank"),
    [("", "Flawless"), ("undo", "Clear"), ("restart", "Clear"), ("coach", "Clear")],
)
def test_only_a_clear_without_help_is_flawless(alice, help_, rank):
    table = alice.open("/chute/standard/1/")
    at = format_columns(table.board.columns)
    if help_ in ("undo", "restart"):
        trail = table.board.routes[0][0].trail
        table.send({"trail": trail, "at": at})
        at = format_columns(drop(table.board.columns, trail))
    if help_:
        assert table.verdict(kind=help_, at=at) == "accepted"
    table.win()
    assert (table.round.rank, table.round.won) == (rank, True)
