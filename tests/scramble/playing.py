"""How the shared tests win Word Scramble: the final comes last."""

from puzzles.games.scramble.rules import answer_to


def winning_moves(board, lexicon):
    return [{"word": word} for each in board.scrambles if (word := answer_to(each, lexicon))]
