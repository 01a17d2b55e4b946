"""The daily scramble's themes: the shipped ones, and how they are dealt and shown."""

import re
from collections import Counter
from datetime import date, timedelta

import pytest

from lexicon.index import Lexicon
from lexicon.words import Status, WordListError
from puzzles.core.dealing import best_candidates, daily_puzzle
from puzzles.core.registry import games
from puzzles.games.scramble import daily
from puzzles.games.scramble.board import ThemedBoard
from puzzles.games.scramble.rules import clue_words
from puzzles.games.scramble.themes import themes
from puzzles.kit import WORD, DailyRequest, Dice, Play, is_inflection

MONDAY = date(2027, 3, 1)


def with_themes(text, shipped):
    return Lexicon(shipped.statuses, shipped.frequencies, themes=text)


def test_no_word_is_in_two_themes_and_each_weekday_has_a_year_of_them(shipped):
    words = Counter(word for theme in themes(shipped) for word in theme.all_words)
    assert [word for word, count in words.items() if count > 1] == []
    assert len({theme.name for theme in themes(shipped)}) == len(themes(shipped))
    assert min(map(len, daily.themes_by_difficulty(shipped))) >= 53


def test_every_theme_is_familiar_everywhere_and_fit_for_a_family(shipped):
    for theme in themes(shipped):
        assert all(map(shipped.is_familiar, theme.all_words)), theme
        assert not any(is_inflection(word, shipped) for word in theme.all_words), theme
        text = re.findall("[a-z]+", f"{theme.name} {theme.riddle}".lower())
        assert theme.final not in text
        assert shipped.regional.isdisjoint(text), theme
        assert {*map(shipped.status, text)} <= {None, Status.FAMILIAR, Status.VALID}, theme


def test_every_theme_makes_a_board_whose_words_give_the_final(shipped):
    for theme in themes(shipped):
        board = daily.themed_board(theme, shipped, Dice("test"))
        assert not board.has_custom_shape, theme
        for each in board.words:
            assert len(each.gives) in (1, 2)
            assert Counter(each.gives) <= Counter(each.word) == Counter(each.tiles)
        given = Counter("".join(each.gives for each in board.words))
        assert given <= Counter(theme.final)
        assert given.total() >= 7, theme


def test_a_year_has_no_theme_twice_even_with_no_memory_of_the_other_days(shipped):
    days = (MONDAY + timedelta(days) for days in range(366))
    requests = (DailyRequest("standard", day, iter(()), Dice("secret")) for day in days)
    assert len({next(daily.boards(each, shipped)).theme for each in requests}) == 366


def test_a_theme_with_a_withdrawn_word_is_passed_over(db, shipped):
    game = games()["scramble"]
    usual = next(best_candidates(game, MONDAY, shipped))
    changed = shipped.with_decisions({usual.words[0].word: Status.QUIET})
    assert next(best_candidates(game, MONDAY, changed)).theme != usual.theme


def test_lists_with_no_themes_deal_plain_boards_that_follow_the_week(db, shipped):
    game, plain = games()["scramble"], with_themes("", shipped)
    for days, label in ((0, "easy"), (3, "medium"), (5, "hard")):
        board = next(best_candidates(game, MONDAY + timedelta(days), plain))
        assert not isinstance(board, ThemedBoard)
        assert game.estimate(board, plain)["label"] == label


def test_a_few_themes_are_spread_out_and_other_days_spare_their_words(shipped):
    few = with_themes("\n".join(shipped.themes.splitlines()[-70:]), shipped)
    requests = (
        DailyRequest("standard", MONDAY + timedelta(days), iter([days]), Dice("secret"))
        for days in range(182)
    )
    boards = [next(daily.boards(each, few)) for each in requests]
    names = [getattr(board, "theme", None) for board in boards]
    assert sorted(filter(None, names)) == sorted(theme.name for theme in themes(few))
    assert all(any(names[start : start + 7]) for start in range(0, 182, 7))
    plain = [board for board in boards if not isinstance(board, ThemedBoard)]
    words = {word for board in plain for word in daily.featured(board)}
    assert all(words.isdisjoint(theme.all_words) for theme in themes(few))


@pytest.mark.parametrize("line", ["Fruit | pear apple | mulberry | A bush", "Fruit, pear, apple"])
def test_a_bad_line_is_named(shipped, line):
    with pytest.raises(WordListError, match=r"Line 2 of .*themes\.txt must read"):
        themes(with_themes(f"# Ours\n{line}\n", shipped))


def test_the_riddle_comes_with_the_final_and_the_theme_at_the_end(alice, shipped):
    table = alice.open("/scramble/daily/")
    board = table.board
    assert board == daily_puzzle(table.puzzle.game, table.puzzle.date).board

    def shown():
        text = alice.get("/scramble/daily/").text
        return board.riddle in text, f">{board.theme}<" in text

    assert shown() == (False, False)
    for each in board.words:
        table.send({"kind": "word", "word": each.word})
    assert shown() == (True, False)
    plays = [Play(WORD, each.word) for each in board.words]
    assert [word.riddle for word in clue_words(board, plays, shipped)] == [""] * 5 + [board.riddle]
    table.send({"kind": "word", "word": board.final.word})
    table.end()
    assert f">{board.theme}<" in alice.get("/scramble/daily/").text
