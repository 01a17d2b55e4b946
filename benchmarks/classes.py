"""Times a class's pages at the end of its year, alone on the site and then among ten such classes.

It runs in process on a scratch SQLite database. Each week has Spell it as practice and as a test,
Scrambles and Hunts. No pupil does their own practice, so missed words pile up all year.
"""

import gc
import json
import random
import time
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from functools import partial
from statistics import median

from django.conf import settings
from django.contrib.auth.models import User
from django.db import connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Model
from django.test import Client
from django.urls import reverse

from benchmarks import figures
from benchmarks.pages import logged_in, report
from lexicon.live import current_lexicon
from puzzles.accounts.models import Player
from puzzles.core.models import Move, Puzzle, Round
from puzzles.teaching.assignments.assigning import WEEK, assign_words
from puzzles.teaching.assignments.boards import make_puzzle
from puzzles.teaching.assignments.models import Activity, Assignment, SpellingList, Word
from puzzles.teaching.classes.models import Pupil, SchoolClass
from puzzles.teaching.classes.roster import create_class
from puzzles.teaching.spelling.models import Try

PUPILS, WEEKS, WORDS, CLASSES = 35, 40, 20, 10
TARGET_MS = 200
RATIO_RUNS = 7
# The share of first tries that the best speller misses, and the worst.
MISS_RATES = (0.02, 0.35)

CLASS_TABLES: list[type[Model]] = [
    *(SchoolClass, Player, Pupil, SpellingList, Word, Assignment),
    *(Puzzle, Activity, Try, Round, Move),
]
# Each copy of the class has its keys this far above the last one's.
KEY_STEP = 1_000_000

Pages = dict[str, tuple[Client, str]]


def main() -> None:
    pages = prepare()
    # As the server does.
    gc.collect()
    gc.freeze()
    print(
        f"A class of {PUPILS} with {WEEKS} lists of {WORDS} words, {Try.objects.count():,} tries"
        f" ({Try.objects.filter(correct=False).count():,} wrong)"
        f" and {Round.objects.count():,} rounds"
    )
    for name, (client, url) in pages.items():
        report(name, partial(client.get, url), target=TARGET_MS)
    teacher, class_page = pages["the class"]
    for name, path in (("every assignment", "all-progress"), ("all its work", "work")):
        download = partial(teacher.get, f"{class_page}download/{path}/?csv")
        report(f"downloading {name}", download, runs=1, target=None)

    print_all = partial(teacher.get, f"{class_page}parents/")
    report("printing every pupil's page", print_all, runs=1, target=None)

    alone = _copy_database("alone")
    copy_class(CLASSES - 1)
    ratio = _time_ratio(pages, _copy_database("among-others"), alone)
    figures.under(f"All its pages among {CLASSES} classes, to alone", ratio, 1.2, "×")


def prepare() -> Pages:
    user, dice = User.objects.create_user("benchmark"), random.Random(1)
    teacher, tablet = logged_in(user), Client(SERVER_NAME="localhost")
    own = create_class(user, "Year 4", "UTC", [f"Pupil {number}" for number in range(PUPILS)])
    pupils = list(own.pupils.order_by("pk"))
    with transaction.atomic():
        weeks = list(_assign_year(own, dice))
        Try.objects.bulk_create(each for week in weeks for each in _tries(week, pupils, dice))
    _play_puzzles(weeks, pupils, tablet)
    _sign_in(tablet, weakest := pupils[-1])

    def of_class(name: str, query: str = "") -> tuple[Client, str]:
        return teacher, reverse(name, args=[own.pk]) + query

    return {
        "the class": of_class("class"),
        "its pupils": of_class("class-pupils"),
        "its lists": of_class("spelling-lists"),
        "an assignment": (teacher, weeks[-1].get_absolute_url()),
        "who has done it": of_class("report-progress"),
        "missed words, in Spell it": of_class("report-words"),
        "missed words, in the Scrambles": of_class("report-words", "?show=scramble"),
        "missed words, in the Hunts": of_class("report-words", "?show=hunt"),
        "practise next": of_class("report-practice"),
        "the weakest pupil's page": (teacher, weakest.get_absolute_url()),
        "that pupil's home": (tablet, reverse("pupil-home")),
        "their own practice": (tablet, reverse("own-practice")),
    }


def _assign_year(school_class: SchoolClass, dice: random.Random) -> Iterator[Assignment]:
    """Up to this week."""
    lexicon = current_lexicon().for_family
    usable = [word for word in lexicon.familiar if 5 <= len(word) <= 8 and lexicon.is_askable(word)]
    words = dice.sample(usable, WEEKS * WORDS)
    for week in range(WEEKS):
        opens_on = school_class.today - timedelta(4) - WEEK * (WEEKS - 1 - week)
        yield assign_words(
            school_class,
            f"Week {week + 1}",
            {word: f"This sentence has {word} in it." for word in words[week::WEEKS]},
            opens_on=opens_on,
            due_on=opens_on + WEEK,
            activities=["practice", "test", "scramble", "hunt"],
        )


def _tries(assignment: Assignment, pupils: list[Pupil], dice: random.Random) -> Iterator[Try]:
    sentences, (best, worst) = assignment.spelling_list.sentences, MISS_RATES
    for activity in assignment.activities.filter(game=""):
        is_test = activity.type == Activity.Type.TEST
        day = assignment.opens_on + timedelta(3 * is_test)
        when = {"made_on": day, "made_at": _morning_of(day)}
        for place, pupil in enumerate(pupils):
            for word, sentence in sentences.items():
                typed = [word]
                if dice.random() < best + (worst - best) * place / len(pupils):
                    slip = dice.randrange(len(word))
                    typed = [word[:slip] + word[slip + 1 :], *([] if is_test else typed)]
                for number, text in enumerate(typed, 1):
                    yield Try(
                        **{"pupil": pupil, "activity": activity, "type": activity.type},
                        **{"word": word, "sentence": sentence, "typed": text, "number": number},
                        correct=text == word,
                        key=f"{dice.getrandbits(64):x}",
                        **when,
                    )


def _play_puzzles(weeks: list[Assignment], pupils: list[Pupil], tablet: Client) -> None:
    """Two pupils play this week's, and the rest get their moves. Earlier weeks get only scores."""
    for activity in weeks[-1].activities.exclude(game=""):
        make_puzzle(activity)
    puzzles = Puzzle.objects.filter(activity__assignment=weeks[-1])
    for pupil, left in ((pupils[0], 0), (pupils[1], 1)):
        _sign_in(tablet, pupil)
        for puzzle in puzzles:
            _play(tablet, puzzle, puzzle.own_words[left:])

    with transaction.atomic():
        for pupil, others in ((pupils[0], pupils[2::2]), (pupils[1], pupils[3::2])):
            for round_ in Round.objects.filter(player=pupil.player):
                moves = list(round_.moves.values())
                for copy in _copy_round(round_, others):
                    Move.objects.bulk_create(
                        Move(**move | {"id": None, "round_id": copy.pk}) for move in moves
                    )
        by_game = {each.puzzle.slug: each for each in pupils[0].player.rounds.all()}
        for activity in Activity.objects.filter(assignment__in=weeks[:-1]).exclude(game=""):
            round_ = by_game[activity.game]
            activity.puzzle = round_.puzzle.copy_as(round_.puzzle.kind)
            activity.puzzle.save()
            activity.save()
            closes_at = _morning_of(activity.assignment.opens_on)
            summary = {"word_count": len(activity.words), "closes_at": closes_at}
            _copy_round(round_, pupils, puzzle_id=activity.puzzle.pk, **summary)


def _sign_in(tablet: Client, pupil: Pupil) -> None:
    address = reverse("pupil-pictures", args=[pupil.school_class.spaced_code, pupil.pk])
    assert tablet.post(address, {"pictures": pupil.picture_code}).status_code == 302


def _play(tablet: Client, puzzle: Puzzle, words: list[str]) -> None:
    address = puzzle.get_absolute_url()
    owner = tablet.get(address).text.partition('name="owner" value="')[2].partition('"')[0]
    moves = json.dumps([{"key": word, "word": word} for word in words])
    form = {"owner": owner, "attempt": 1, "phase": "playing", "moves": moves}
    tablet.post(f"{address}moves/", form, headers={"HX-Request": "true"})
    assert puzzle.rounds.latest("pk").word_count == len(words)


def _copy_round(round_: Round, pupils: list[Pupil], **changes: object) -> list[Round]:
    fields = dict(Round.objects.values().get(pk=round_.pk)) | changes
    return Round.objects.bulk_create(
        Round(**fields | {"id": None, "player_id": pupil.player_id}) for pupil in pupils
    )


def _morning_of(day: date) -> datetime:
    return datetime(day.year, day.month, day.day, 9, tzinfo=UTC)


@transaction.atomic
def copy_class(times: int) -> None:
    """With its pupils and all their work. In SQL, since the ORM would take minutes."""
    with connection.cursor() as cursor:
        for model in CLASS_TABLES:
            table, fields = model._meta.db_table, model._meta.concrete_fields
            columns = ", ".join(f'"{field.column}"' for field in fields)
            only = "AND is_pupil" if model is Player else ""
            for step in range(KEY_STEP, KEY_STEP * (times + 1), KEY_STEP):
                values = ", ".join(
                    f'"{field.column}" + {step}'
                    if field.primary_key or field.is_relation
                    else "lower(hex(randomblob(16)))"
                    if field.unique
                    else f'"{field.column}"'
                    for field in fields
                )
                cursor.execute(
                    f"INSERT INTO {table} ({columns})"
                    f" SELECT {values} FROM {table} WHERE id < {KEY_STEP} {only}"
                )


def _copy_database(name: str) -> BaseDatabaseWrapper:
    """A connection to a copy of the database as it is now."""
    copy = connection.copy()
    copy.settings_dict["NAME"] = file = settings.DATA_DIR / f"{name}.sqlite3"
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(file)])
    return copy


def _time_ratio(pages: Pages, first: BaseDatabaseWrapper, second: BaseDatabaseWrapper) -> float:
    """The two take turns at each page, so that a change in the machine's speed affects both."""

    def time_of(database: BaseDatabaseWrapper, client: Client, url: str) -> float:
        connections["default"] = database
        began = time.perf_counter()
        assert client.get(url).status_code == 200
        return time.perf_counter() - began

    def one_ratio() -> float:
        pairs = [(time_of(first, *page), time_of(second, *page)) for page in pages.values()]
        return sum(pair[0] for pair in pairs) / sum(pair[1] for pair in pairs)

    return median(one_ratio() for _ in range(RATIO_RUNS))


if __name__ == "__main__":
    main()
