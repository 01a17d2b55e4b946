"""How the shared tests win Letter Chute."""

from puzzles.core.move_queries import load_history
from puzzles.core.state import game_plays
from puzzles.games.chute.play import play_state_after
from puzzles.games.chute.rules import format_columns, positions_along


def moves_along(board, route):
    positions = map(format_columns, positions_along(board.columns, route))
    steps = zip(route, positions, strict=True)
    return [{"word": step.word, "trail": step.trail, "at": at} for step, at in steps]


def winning_moves(board, lexicon):
    return moves_along(board, board.routes[0])


def random_moves(table, dice):
    """Mostly the next word of a clear, and otherwise a word out of place, an undo or the coach."""
    plays = game_plays(load_history(table.round))
    at = format_columns(play_state_after(table.board, plays, table.lexicon).position)
    along = table.winning_moves
    onward = [move for move in along if move["at"] == at]
    others = [{"kind": kind} for kind in ("undo", "undo", "restart", "coach")]
    return [dice.choice([*onward * 6, dice.choice(along), *others]) | {"at": at}]
