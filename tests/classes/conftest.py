import pytest

from puzzles.core.dealing import practice_puzzle
from puzzles.core.models import KINDS, Kind, Puzzle
from puzzles.core.registry import games
from tests.classes.school import make_class


class ForPupils(Kind):
    name = "lesson"
    open_to_pupils = True

    def may_start(self, puzzle, visitor):
        return visitor.is_pupil


@pytest.fixture
def school_class(alice):
    return make_class(alice.user)


@pytest.fixture
def ann(school_class):
    return school_class.pupils.get(name="Ann")


@pytest.fixture
def ben(school_class):
    return school_class.pupils.get(name="Ben")


@pytest.fixture
def lesson(db, monkeypatch):
    """Makes a puzzle that pupils may play, from a game's practice puzzle or from a board."""
    monkeypatch.setitem(KINDS, ForPupils.name, ForPupils())

    def make(slug="wheel", board=None):
        game = games()[slug]
        puzzle = practice_puzzle(game, game.daily_mode, 1).copy_as(ForPupils.name)
        if board:
            puzzle.stored_board = game.dump(board)
        puzzle.save()
        return Puzzle.objects.get(pk=puzzle.pk)

    return make
