"""Every page of a room gives the same figures, and none of them is lost."""

import re
from io import BytesIO

import pytest
from openpyxl import load_workbook

from puzzles.accounts.player_data import delete_player
from puzzles.core.models import Round
from tests.playing import attribute
from tests.rooms.party import familiar, new_browser, standings

DAY = 24 * 60 * 60


def totals(response):
    points = map(int, attribute(response, "data-total-points"))
    return dict(zip(attribute(response, "data-total"), points, strict=True))


def download(party):
    content = party.host.get(f"{party.address}results.xlsx").content
    headings, *rows = load_workbook(BytesIO(content)).active.values
    return [dict(zip(headings, row, strict=True)) for row in rows]


def ending(table):
    return table.browser.get(f"/{table.puzzle.slug}/play/{table.puzzle.key}/")


def round_page(party, number, browser=None):
    return (browser or party.host).get(f"{party.address}rounds/{number}/")


def play_unique(party):
    """Ann and Bob share one word, and each has one more. Ann's is worth the most."""
    ann, bob = party.start(game="hive", scoring="unique")
    anns, shared, *_, bobs = sorted(familiar(ann), key=lambda answer: -answer.points)
    ann.play(shared.word, anns.word)
    bob.play(shared.word, bobs.word)
    party.end()
    return ann, shared, {"Ann": anns.points, "Bob": bobs.points}


def test_a_teams_ending_has_its_total_for_every_member(party):
    absent = party.join("Cat")
    ann, bob = party.start(game="hive", scoring="team", seconds="0")
    first, *rest = familiar(ann)[:4]
    ann.play(first.word)
    bob.play(*(answer.word for answer in rest))
    party.end()
    total = first.points + sum(answer.points for answer in rest)
    assert attribute(ending(ann), "data-score") == [str(total)]
    assert attribute(ending(bob), "data-score") == [str(total)]
    assert set(ann.puzzle.rounds.values_list("score", "word_count")) == {(total, 4)}
    assert attribute(party.page(absent), "data-team-score") == [str(total)]
    assert len(attribute(party.page(absent), "data-find")) == 4
    assert {row["Notes"] for row in download(party)} == {f"Team total: {total}"}


def test_a_unique_rounds_answers_give_its_result_and_mark_the_struck_words(party):
    ann, shared, points = play_unique(party)
    page = ending(ann)
    assert attribute(page, "data-score") == [str(points["Ann"])]
    assert attribute(page, "data-struck") == [shared.word]
    assert shared.word not in attribute(page, "data-missed")
    assert re.search(r"<b>1 of \d+</b> word", page.text)
    assert (download(party)[0]["Points"], download(party)[0]["Words"]) == (points["Ann"], 1)


def test_a_chute_lists_only_the_words_that_stand(party):
    ann, _ = party.start(game="chute")
    first, second, third, *_ = ann.winning_moves
    ann.send(first, second, {"kind": "undo", "at": third["at"]})
    screen, page = party.end(), party.page(party.ann)
    assert attribute(page, "data-counted") == [first["word"]]
    assert sum(map(int, attribute(page, "data-word-points"))) == standings(page)["Ann"]
    assert attribute(screen, "data-longest") == attribute(screen, "data-lone") == [first["word"]]


def test_every_tied_player_is_on_the_podium(party):
    names = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"]
    ann, bob, *rest = party.start(party.ann, party.bob, *map(party.join, names[2:]), game="hive")
    one, two, three, *_ = (answer.word for answer in familiar(ann))
    ann.play(one, two, three)
    bob.play(one, two)
    for table in rest:
        table.play(one)
    podium = party.end().text.partition('class="podium"')[2].partition("</ol>")[0]
    assert re.findall("<bdi>(.*?)</bdi>", podium) == names
    assert re.findall(r'data-place="(\d)"', podium) == ["1", "2", "3"]


def test_the_main_download_is_a_workbook_whose_names_stay_text(party):
    party.start(party.join("007"))
    [link] = [each for each in attribute(party.end(), "href") if each.endswith(".xlsx")]
    _, row = load_workbook(BytesIO(party.host.get(link).content)).active.values
    assert row[:8] == (1, "Word Hunt", "Race", 1, "007", 0, 0, 0)
    assert party.ann.get(link).status_code == 403


def test_the_cross_only_asks(party):
    crosses = re.findall(r'<button id="remove-.*?>', party.page().text)
    assert len(crosses) == 2
    assert all('type="button" popovertarget="confirm-remove"' in each for each in crosses)


def test_letting_back_in_reopens_the_round_even_in_a_locked_room(party):
    _, bob = party.start()
    first, second, *_ = familiar(bob)
    bob.play(first.word)
    party.post("manage", remove=party.seat("Bob").pk)
    party.post("manage", locked="yes")
    party.wait(10)
    party.post("manage", let_back=party.seat("Bob").pk)
    bob = party.bob.open(party.address)
    assert bob.verdict(word=second.word) == "accepted"
    assert standings(party.page())["Bob"] == first.points + second.points
    party.wait(200)
    assert bob.verdict(word=familiar(bob)[2].word) == "round_over"


def test_letting_back_in_does_not_reopen_a_round_that_they_finished(party):
    _, bob = party.start()
    bob.end()
    party.wait(1)
    party.post("manage", remove=party.seat("Bob").pk)
    party.post("manage", let_back=party.seat("Bob").pk)
    assert attribute(party.page(party.bob), "data-results") == ["pending"]


@pytest.mark.parametrize("rounds_before_removal", [0, 1])
def test_letting_back_in_restores_earlier_rounds_and_places_have_no_holes(
    party, rounds_before_removal
):
    _, shared, points = play_unique(party)
    for _ in range(rounds_before_removal):
        party.start(party.bob)
        party.end()
    party.post("manage", remove=party.seat("Ann").pk)
    party.start(party.bob)
    assert totals(party.end()) == {"Bob": points["Bob"] + shared.points}
    assert {row["Place"] for row in download(party)} == {1}
    assert totals(party.post("manage", let_back=party.seat("Ann").pk)) == points
    party.start()
    assert totals(party.end()) == points


def test_earlier_rounds_stay_within_reach(party):
    ann, shared, points = play_unique(party)
    party.start()
    assert f"{party.address}rounds/1/" in attribute(party.page(party.ann), "href")
    assert round_page(party, 2, party.ann).url == party.address
    party.wait(300 * DAY)
    assert party.address in attribute(party.ann.get("/rooms/"), "href")
    page = round_page(party, 1, party.ann)
    assert (standings(page), attribute(page, "data-struck")) == (points, [shared.word])
    assert f"/hive/play/{ann.puzzle.key}/" in attribute(page, "href")
    assert round_page(party, 1, new_browser()).url == party.address


def test_an_untimed_round_can_be_come_back_to(party):
    ann, _ = party.start(game="hive", scoring="team", seconds="0")
    first, second, *_ = familiar(ann)
    ann.play(first.word)
    party.wait(40 * DAY)
    newcomer = new_browser()
    assert attribute(party.page(newcomer), "data-shut") == ["idle"]
    assert party.address in attribute(party.ann.get("/"), "href")
    ann = party.ann.open(party.address)
    assert attribute(ann.page, "data-found") == [first.word]
    assert ann.verdict(word=second.word) == "accepted"
    party.join("Cat", newcomer)


def test_anyone_may_end_a_team_round_once_the_board_is_full(party):
    ann, _ = party.start(game="hive", scoring="team", seconds="0")
    *most, last = ann.puzzle.game.counted_words(ann.board, ann.lexicon)
    ann.play(*most)
    assert "data-may-end" not in party.news("Bob").text
    assert "Only the host" in party.end(party.bob).text
    ann.play(last)
    assert attribute(party.news("Bob"), "data-reached") == ["full"]
    assert "data-may-end" in party.news("Bob").text
    assert attribute(party.end(party.bob), "data-results") == ["final"]


@pytest.mark.parametrize("maker_left", [False, True])
def test_an_acting_host_is_a_player_again_when_the_host_is_back(party, maker_left):
    if maker_left:
        party.post("leave")
    party.wait(60)
    party.start(party.bob, host=party.bob)
    assert "data-lock" in party.page(party.bob).text
    party.page(party.ann if maker_left else party.host)
    assert "data-lock" not in party.page(party.bob).text
    assert "Only the host" in party.end(party.bob).text
    assert party.bob.get(f"{party.address}results.csv").status_code == 403


def test_a_maker_who_comes_back_takes_the_room_back(party):
    party.post("leave")
    party.post("join", screen="")
    assert "data-start" not in party.page(party.ann).text


def test_the_results_say_what_an_outage_cost_and_the_host_can_leave_the_round_out(party):
    *_, points = play_unique(party)
    ann, bob = party.start(scoring="race", game="hive", seconds="30")
    first, *held_up = familiar(ann)[:3]
    ann.play(first.word)
    party.wait(60)
    [seen] = attribute(party.page(), "data-seen")
    bob.send(*({"word": answer.word, "in_time": True} for answer in held_up))
    key = party.room.seats.get(made_room=True).key
    poll = party.host.get(f"/rooms/news/{key}/", {"seen": seen, "parts": "late_count"})
    assert "2 words of 3 reached the server too late" in poll.text
    assert "was down" in party.page(party.ann).text
    assert held_up[0].word.upper() in party.page(party.bob).text

    counted = points | {"Ann": points["Ann"] + first.points}
    assert totals(party.post("rounds/2/count", party.ann, leave_out="")) == counted
    assert totals(party.post("rounds/2/count", leave_out="")) == points
    last = download(party)[-1]
    assert last["Running total"] == points["Bob"]
    assert last["Notes"] == "Words too late to count: 2 · Left out of the table"
    party.start()
    assert totals(party.end()) == points
    assert totals(party.post("rounds/2/count")) == counted


def test_words_that_arrive_in_the_next_round_are_shown_with_their_own(party):
    ann, _ = party.start()
    party.end()
    party.start()
    assert ann.url in attribute(party.page(party.ann), "data-url")
    word = familiar(ann)[0].word
    ann.send({"word": word, "in_time": True})
    assert f"Too late to count: {word.upper()}" in round_page(party, 1, party.ann).text


def test_nobodys_result_changes_when_a_player_is_deleted(party):
    ann, shared, points = play_unique(party)
    delete_player(party.seat("Bob").player)
    expected = {"Ann": points["Ann"], "Deleted player": points["Bob"]}
    assert standings(party.page()) == expected
    assert attribute(ending(ann), "data-struck") == [shared.word]
    party.start(party.ann)
    assert totals(party.end()) == expected


def test_a_team_keeps_the_words_of_a_deleted_player(party):
    ann, bob = party.start(game="hive", scoring="team", seconds="0")
    word = familiar(ann)[0].word
    bob.play(word)
    delete_player(party.seat("Bob").player)
    assert attribute(party.page(party.ann), "data-found") == [word]
    assert "Bob" not in party.page().text
    assert Round.objects.filter(puzzle=ann.puzzle).count() == 2
