"""What an author is told of each player, on the page and in the downloads."""

import csv
import re
from io import BytesIO

import pytest
from django.utils.html import strip_tags
from openpyxl import load_workbook

from puzzles.core.models import Move
from tests.authoring.making import join, make, own, play_address, post_words
from tests.playing import attribute


def listed(author, authored):
    """Each list of words on the Results page, as it reads."""
    page = author.get(own(authored, "results")).text
    lists = re.findall(r"<p data-marks=.*?</p>", page, re.DOTALL)
    return [" ".join(strip_tags(each).split()) for each in lists]


def csv_rows(author, authored):
    download = author.get(own(authored, "csv")).content.decode("utf-8-sig")
    return list(csv.reader(download.splitlines()))


def test_the_download_holds_first_tries_and_not_the_authors(alice):
    authored = make(alice, "apple, listen, planet")
    alice.open(play_address(authored)).play("apple")
    join(authored, "Late")
    join(authored, "Slow").play("planet")
    quick = join(authored, "=Quick")
    quick.send({"kind": "hint", "at": "0:0"}, {"word": "apple"}, {"word": "listen"})
    quick.end()
    quick.browser.open(play_address(authored) + "?attempt=2").win()

    assert ["|".join(row) for row in csv_rows(alice, authored)] == [
        "Nickname|Status|Started|Score|Words found|Words missed|Not reached|Words entered|Clues"
        "|Letters shown|Words revealed|Words in all|apple|listen|planet",
        "'=Quick|Finished|2027-03-01 12:00|10|2|planet||apple (1 letter shown), listen"
        "|0|1|0|2|1|1|0",
        "Slow|Still playing|2027-03-01 12:00|6|1||apple, listen|planet|0|0|0|1|||1",
        "Late|Not started" + "|" * 13,
    ]


def test_the_workbook_holds_what_the_csv_does(alice, bob):
    authored = make(alice)
    join(authored, "007").play("apple")
    assert own(authored, "xlsx") in alice.get(own(authored, "results")).text
    sheet = load_workbook(BytesIO(alice.get(own(authored, "xlsx")).content)).active
    cells = [["" if cell is None else str(cell) for cell in row] for row in sheet.values]
    assert cells == csv_rows(alice, authored)
    assert (sheet["A2"].value, sheet["D2"].value) == ("007", 5)
    assert bob.get(own(authored, "xlsx")).status_code == 404


@pytest.mark.parametrize(("word", "anagram"), [("quiet", "quite"), ("heart", "earth")])
def test_a_scramble_asks_for_the_authors_word_at_no_cost(alice, word, anagram):
    authored = make(alice, f"{word}, apple")
    table = join(authored)
    assert "Good word, but try another" in table.play(anagram).text
    assert attribute(table.play(word), "data-score") == ["5"]
    assert listed(alice, authored) == [f"Words found {word}", "Not reached apple"]


def test_an_anagram_that_was_stored_keeps_its_points_and_is_shown_as_entered(alice):
    authored = make(alice, "quiet, apple")
    table = join(authored)
    table.play("quiet")
    Move.objects.update(word="quite")
    ending = table.play("apple")
    assert attribute(ending, "data-score") == ["10"]
    assert attribute(ending, "data-mark") == ["missed", "found"]
    assert listed(alice, authored) == ["Words found apple", "Words missed quiet (entered quite)"]
    assert csv_rows(alice, authored)[1][3:6] == ["10", "1", "quiet (entered quite)"]


def test_words_not_reached_are_not_missed(alice):
    authored = make(alice, "apple, table, planet", final="plate")
    sam = join(authored, "Sam")
    sam.send({"kind": "hint", "at": "0:0"}, {"kind": "hint", "at": "0:1"}, {"word": "apple"})
    sam.send({"kind": "show", "at": "1:0"})
    assert listed(alice, authored) == [
        "Words found apple (2 letters shown)",
        "Words missed table (gave up)",
        "Not reached planet, plate",
    ]
    join(authored, "Kit").play("table")
    results = alice.get(own(authored, "results")).context["results"]
    assert results.hardest_words == [("table", 1, 2)]
    assert [row.help_used for row in results.rows if row.nickname == "Sam"] == [(0, 2, 1)]

    # The final never opened.
    sam.end()
    assert listed(alice, authored)[-2:] == [
        "Words missed table (gave up), planet",
        "Not reached plate",
    ]


def test_a_player_gets_the_authors_clue_and_she_sees_that_they_did(alice):
    words = ["apple", "listen", "planet"]
    preview = post_words(alice, ", ".join(words), preview="1").text
    assert preview.count('name="clue"') == len(words) + 1
    read_from = re.search('name="read_from" value="(.*?)"', preview)[1]
    clue = ["a crisp fruit", "", ""]
    authored = make(alice, ", ".join(words), read_from=read_from, entry=words, clue=clue)
    sam = join(authored, "Sam")
    sam.send({"kind": "clue", "at": "0:0"})
    assert "a crisp fruit" in sam.browser.get(sam.url.replace("moves/", "hints/?word=0")).text
    sam.play("apple")
    assert listed(alice, authored)[0] == "Words found apple (1 clue)"


def test_a_player_with_all_of_her_words_has_finished_though_the_round_is_open(alice):
    authored = make(alice, "habitat, island", "hunt")
    table = join(authored)
    table.play("habitat")
    assert csv_rows(alice, authored)[1][1] == "Still playing"
    table.play("island")
    assert table.round.closes_at is None
    assert csv_rows(alice, authored)[1][1] == "Finished"
    assert "Still playing" not in alice.get(own(authored, "results")).text


def test_her_words_are_counted_apart_from_the_rest(alice):
    authored = make(alice, "habitat, island", "hunt")
    join(authored).play("habitat", "habit", "land")
    page = alice.get(own(authored, "results")).text
    assert "3 words" in page
    assert "1 of 2 on your list" in page


def test_most_missed_begins_with_the_largest_share(alice):
    authored = make(alice, "apple, table, planet")
    join(authored, "Ann").play("apple", "table", "planet")
    join(authored, "Kit").play("apple")
    sam = join(authored, "Sam")
    sam.play("planet")
    sam.end()
    page = alice.get(own(authored, "results"))
    assert page.context["results"].hardest_words == [("table", 1, 2), ("apple", 1, 3)]
    assert "out of those who reached it" in page.text
