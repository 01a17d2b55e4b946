"""Each game won through Orca, by one who knows the words, and of a board only what is spoken."""

import re
import time

from puzzles.games.chute.rules import drop, playable_grid
from puzzles.games.chute.solver import Budget, RouteSearch
from puzzles.games.hive import solver as hive
from puzzles.games.hunt import solver as hunt
from puzzles.games.scramble import solver as scramble
from puzzles.games.wheel import solver as wheel
from tests.browser.listening import check_brief, letters_in, on_request

OPENED = "rules and keys"


def opening_letters(spoken):
    return letters_in(re.search("(Centre|Row 1|Number 1).*Question mark", spoken)[0])


def enter(listener, word):
    return check_brief(listener.type(f"{word}\n", until=word.upper()))


def play_until_won(listener, answers):
    heard = []
    for answer in sorted(answers, key=lambda answer: -answer.points):
        heard.append(enter(listener, answer.word))
        assert heard[-1].startswith(f"{answer.word.upper()} +{answer.points}")
        if "you have won" in heard[-1]:
            break
    assert "you have won" in heard[-1]
    ranks = re.findall(r"rank ([\w ]+)", " ".join(heard))
    assert ranks
    assert len(ranks) == len(set(ranks))
    assert "Won" in listener.press("period")


@on_request
def test_letter_hive(listener, site, shipped):
    letters = opening_letters(listener.open(f"{site.url}/hive/standard/3/", OPENED))
    assert len(letters) == 7
    # Each of these letters is one of the reader's commands, outside a field.
    assert enter(listener, "tame") == "TAME: Letter not on the board."
    assert letters_in(listener.press("Return")) == letters

    # Typing works among the tiles too.
    assert "push button" in listener.press("Down")
    play_until_won(listener, hive.solve(letters, letters[0], shipped))


@on_request
def test_word_wheel(listener, site, shipped):
    letters = opening_letters(listener.open(f"{site.url}/wheel/standard/3/", OPENED))
    # Firefox keeps a page for Back only once the service worker has served it.
    listener.driver.execute_async_script("navigator.serviceWorker.ready.then(arguments[0])")
    listener.press("F5", until=OPENED)
    listener.open(f"{site.url}/stats/", "statusbar")
    listener.press("XF86Back", until=OPENED)
    assert sorted(letters_in(listener.press("space"))) == sorted(letters[1:])
    play_until_won(listener, wheel.solve(letters, letters[0], shipped))


@on_request
def test_word_hunt(listener, site, shipped):
    listener.open(f"{site.url}/hunt/sprint/3/", "Start push button.*to win.*statusbar")
    letters = opening_letters(listener.press("Return", until=OPENED))
    assert letters_in(listener.press("2")) == letters[4:8]
    assert "row 1 column 1" in listener.press("Down")
    assert letters_in(listener.press("comma")) == "".join(letters[at] for at in (0, 1, 5, 4))
    listener.press("shift+Tab")
    play_until_won(listener, hunt.solve(letters, shipped))

    # The clock passes 10 s during a word, and waits for it.
    seconds = int(re.search(r"(\d+) seconds left", listener.press("period"))[1])
    time.sleep(seconds - 13)
    for _ in range(5):
        assert listener.type("q", until="") == ""
        time.sleep(0.5)
    assert re.search(r"\b\d seconds left", listener.press("Escape", until="left"))
    assert "You won" in listener.listen("Time!.*heading.*Time’s up")


def test_word_scramble(listener, site, shipped):
    letters = opening_letters(listener.open(f"{site.url}/scramble/standard/3/", OPENED))
    assert "Number 2" in listener.press("comma")
    assert letters_in(listener.press("1")) == letters
    for _ in range(5):
        spoken = enter(listener, scramble.solve(letters, shipped)[0].word)
        letters = letters_in(spoken.partition("word: ")[2])
    assert "Final word" in spoken
    assert "You won" in enter(listener, scramble.solve(letters, shipped)[0].word)


def count_trails(grid, word, trail=()):
    if len(trail) == len(word):
        return 1
    cells = [cell for cell in range(16) if grid[cell] == word[len(trail)] and cell not in trail]
    for last in trail[-1:]:
        cells = [at for at in cells if abs(at // 4 - last // 4) < 2 and abs(at % 4 - last % 4) < 2]
    return sum(count_trails(grid, word, (*trail, cell)) for cell in cells)


def choose_path(listener, step, paths):
    spoken = listener.listen("Path 1")
    for _ in range(paths):
        places = re.findall(r"row (\d) column (\d)", spoken)
        cells = [(int(row) - 1) * 4 + int(column) - 1 for row, column in places]
        if cells == [cell for cell in step.trail if cell in cells]:
            return
        spoken = listener.press("space")
    raise AssertionError(f"No path was {step.trail}")


@on_request
def test_letter_chute(listener, site, shipped):
    grid = opening_letters(listener.open(f"{site.url}/chute/standard/3/", OPENED))
    waiting = letters_in(listener.press("0"))
    columns = tuple(grid[at::4][::-1] + waiting[at * 4 : at * 4 + 4] for at in range(4))
    route = RouteSearch.familiar(shipped).find_clear(columns, Budget())

    enter(listener, route[0].word)
    assert re.match("Undone; .*32 tiles left", check_brief(listener.press("minus")))
    for step in route:
        listener.type(step.word, until="")
        if (paths := count_trails(playable_grid(columns), step.word)) > 1:
            choose_path(listener, step, paths)
        spoken = check_brief(listener.press("Return", until=step.word.upper()))

        # What was said of the fall is enough to keep the tiles in reach in mind.
        in_reach = [column[:4][::-1] for column in columns]
        for number, letters in re.findall(r"olumn (\d) is now ([^;]*)", spoken):
            in_reach[int(number) - 1] = letters_in(letters)
        columns = drop(columns, step.trail)
        assert not any(columns) or in_reach == [column[:4][::-1] for column in columns]
    assert "You won" in spoken
