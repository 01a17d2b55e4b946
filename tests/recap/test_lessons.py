import random
import re

import pytest
from django.utils.html import strip_tags

from lexicon.index import Lexicon
from lexicon.words import Status
from puzzles.core.registry import daily_series, games
from puzzles.kit import Answer, trail_points
from puzzles.progress.recap.lessons import Relation, near_misses
from puzzles.progress.recap.templatetags.recap import TILE_SIZE
from tests.playing import attribute


def answers(text):
    return [Answer(word, trail_points(word), familiar=True) for word in text.split()]


def taught(found, missed, **more):
    lessons = near_misses(found.split(), answers(missed), **more)
    return [(each.relation, each.clue, [answer.word for answer in each.words]) for each in lessons]


def text_of(response):
    return " ".join(strip_tags(response.text).split())


def use_lexicon(monkeypatch, lexicon):
    monkeypatch.setattr("puzzles.core.models.current_lexicon", lambda: lexicon)


def test_longer_words_an_anagram_and_an_unused_ending():
    assert taught("pear stop", "pearly pearls pearl post boxing mixing zebra") == [
        (Relation.LONGER, "pear", ["pearl", "pearls", "pearly"]),
        (Relation.ANAGRAM, "stop", ["post"]),
        (Relation.ENDING, "ing", ["boxing", "mixing"]),
    ]


def test_what_is_not_near():
    assert taught("pea fixing", "peacock appear boxing mixing") == []
    assert taught("", "boxing mixing") == []
    assert taught("pear", "pearl", not_clues={"pear"}) == []


@pytest.mark.parametrize("slug", games())
def test_every_near_miss_is_a_familiar_word_of_the_board_that_was_not_found(alice, slug):
    dice = random.Random(slug)
    for number, share in enumerate((0, 0.03, 0.1, 0.2, 0.4, 0.7, 0.9, 1), 1):
        table = alice.open(f"/{slug}/{games()[slug].daily_mode}/{number}/")
        table.start()
        words = [answer.word for answer in table.answers if dice.random() < share]
        dice.shuffle(words)
        for first in range(0, len(words), 100):
            table.play(*words[first : first + 100])
        table.end()
        page = alice.get(table.puzzle.get_absolute_url())

        familiar = {answer.word for answer in table.answers if answer.familiar}
        missed = familiar - set(attribute(page, "data-found"))
        lessons = attribute(page, "data-taught")
        assert set(lessons) <= missed
        assert len(lessons) == len(set(lessons))
        assert bool(lessons) == bool(missed)
        grid = table.puzzle.game.grid(table.board)
        for word, path in re.findall(r'data-taught="(\w+)" data-path="(.*?)"', page.text):
            cells = ([int(n) // TILE_SIZE for n in point.split(",")] for point in path.split())
            assert "".join(grid[y * table.board.side + x] for x, y in cells) == word


def test_the_overlooked_tile_is_in_each_word_of_its_lesson(alice):
    table = alice.open("/hunt/untimed/1/")
    table.play(table.answers[-1].word)
    lesson = table.end().text.partition('data-lesson="tile"')[2].partition("</div>")[0]
    x, y = (int(n) + 14 for n in re.search(r'<rect x="(\d+)" y="(\d+)"', lesson).groups())
    paths = re.findall('data-path="(.*?)"', lesson)
    assert paths
    assert all(f"{x},{y}" in path.split() for path in paths)


@pytest.mark.parametrize("slug", games())
def test_a_win_leads_to_another_daily_with_the_streak(alice, slug):
    table = alice.open(f"/{slug}/daily/")
    assert not attribute(table.page, "data-next-puzzle")
    table.win()
    for page in (alice.get(table.url.replace("moves", "next")), alice.get(f"/{slug}/daily/")):
        [offered] = attribute(page, "data-next-puzzle")
        assert offered in daily_series().keys() - {slug}
        assert "1-day streak" in text_of(page)


def test_the_result_adds_up_and_names_a_replay(alice):
    alice.open("/wheel/standard/1/").end()
    table = alice.open("/wheel/standard/1/?attempt=2")
    assert f"Win at {table.board.targets['Very good']} " in text_of(table.page)
    six = next(a.word for a in table.answers if a.familiar and len(a.word) == 6)
    rare = next(a for a in reversed(table.answers) if table.lexicon.is_rare(a.word))
    assert f"{rare.word.upper()} +{rare.points} rare" in table.play(six, rare.word).text
    table.send({"kind": "hint", "at": "0:0"})

    ending = text_of(table.end())
    assert "Replay" in ending
    assert f"2 words 1 of the {len(table.board.pool)} common ones" in ending
    assert f"{4 + rare.points} points {6 + rare.points}, less 2 for hints" in ending
    assert "bonus" not in ending


def test_only_a_familiar_word_is_headlined(alice):
    tables = (alice.open(f"/hive/standard/{number}/") for number in range(1, 30))
    table = next(
        each
        for each in tables
        if any(len(set(a.word)) == 7 and not a.familiar for a in each.answers)
    )
    headlined = re.findall(r'"headline-word"[^>]*>(\w+)', table.end().text)
    assert sorted(headlined) == [word for word in table.board.pool if len(set(word)) == 7]


def test_a_sensitive_word_is_neither_headlined_nor_taught(alice, monkeypatch):
    table = alice.open("/wheel/standard/1/")
    nine = table.board.source
    use_lexicon(monkeypatch, table.lexicon.with_decisions({nine: Status.SENSITIVE}))
    ending = table.end()
    assert f'"headline-word">{nine}' not in ending.text
    assert nine not in attribute(ending, "data-taught")
    assert nine in attribute(ending, "data-missed")


def test_a_regional_spelling_is_neither_rare_nor_a_familiar_miss(alice, monkeypatch):
    table = alice.open("/wheel/standard/1/")
    counted = table.board.pool[0]
    uncounted = next(a.word for a in table.answers if table.lexicon.is_rare(a.word))
    regional = frozenset({counted, uncounted})
    use_lexicon(monkeypatch, Lexicon(table.lexicon.statuses, regional=regional))
    assert "rare" not in table.play(uncounted).text

    ending = table.end()
    assert f"0 of the {len(table.board.pool) - 1} common ones" in text_of(ending)
    assert counted in ending.text.partition('id="rare-missed"')[2]
    for word in regional:
        assert "rare" not in re.search(rf'<li.*data-(found|missed)="{word}".*', ending.text)[0]
