"""The clock, and the three ways to score."""

import csv
from datetime import timedelta
from io import StringIO

import pytest
from django.utils import timezone

from puzzles.core.dealing import practice_puzzle
from puzzles.core.kinds import PRACTICE, Offer
from puzzles.core.registry import games
from puzzles.together.rooms.models import Heat, Scoring
from tests.playing import attribute
from tests.rooms.party import Party, familiar, standings


def test_all_share_one_countdown_and_one_deadline(party):
    party.post("start", seconds="60")
    party.post("start", seconds="60")
    ann = party.ann.open(party.address)
    assert ann.verdict(kind="start") == "not_started"
    assert not attribute(ann.page, "data-tile") + attribute(party.page(), "data-tile")
    party.wait(5)
    ann.start()
    party.wait(40)
    late = party.join("Cat").open(party.address)
    assert 15_000 < int(attribute(late.start(), "data-left")[0]) <= 20_000
    assert late.puzzle == ann.puzzle == Heat.objects.get().puzzle
    bob = party.bob.open(party.address)
    party.wait(23)
    assert bob.verdict(kind="start") == "round_over"
    assert attribute(ann.send(), "data-results") == ["final"]


@pytest.mark.parametrize("slug", games())
def test_every_game_can_be_raced_and_shown(party, slug):
    ann, bob = party.start(game=slug)
    assert attribute(party.page(), "data-tile") == attribute(party.page(party.ann), "data-tile")
    ann.send(*ann.winning_moves)
    ann.end()
    assert attribute(party.page(party.ann), "data-results") == ["pending"]
    assert attribute(bob.end(), "data-results") == ["final"]
    score = ann.puzzle.rounds.get(player=party.seat("Ann").player).score
    assert standings(party.page()) == {"Ann": score, "Bob": 0}
    assert score > 0
    assert "Back to the room" in party.ann.get(f"/{slug}/play/{ann.puzzle.key}/").text


@pytest.mark.parametrize(
    ("slug", "mode", "scoring"),
    [
        (slug, mode, scoring)
        for slug, game in games().items()
        for mode in game.modes
        for scoring in Scoring.values
        if Scoring(scoring).suits(game)
    ],
)
def test_every_mode_runs_to_its_deadline_in_every_scoring_that_suits_it(party, slug, mode, scoring):
    ann, bob = party.start(game=slug, mode=mode, scoring=scoring, seconds="30")
    assert (ann.puzzle.slug, ann.puzzle.mode) == (slug, mode)
    move = ann.winning_moves[0]
    ann.send(move)
    bob.send(move)
    points = ann.puzzle.rounds.get(player=party.seat("Ann").player).score
    assert points > 0
    party.wait(33)
    expected = {"race": (points, points), "unique": (0, 0), "team": (points, 0)}[scoring]
    for page in (ann.send(), party.page()):
        assert attribute(page, "data-results") == ["final"]
        assert (standings(page)["Ann"], standings(page)["Bob"]) == expected


def test_a_poll_that_began_just_before_the_last_player_finished_ends_the_round(party):
    ann, _ = party.start()
    ann.puzzle.rounds.update(closes_at=timezone.now() + timedelta(seconds=1))
    party.room.save_change()
    party.news("Ann")
    party.wait(2)
    assert attribute(party.news("Ann"), "data-room-phase") == ["over"]


@pytest.mark.parametrize("slug", games())
def test_the_ways_to_score_follow_from_the_game(party, slug):
    form = party.host.get(f"{party.address}plan/", {"game": slug, "scoring": "team"})
    suits = games()[slug].has_fixed_letters
    assert ('value="team" checked' in form.text) == ('value="unique"' in form.text) == suits
    assert ("scored that way" in party.post("start", game=slug, scoring="unique").text) != suits


@pytest.mark.parametrize(
    ("choices", "message"),
    [({"seconds": "0"}, "Only a Team round"), ({"mode": "x"}, "no such mode")],
)
def test_a_round_that_cannot_be_played_is_refused(party, choices, message):
    assert message in party.post("start", **choices).text
    assert party.room.heat is None


def test_an_empty_room_does_not_start(db, time_machine):
    assert "Nobody has joined" in Party(time_machine).post("start").text


def test_unique_strikes_out_shared_words_only_at_the_end(party):
    ann, bob = party.start(game="hive", scoring="unique")
    missed, shared, own, *_ = sorted(familiar(ann), key=lambda answer: -answer.points)
    ann.play(shared.word, own.word)
    bob.play(shared.word)
    assert standings(party.page()) == {"Ann": shared.points + own.points, "Bob": shared.points}
    screen = party.end()
    assert standings(screen) == {"Ann": own.points, "Bob": 0}
    assert attribute(screen, "data-lone") == [own.word]
    assert attribute(screen, "data-longest")[0] in (shared.word, own.word)
    [best] = attribute(screen, "data-missed")
    assert ann.puzzle.game.points(best) == missed.points
    assert attribute(party.page(party.bob), "data-struck") == [shared.word]


def test_a_team_fills_one_list_over_a_day(party):
    ann, bob = party.start(game="hive", scoring="team", seconds="0")
    first, second, *_ = familiar(ann)
    ann.play(first.word)
    party.wait(24 * 60 * 60)
    assert bob.verdict(word=first.word) == "already_found"
    reply = bob.play(second.word)
    assert attribute(reply, "data-found") == [first.word, second.word]
    assert attribute(reply, "data-score") == [str(first.points + second.points)]
    news = party.news("Ann")
    assert standings(news) == {"Ann": first.points, "Bob": second.points}
    assert attribute(news, "data-find") == [second.word, first.word]
    late = party.join("Cat").open(party.address)
    assert attribute(late.start(), "data-found") == [first.word, second.word]
    assert party.ann.get(f"/hive/play/{ann.puzzle.key}/hints/").status_code == 200

    # The team asks as one, so the same step from two of them is taken once.
    word = next(
        each for each in party.ann.get(party.address).context["state"].clue_words if each.is_open
    )
    for table in (ann, bob):
        table.send({"kind": "hint", "at": word.at})
    assert late.browser.get(party.address).context["state"].result.help_used == (0, 1, 0)
    ann.send({"kind": "show", "at": word.at})
    assert bob.verdict(word=word.word) == "revealed"


def test_the_next_round_takes_one_tap_and_the_results_add_up(party):
    formula = party.join("=SUM(A1)")
    points = []
    for choices in ({"game": "wheel", "seconds": "60"}, {}):
        (table,) = party.start(formula, **choices)
        assert (table.puzzle.slug, party.room.heat.seconds) == ("wheel", 60)
        table.play(familiar(table)[0].word)
        points.append(familiar(table)[0].points)
        screen = party.end()
    assert attribute(screen, "data-total-points") == [str(sum(points))]
    download = party.host.get(f"{party.address}results.csv").content.decode("utf-8-sig")
    _, first, second = csv.reader(StringIO(download))
    assert first[:6] == ["1", "Word Wheel", "Race", "1", "'=SUM(A1)", str(points[0])]
    assert second[-1] == str(sum(points))
    assert formula.get(f"{party.address}results.csv").status_code == 403


def test_a_page_that_is_behind_does_not_end_the_next_round(party):
    party.start()
    party.end()
    party.start()
    assert attribute(party.post("end", round=1), "data-screen") == ["playing"]


def test_a_higher_app_can_offer_a_puzzle(party, monkeypatch):
    puzzle = practice_puzzle(games()["hive"], "standard", 1)
    assert "no longer on offer" in party.post("start", puzzle=puzzle.key).text
    monkeypatch.setattr(PRACTICE, "offers", lambda visitor: [Offer(puzzle, "Week 3")])
    assert "Week 3" in party.page().text
    ann, _ = party.start(puzzle=puzzle.key)
    assert (ann.board, ann.puzzle.kind) == (puzzle.board, "room")


def test_going_away_is_news(party):
    [seen] = attribute(party.news("Ann"), "data-seen")
    party.wait(20)
    assert party.news("Ann", seen).status_code == 204
    party.wait(20)
    assert party.news("Ann", seen).text.count("data-away") == 1


def test_an_ending_after_the_first_needs_few_queries(party, django_assert_max_num_queries):
    ann, bob = party.start(seconds="30")
    ann.play(familiar(ann)[0].word)
    party.wait(33)
    ann.send()
    with django_assert_max_num_queries(5):
        assert attribute(bob.send(), "data-results") == ["final"]


def test_the_form_keeps_a_scoring_until_a_game_suits_it_again(party):
    address = f"{party.address}plan/"
    form = party.host.get(address, {"game": "scramble", "scoring": "unique"}).text
    assert "Word Scramble can’t be scored as Unique" in form
    assert 'name="wanted_scoring" value="unique"' in form
    fields = {"game": "hunt", "scoring": "race", "wanted_scoring": "unique"}
    form = party.host.get(address, fields).text
    assert 'value="unique" checked' in form
    assert "wanted_scoring" not in form


def test_the_form_never_shows_untimed_beside_a_time(party):
    def form(**fields):
        return party.host.get(f"{party.address}plan/", {"game": "hunt", "mode": "untimed"} | fields)

    assert "Untimed" not in form(scoring="race", seconds="30").text
    assert 'value="classic" selected' in form(scoring="team", seconds="30").text
    no_clock = form(scoring="team").text
    assert 'value="untimed" selected' in no_clock
    assert 'value="0" selected' in no_clock

    party.room.save_change(choices={"game": "hunt", "mode": "untimed", "seconds": "30"})
    assert "Untimed" not in party.page().text
