"""Whatever is sent to any view or parser, the answer is never a crash."""

import json
import random
import re
import traceback
from contextlib import suppress
from copy import deepcopy
from functools import cache
from urllib.parse import quote, urlencode

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.urls import URLResolver, get_resolver
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from lexicon.decoding import decode
from lexicon.languages import ENGLISH
from lexicon.lists import _entries
from lexicon.words import Status
from lexicon.workbench.decisions import decide
from puzzles.core.parsing import MalformedRequest, parse_batch
from puzzles.core.registry import games
from puzzles.games.chute.rules import parse_columns
from puzzles.games.hive.solver import read_hive
from puzzles.games.hunt.solver import read_tiles
from puzzles.games.wheel.solver import read_wheel
from puzzles.kit import BadBoard
from puzzles.together.duels.models import Duel
from puzzles.together.leaderboards.models import Group
from tests.classes.school import make_class, signed_in
from tests.playing import Browser

AWKWARD = [
    *[
        "",
        " ",
        "\x00",
        "a\x00b",
        "\r\n",
        "../..",
        "%",
        "*?",
        "<b>",
        "=1+1",
        "ß",
        "İ",
        "²",
        "٣",
        "😀",
    ],
    *["-1", "0", "1", "1.5", "1e999", "nan", "9" * 30, "9" * 5000, "a" * 300, "[]", "{}", "null"],
    *["0001-01-01", "9999-12-31", "0001-01", "9999-12", "2027-02-30", "//elsewhere", "http://["],
    *["on", "word", "valid", "tea", "creations", "tearslinedopamug", "0,1,2", "hint", "undo"],
]
# SQLite takes these as they are. PostgreSQL refuses a null, and what is too large for its column.
AWKWARD_ON_POSTGRESQL = ["\x00", "a\x00b", "9" * 12, "a" * 300, "0001-01-01", "9999-12-31"]
texts = st.sampled_from(AWKWARD) | st.text(st.characters(codec="utf-8"), max_size=12)
values = st.recursive(
    texts | st.integers() | st.none() | st.booleans() | st.floats() | st.just("\ud800"),
    lambda inner: st.lists(inner, max_size=4),
    max_leaves=6,
)
move_lists = st.lists(
    st.fixed_dictionaries(
        {"key": st.sampled_from("abc")},
        optional=dict.fromkeys(["kind", "word", "at"], texts | values)
        | {"trail": st.lists(st.integers(-1, 17), max_size=5) | values},
    ),
    max_size=3,
).map(json.dumps)

TRIES_A_ROUTE = 12
FORM = {"content_type": "application/x-www-form-urlencoded"}
PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")


def routes(patterns=None, prefix=""):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        route = re.sub(r"\(\?P(<\w+>)[^)]*\)|\^|\$|\\Z", r"\1", str(each.pattern))
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, prefix + route)
        else:
            yield f"/{prefix}{route}"


@cache
def field_names():
    """Every name that a template or a view of ours gives to a field."""
    naming = re.compile(
        r"""(?:name="|[?&]|(?:GET|POST)(?:\.get|\.getlist)?[(\[]")(\w+)[="]|^    (\w+) = forms\.""",
        re.M,
    )
    folders = [settings.ASSETS_DIR / name for name in ("templates", "puzzles", "lexicon")]
    files = [
        path for folder in folders for path in folder.rglob("*") if path.suffix in (".py", ".html")
    ]
    ours = {"".join(match) for path in files for match in naming.findall(path.read_text())}
    others = {"attempt", "version", "phase", "tiles", "trail", "login", "password", "username"}
    return sorted(ours | others | {"email", "password1", "password2", "next", "q", "p", "o"})


@pytest.fixture
def world(alice, admin_user):
    """Something real behind each kind of address, so that junk reaches the views' insides."""
    admin = Browser.logged_in(admin_user.username)
    tables = [alice.open(f"/{slug}/{game.daily_mode}/1/") for slug, game in games().items()]
    tables[0].start()
    tables[2].end()
    alice.open("/wheel/daily/").end()
    alice.post("/duels/new/")
    room = alice.post("/rooms/new/", {"nickname": "Alice"}).url.split("/")[2]
    authored = alice.post("/make/new/", {"words": "education", "game": "wheel"}).url.split("/")[2]
    alice.post("/groups/", {"name": "Attic"})
    change = decide(["zzyzx"], Status.VALID, by=admin_user, reason="A place")
    group, duel = Group.objects.get(), Duel.objects.get()
    pupil = make_class(alice.user).pupils.earliest("pk")
    real = {
        "class_id": [pupil.school_class_id],
        "pupil_id": [pupil.pk],
        "c": [pupil.school_class.code],
        "day": [timezone.localdate()],
        "mode": ["standard", "big"],
        "text": ["tea", "zzzz"],
        "claim": ["word", "obscure"],
        "invitation": [group.invitation],
        "group": [group.key],
        "code": [room],
        "authored": [authored],
        "duel": [duel.puzzle.key],
        "object_id": ["tea", change.pk, admin_user.pk],
    }
    browsers = [alice, alice, Browser(), Browser(), signed_in(pupil)]
    return {"browsers": browsers, "admin": admin, "tables": tables, "real": real}


def address(route, world, dice, junk):
    """Most of an address is real, or the junk would only ever meet a 404."""
    own = [table for table in world["tables"] if route.startswith(f"/{table.puzzle.slug}/")]
    table, real = dice.choice(own or world["tables"]), world["real"]
    key = real.get(route.split("/")[1].rstrip("s"), [table.puzzle.key])
    known = real | {"game": [table.puzzle.slug], "slug": [table.puzzle.slug], "key": key}
    known["series"] = known["game"]
    if route.startswith(("/make/", "/p/", "/admin/authoring/")):
        known["code"] = real["authored"]
    elif route.startswith("/c/"):
        known["code"] = real["c"]

    def value(match):
        choices = known.get(match[1], [1]) if dice.random() < 0.8 else junk
        return quote(str(dice.choice(choices)), safe="")

    return PARAMETER.sub(value, route)


def junk_fields(dice):
    """Either one junk value in every field, or different ones in some."""
    if dice.random() < 0.5:
        return dict.fromkeys(field_names(), dice.choice(AWKWARD)[:300])
    return {name: dice.choice(AWKWARD) for name in field_names() if dice.random() < 0.2}


def crash_of(send, url, fields, **options):
    cookies = deepcopy(send.__self__.cookies)
    with transaction.atomic():
        try:
            status = send(url, fields, **options).status_code
            crash = f"status {status}" if status >= 500 else None
        except Exception as error:
            crash = f"{error!r:.200} in {traceback.extract_tb(error.__traceback__)[-1]}"
        # So that a junk request that works, such as a logout, spoils nothing for the next.
        transaction.set_rollback(True)
    send.__self__.cookies = cookies
    return crash


@pytest.mark.parametrize("in_admin", [False, True], ids=["site", "admin"])
def test_no_view_crashes(world, settings, in_admin):
    settings.LIMIT_FACTOR = 1000
    crashes = {}
    for route in (each for each in routes() if each.startswith("/admin/") == in_admin):
        dice = random.Random(route)
        for number in range(TRIES_A_ROUTE):
            url = address(route, world, dice, AWKWARD)
            browser = world["admin"] if in_admin else dice.choice(world["browsers"])
            fields, headers = junk_fields(dice), dice.choice([{}, {"HX-Request": "true"}])
            upload = {"file": SimpleUploadedFile("words.xlsx", dice.randbytes(20))}
            # Hundreds of fields are slow to send with a file, so most posts have none.
            post = (urlencode(fields), FORM) if number % 4 else (fields | upload, {})
            for send, data, options in ((browser.get, fields, {}), (browser.post, *post)):
                if crash := crash_of(send, url, data, headers=headers, **options):
                    crashes[f"{send.__name__} {url:.80}"] = crash
    assert not crashes, "\n".join(f"{request}: {crash}" for request, crash in crashes.items())


@pytest.mark.skipif(connection.vendor != "postgresql", reason="About PostgreSQL alone")
def test_no_view_crashes_on_what_postgresql_refuses(world, settings):
    settings.LIMIT_FACTOR = 1000
    owner, *_, guest, pupil = world["browsers"]
    crashes = {}
    for route in routes():
        dice = random.Random(route)
        first, *others = [world["admin"]] if route.startswith("/admin/") else [owner, guest, pupil]
        tries = [(first, ["a\x00b"]), *((each, AWKWARD_ON_POSTGRESQL) for each in [first, *others])]
        for browser, junk in tries:
            url = address(route, world, dice, junk)
            fields = {name: dice.choice(junk) for name in field_names()}
            headers = dice.choice([{}, {"HX-Request": "true"}])
            for send, data, options in (
                (browser.get, fields, {}),
                (browser.post, urlencode(fields), FORM),
            ):
                if crash := crash_of(send, url, data, headers=headers, **options):
                    crashes[f"{send.__name__} {url:.80}"] = crash
    assert not crashes, "\n".join(f"{request}: {crash}" for request, crash in crashes.items())


@pytest.mark.parametrize("slug", games())
def test_no_move_crashes(alice, slug):
    table = alice.open(f"/{slug}/{games()[slug].daily_mode}/1/")
    table.start()

    @given(move_lists | texts)
    def send_junk(moves):
        assert table.send(moves=moves).status_code in (200, 400)

    send_junk()


@pytest.mark.parametrize("name", ["zone", "guest", "theme", "csrftoken", "sessionid", "messages"])
def test_no_cookie_crashes(guest, name):
    for value in AWKWARD:
        cookie = f"{name}={quote(value)}"
        assert guest.get("/", headers={"Cookie": cookie}).status_code == 200


@pytest.mark.parametrize("parse", [read_tiles, read_wheel, read_hive, parse_columns])
@given(texts | st.text("abcdefgÉ ,1", max_size=40))
def test_a_board_is_read_or_refused(parse, text):
    with suppress(BadBoard):
        assert ENGLISH.is_word("".join(parse(text)) or "a")


@given(
    st.dictionaries(
        st.sampled_from(["moves", "key", "word", "trail", "attempt"]), texts | move_lists
    )
)
def test_a_batch_is_read_or_refused(form):
    with suppress(MalformedRequest):
        assert all(move.key for move in parse_batch(form).moves)


@given(st.binary() | texts.map(str.encode))
def test_any_bytes_are_a_word_list(data):
    lines = decode(data).splitlines()
    assert all(ENGLISH.is_word(word) for word, *_ in _entries(lines, ENGLISH))
