"""Whatever is sent to any view or parser, the answer is never a crash."""

import json
import re
from contextlib import suppress
from copy import deepcopy
from functools import cache
from urllib.parse import quote

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.urls import URLResolver, get_resolver
from django.utils import timezone
from hypothesis import HealthCheck, given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from lexicon.decisions import decide
from lexicon.decoding import decode
from lexicon.lists import parse_list
from lexicon.words import Status, is_word
from puzzles.chute.rules import parse_columns
from puzzles.core.parsing import Malformed, parse_batch
from puzzles.core.refusals import BadBoard
from puzzles.core.registry import games
from puzzles.duels.models import Duel
from puzzles.hive.solver import read_hive
from puzzles.hunt.solver import read_grid
from puzzles.leaderboards.models import Group
from puzzles.wheel.solver import read_wheel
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
    alice.post("/groups/", {"name": "Attic"})
    change = decide(["zzyzx"], Status.VALID, by=admin_user, reason="A place")
    group, duel = Group.objects.get(), Duel.objects.get()
    real = {
        "day": [timezone.localdate()],
        "mode": ["standard", "big"],
        "text": ["tea", "zzzz"],
        "claim": ["word", "obscure"],
        "invitation": [group.invitation],
        "group": [group.key],
        "duel": [duel.puzzle.key],
        "object_id": ["tea", change.pk, admin_user.pk],
    }
    return {"browsers": [alice, Browser()], "admin": admin, "tables": tables, "real": real}


def fill_in(route, table, real, data):
    section = route.split("/")[1]
    key = real.get(section.rstrip("s"), [table.puzzle.key])
    known = real | {"game": [table.puzzle.slug], "slug": [table.puzzle.slug], "key": key}

    def value(match):
        fitting = st.sampled_from(known.get(match[1], [1]))
        return quote(str(data.draw(st.one_of(fitting, fitting, fitting, texts))), safe="")

    return PARAMETER.sub(value, route)


def sections():
    grouped = {}
    for route in routes():
        grouped.setdefault(
            "/".join(route.split("/")[1 : 3 if "admin/" in route else 2]), []
        ).append(route)
    return grouped


@pytest.mark.parametrize("section", sections())
def test_no_view_crashes(world, settings, section):
    settings.LIMIT_FACTOR = 1000

    for route in sections()[section]:

        @hypothesis_settings(max_examples=12, suppress_health_check=list(HealthCheck))
        @given(st.data())
        def send_junk(data, route=route):
            own = [t for t in world["tables"] if route.startswith(f"/{t.puzzle.slug}/")]
            table = data.draw(st.sampled_from(own or world["tables"]))
            url = fill_in(route, table, world["real"], data)
            common = data.draw(texts)
            fields = dict.fromkeys(field_names() if data.draw(st.booleans()) else (), common)
            fields |= data.draw(st.dictionaries(st.sampled_from(field_names()), texts, max_size=4))
            browser = (
                world["admin"]
                if "admin/" in route
                else data.draw(st.sampled_from(world["browsers"]))
            )
            headers = {"HX-Request": "true"} if data.draw(st.booleans()) else {}
            upload = SimpleUploadedFile("words.xlsx", data.draw(st.binary(max_size=20)))
            cookies = deepcopy(browser.cookies)
            with transaction.atomic():
                assert browser.get(url, fields, headers=headers).status_code < 500
                assert (
                    browser.post(url, fields | {"file": upload}, headers=headers).status_code < 500
                )
                transaction.set_rollback(True)
            browser.cookies = cookies

        send_junk()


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


@pytest.mark.parametrize("parse", [read_grid, read_wheel, read_hive, parse_columns])
@given(texts | st.text("abcdefgÉ ,1", max_size=40))
def test_a_board_is_read_or_refused(parse, text):
    with suppress(BadBoard):
        assert is_word("".join(parse(text)) or "a")


@given(
    st.dictionaries(
        st.sampled_from(["moves", "key", "word", "trail", "attempt"]), texts | move_lists
    )
)
def test_a_batch_is_read_or_refused(form):
    with suppress(Malformed):
        assert all(move.key for move in parse_batch(form).moves)


@given(st.binary() | texts.map(str.encode))
def test_any_bytes_are_a_word_list(data):
    assert all(is_word(word) for word, _ in parse_list(decode(data)))
