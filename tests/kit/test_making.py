"""What every game's maker promises."""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from lexicon.index import Lexicon
from lexicon.languages import SPANISH
from lexicon.overlay import with_own_words
from lexicon.words import Status
from puzzles.core.models import Puzzle
from puzzles.core.registry import games
from puzzles.kit import CannotMake, MoveRequest, split_words
from tests.games import winning_moves

MAKERS = [slug for slug, game in games().items() if game.maker]
# The name has nine letters, and seven different ones, so it makes a board of any game.
WORDS = ["Bernadine", "BRAIN", "drain", "bread"]
PLAYED = ("bernadine", "brain", "drain", "bread")


@pytest.fixture(params=MAKERS)
def game(request):
    return games()[request.param]


def play_out(game, board, lexicon):
    plays = []
    for move in winning_moves(game, board, lexicon):
        plays.append(game.judge(board, plays, MoveRequest(**move), lexicon))
    return game.result(board, plays, lexicon)


def make_command(game, *arguments):
    printed = StringIO()
    call_command(game.slug, *arguments, stdout=printed)
    return printed.getvalue()


def test_a_made_board_survives_storage_and_is_won_with_the_authors_words(game, shipped):
    made = game.maker.make(WORDS, shipped)
    assert (made.theme, made.left_out) == (PLAYED, ())
    assert made.mode in game.modes
    board = game.load(json.loads(json.dumps(game.dump(made.board))))
    assert board == made.board
    lexicon = with_own_words(shipped, made.theme)
    assert {a.word for a in game.answers(board, lexicon) if a.familiar} >= set(PLAYED)
    result = play_out(game, board, lexicon)
    assert result.won
    assert "bernadine" in [play.word for play in result.words]
    assert not shipped.accepts("bernadine")


def test_the_same_attempt_makes_the_same_board_and_another_a_new_one(game, shipped):
    first, again, other = (game.maker.make(WORDS, shipped, attempt) for attempt in (0, 0, 1))
    assert first == again
    assert first.board != other.board


def test_no_word_is_dropped_in_silence(game, shipped):
    blocked = next(word for word in shipped.words(Status.BLOCKED) if 4 <= len(word) <= 8)
    unfit = ["a", "r&b", "r2d2", "日本語", "abcdefg" * 4, "aaaaaaaaa", blocked]
    many = [word for word in shipped.familiar if len(word) == 4][::40][:25]
    made = game.maker.make([*WORDS, "brain", *unfit, *many], shipped)
    reasons = dict(made.left_out)
    assert sorted([*made.theme, *reasons]) == sorted({*PLAYED, *unfit, *many})
    assert len({reasons[word] for word in unfit}) == len(unfit)
    assert "not allowed" in reasons[blocked]
    fingerprint = game.fingerprint(made.board)
    assert len(fingerprint) <= Puzzle._meta.get_field("fingerprint").max_length


def test_words_that_make_nothing_are_refused_with_reasons(game, shipped):
    with pytest.raises(CannotMake) as refusal:
        game.maker.make(["ab"], shipped)
    assert str(refusal.value) == game.maker.guidance
    assert [word for word, _ in refusal.value.left_out] == ["ab"]
    with pytest.raises(CannotMake, match="no more than 100"):
        game.maker.make(["word"] * 101, shipped)


def test_each_choice_makes_its_own_board_and_spare_words_can_be_unticked(game, shipped):
    for choice in game.maker.make(WORDS, shipped).choices[:2]:
        made = game.maker.make(WORDS, shipped, choice=choice.key)
        lexicon = with_own_words(shipped, made.theme)
        assert made.choice == choice.key
        if choice.pool:
            assert sorted(game.counted_words(made.board, lexicon)) == list(choice.pool)
        bare = game.maker.without(made.board, made.spare, lexicon)
        assert {a.word for a in game.answers(bare, lexicon) if a.familiar} == set(made.theme)
        goal = game.result(bare, [], lexicon).goal.needs
        assert goal <= game.result(made.board, [], lexicon).goal.needs
        assert goal <= sum(map(game.points, made.theme))
        assert game.judge(bare, [], MoveRequest(word=made.spare[0]), lexicon).points


def test_words_are_read_in_the_lexicons_language(game):
    lexicon = Lexicon.of(SPANISH, familiar=["año", "casa", "perro", "camino", "montaña"])
    made = game.maker.make(["Compañías", "CAÑONERO"], lexicon)
    assert made.theme
    assert all("ñ" in word and SPANISH.is_word(word) for word in made.theme)


def test_the_command_prints_what_deal_does_and_what_was_left_out(game, db):
    dealt = json.loads(make_command(game, "deal", "--number", "1", "--json"))
    made = json.loads(make_command(game, "make", "Bernadine,brain", "x", "--json"))
    assert made.keys() >= dealt.keys()
    assert made["theme"] == ["bernadine", "brain"]
    assert [each["word"] for each in made["left_out"]] == ["x"]
    assert "Left out x: It is too short" in make_command(game, "make", "Bernadine", "x")
    with pytest.raises(CommandError, match="Left out x"):
        make_command(game, "make", "x")
    assert not Puzzle.objects.exists()


@pytest.mark.parametrize(
    ("pasted", "words"),
    [
        ("1. Cat\r\n2) dog;\tFISH, •hen/owl", ["Cat", "dog", "FISH", "hen", "owl"]),
        ("“don’t” ice-cream - café", ["don’t", "ice-cream", "café"]),
        ("cat-dog-fish", ["cat", "dog", "fish"]),
        ("cafe\u0301s|h2o", ["cafe\u0301s", "h2o"]),
        ("a) cat (b) dog iii) hen", ["cat", "dog", "hen"]),
        ("A. cat\n  ii. dog\nIII.\then\nI.", ["cat", "dog", "hen", "I"]),
        ("1-cat 2.- dog 3º hen,7)owl ④ fox", ["cat", "dog", "hen", "owl", "fox"]),
        ("1\tcat\t11\then\n2\tdog\t12\towl", ["cat", "hen", "dog", "owl"]),
        ("cat, 42, dog, 1066.", ["cat", "42", "dog", "1066"]),
        ("don\xb4t can‘t x\u2011ray", ["don’t", "can’t", "x-ray"]),
        ("ap\u200bple ta\xadble", ["apple", "table"]),
    ],
)
def test_pasted_text_is_split_at_any_separator(pasted, words):
    assert split_words(pasted) == words


def test_the_command_reads_a_list_as_the_page_does(db):
    game = games()["scramble"]
    text = "Week 12 Spelling List\nName: ____\n1. island - land in water\n2. polar bear"
    made = json.loads(make_command(game, "make", text, "--json"))
    assert (made["title"], made["theme"]) == ("Week 12 Spelling List", ["island", "polarbear"])
    assert made["entries"][0] == {"written": "island", "played": "island", "clue": "land in water"}
    assert "Ignored a name or a date: Name: ____" in make_command(game, "make", text)
    assert "Read New Zealand as newzealand" in make_command(game, "make", "New Zealand", "don't")
    apart = make_command(game, "make", "polar bear", "seal", "--reading", "words", "--json")
    assert json.loads(apart)["theme"] == ["polar", "bear", "seal"]


def test_own_words_leave_the_lexicon_beneath_and_its_blocked_words_alone():
    base = Lexicon.of(familiar=["tea"], blocked=["bad"], removed=["tae"])
    lexicon = with_own_words(with_own_words(base, ["zoe", "bad"]), ["tae", "tea"])
    assert [lexicon.is_askable(w) for w in ("zoe", "tae", "tea", "bad")] == [True] * 3 + [False]
    assert not lexicon.is_rare("zoe")
    assert "z" in lexicon.graph
    assert "z" not in base.graph
    assert not base.accepts("tae")
