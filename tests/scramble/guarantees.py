"""What the rules promise of every dealt scramble, worked out afresh."""

from collections import Counter

from lexicon.words import Status
from puzzles.games.scramble.dealer import deal
from tests.guarantees import NUMBERS


def check(mode, lexicon, numbers=NUMBERS):
    unfit = lexicon.words(*set(Status) - {Status.FAMILIAR, Status.VALID, Status.REMOVED})
    anagrams = Counter("".join(sorted(word)) for word in lexicon.familiar)
    boards = [deal(mode, number, lexicon) for number in numbers]
    for board in boards:
        assert [len(each.word) for each in board.scrambles] == [4, 5, 6, 7, 8, 8]
        assert sorted(board.words[-1].word) != sorted(board.final.word)
        assert sorted("".join(each.gives for each in board.words)) == sorted(board.final.word)
        for each in board.words:
            assert len(each.gives) in (1, 2)
            assert Counter(each.gives) <= Counter(each.word)
        for each in board.scrambles:
            word, tiles = each.word, each.tiles
            assert lexicon.is_familiar(word)
            assert anagrams["".join(sorted(word))] == 1
            assert word[-1] != "s" or word[-2] == "s" or not lexicon.accepts(word[:-1])
            assert sorted(tiles) == sorted(word)
            assert not lexicon.accepts(tiles)
            assert tiles[0] != word[0]
        spelled = " ".join(each.tiles for each in board.scrambles)
        assert [word for word in unfit if word in spelled] == []
    assert len({board.final.word for board in boards}) > len(numbers) * 5 / 6
    return boards
