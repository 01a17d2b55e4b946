"""How the shared tests win Letter Chute."""

from puzzles.games.chute.rules import format_columns, positions_along


def moves_along(board, route):
    positions = map(format_columns, positions_along(board.columns, route))
    steps = zip(route, positions, strict=True)
    return [{"word": step.word, "trail": step.trail, "at": at} for step, at in steps]


def winning_moves(board, lexicon):
    return moves_along(board, board.routes[0])
