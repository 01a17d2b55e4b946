import pytest

from lexicon.index import Lexicon
from lexicon.words import Status
from puzzles.games.scramble import solver
from puzzles.games.scramble.board import Board, Scramble
from puzzles.games.scramble.game import WordScramble
from puzzles.kit import LetterUse, MoveRequest, Query, Refusal

GAME = WordScramble()
BOARD = Board(
    (
        Scramble("team", "aemt", "m"),
        Scramble("cloud", "udloc", "ou"),
        Scramble("garden", "ndrage", "na"),
        Scramble("kitchen", "hnetkic", "ti"),
        Scramble("elephant", "tnahpele", "n"),
    ),
    Scramble("mountain", "ninatoum"),
)
FIVE = [each.word for each in BOARD.words]
LEXICON = Lexicon.of(familiar=[*FIVE, "mountain"], valid=["meta", "tea"])


def hint(at):
    return MoveRequest("hint", at=at)


def show(place):
    return MoveRequest("show", at=f"{place}:0")


def play(*moves, lexicon=LEXICON):
    plays = []
    for move in moves:
        request = MoveRequest(word=move) if isinstance(move, str) else move
        if made := GAME.judge(BOARD, plays, request, lexicon):
            plays.append(made)
    return plays


def result(*moves, lexicon=LEXICON):
    return GAME.result(BOARD, play(*moves, lexicon=lexicon), lexicon)


def test_a_perfect_round_in_any_order():
    done = result(*reversed(FIVE), "mountain")
    assert (done.score, done.rank, done.won, done.finished) == (46, "Perfect", True, True)
    assert [target.needs for target in done.targets] == [15, 24, 32, 46]


def test_the_five_words_alone_do_not_win():
    five = result(*FIVE)
    assert (five.score, five.won, five.finished) == (30, False, False)


def test_an_anagram_solves_a_scramble_and_its_dealt_word_is_not_missed():
    plays = play("meta")
    assert plays[0].points == 4
    missed = GAME.missed(BOARD, plays, GAME.answers(BOARD, LEXICON))
    assert {answer.word for answer in missed} == {*FIVE[1:], "mountain"}


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        (["tea"], "tiles_left_over"),
        (["mtea"], "not_a_word"),
        (["zeal"], "not_on_board"),
        (["teams"], "not_on_board"),
        (["teem"], "wrong_tiles"),
        (["team", "team"], "already_found"),
        (["team", "meta"], "already_solved"),
        ([show(0), "team"], "already_solved"),
        (["mountain"], "wrong_tiles"),
        (["nmountai"], "wrong_tiles"),
        ([hint("5:0")], "stale_position"),
        ([show(5)], "stale_position"),
        ([hint("")], "stale_position"),
        ([hint("0:1")], "stale_position"),
        ([hint(f"1:{n}") for n in range(5)], "no_hint_left"),
        ([MoveRequest("undo")], "unknown_move"),
    ],
)
def test_refusals(moves, code):
    with pytest.raises(Refusal) as refused:
        play(*moves)
    assert refused.value.reason.code == code


def test_a_hint_asked_for_twice_is_bought_once_and_its_word_pays():
    plays = play(hint("2:0"), hint("2:0"), hint("2:1"), "cloud", "garden", hint("2:2"))
    assert [each.points for each in plays] == [0, 0, 5, 4]
    assert GAME.details(BOARD, plays[:2], LEXICON).current_row.placed == "ga"


def test_a_shown_word_scores_nothing_and_hands_on_its_letters():
    plays = play(hint("1:0"), show(1), show(1))
    final = GAME.details(BOARD, plays, LEXICON).rows[-1]
    assert "".join(cell.letter or "." for cell in final.cells) == ".....ou."
    assert result(*map(show, range(5)), "mountain").score == 16
    assert result(*map(show, range(6))).finished


def test_another_word_of_its_tiles_stands_in_for_a_withdrawn_one():
    lexicon = LEXICON.with_decisions({"team": Status.BLOCKED})
    assert GAME.details(BOARD, play(show(0), lexicon=lexicon), lexicon).rows[0].word == "meta"
    assert result("meta", *FIVE[1:], "mountain", lexicon=lexicon).score == 46


@pytest.mark.parametrize(
    "status", [Status.BLOCKED, Status.QUIET, Status.SENSITIVE, Status.REMOVED, None]
)
@pytest.mark.parametrize("gone", ["cloud", "mountain"])
def test_a_round_can_be_won_without_a_withdrawn_word(gone, status):
    lexicon = LEXICON.with_decisions({gone: status})
    done = result(*(word for word in [*FIVE, "mountain"] if word != gone), lexicon=lexicon)
    assert (done.rank, done.won, done.finished) == ("Perfect", True, True)
    assert gone not in [answer.word for answer in GAME.answers(BOARD, lexicon)]


def test_the_solver_lists_familiar_anagrams_first():
    assert [answer.word for answer in solver.solve("aemt", LEXICON)] == ["team", "meta"]


@pytest.mark.parametrize(
    ("letters", "use", "spoils"),
    [
        ("mate", LetterUse.ALL_AT_ONCE, True),
        ("mountain", LetterUse.ALL_AT_ONCE, True),
        ("mates", LetterUse.ALL_AT_ONCE, False),
        ("mountains", LetterUse.AT_MOST_ONCE, True),
        ("gardenias", LetterUse.AT_MOST_ONCE, True),
        ("aemtzzqxj", LetterUse.AT_MOST_ONCE, True),
        ("steamship", LetterUse.AT_MOST_ONCE, False),
        ("mountai", LetterUse.ANY_NUMBER_OF_TIMES, True),
        ("aemtxzq", LetterUse.ANY_NUMBER_OF_TIMES, True),
        ("tampers", LetterUse.ANY_NUMBER_OF_TIMES, False),
        ("aexmtxxxx", LetterUse.ALONG_TRAILS, True),
        ("teamsirnolpdgech", LetterUse.ALONG_TRAILS, False),
    ],
)
def test_which_queries_give_it_away(letters, use, spoils):
    assert GAME.is_spoiled_by(GAME.fingerprint(BOARD), Query(letters, use)) == spoils


@pytest.mark.parametrize("at", ["1:2", "0:0", ""])
def test_the_rest_of_a_hinted_word_is_enough(at):
    made = play(hint("1:0"), hint("1:1"), MoveRequest(word="oud", at=at))[-1]
    assert (made.word, made.points) == ("cloud", 3)
    with pytest.raises(Refusal):
        play(hint("1:0"), MoveRequest(word="oud", at=at))


@pytest.mark.parametrize(("at", "meant"), [("0:1", "plate"), ("1:0", "late"), ("", "late")])
def test_the_word_in_hand_decides_when_one_words_rest_is_another(at, meant):
    board = Board((Scramble("plate", "tlpae", "p"), Scramble("late", "etla", "l")), None)
    lexicon = Lexicon.of(familiar=["plate", "late"])
    plays = [GAME.judge(board, [], hint("0:0"), lexicon)]
    assert GAME.judge(board, plays, MoveRequest(word="late", at=at), lexicon).word == meant


def test_an_authors_board_takes_an_anagram_only_if_her_word_is_withdrawn():
    board, move = GAME.as_authored(BOARD), MoveRequest(word="meta")
    with pytest.raises(Refusal, match="Good word"):
        GAME.judge(board, [], move, LEXICON)
    withdrawn = Lexicon.of(familiar=[*FIVE[1:], "mountain", "mate", "meta"])
    assert GAME.judge(board, [], move, withdrawn).points == 4
