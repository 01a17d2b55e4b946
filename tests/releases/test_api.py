"""A program written against any release's docs must work with this one, or be told how to."""

import json
from pkgutil import resolve_name

import pytest

from lexicon.words import FAMILY
from tests.releases import deals, kept, surface
from tests.support.harness import ROOT
from tests.support.lines import readable

RELEASES = sorted(path.parent for path in kept.FOLDER.glob(f"*/{kept.API}"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def api(release):
    return json.loads((release / kept.API).read_text())


def split(parameters):
    """The names that can be given by position, and all the parameters."""
    every = [each for each in parameters.split(", ") if each not in {"", "*", "/"}]
    before_star = parameters.partition("*")[0].split(", ")
    return [each.rstrip("=") for each in before_star if each not in {"", "/"}], every


def takes_the_same_calls(old, new):
    (old_order, old_all), (new_order, new_all) = split(old), split(new)
    still_there = all(each in new_all or f"{each}=" in new_all for each in old_all)
    required = [each for each in new_all if "=" not in each and "*" not in each]
    return new_order[: len(old_order)] == old_order and still_there and {*required} <= {*old_all}


@pytest.mark.parametrize(
    ("old", "new", "same"),
    [
        ("a, b=", "a, b=, c=, *, d=", True),
        ("a, *, b", "a=, b=", True),
        ("a, b", "b, a", False),
        ("a, b=", "a, b", False),
        ("a, b=", "a", False),
        ("a", "a, *, b", False),
        ("a, b", "a, *, b", False),
        ("a, **more", "a", False),
    ],
)
def test_a_change_that_would_break_a_caller_is_noticed(old, new, same):
    assert takes_the_same_calls(old, new) is same


def test_the_first_release_is_pinned():
    assert kept.FOLDER / "1.0" in RELEASES


def test_every_documented_name_is_still_there_and_takes_the_same_calls(api, release):
    listed = release / kept.REMOVED
    removed = json.loads(listed.read_text()) if listed.exists() else []
    changelog = (ROOT / "CHANGELOG.md").read_text()
    assert [name for name in removed if f"`{name}`" not in changelog] == []
    broken = []
    for name, old in api["names"].items():
        try:
            new = surface.parameters(resolve_name(name))
        except (AttributeError, ImportError):
            broken.append(f"{name} is gone")
            continue
        if old is not None and (new is None or not takes_the_same_calls(old, new)):
            broken.append(f"{name}({old}) has become ({new})")
    assert sorted(broken) == sorted(f"{name} is gone" for name in removed)


def test_every_command_takes_the_same_arguments(api):
    today = surface.commands()
    for command, old in api["commands"].items():
        new = today[command]
        assert {each.rstrip("!") for each in old} <= {each.rstrip("!") for each in new}, command
        assert {each for each in new if each.endswith("!")} <= set(old), command


def test_every_setting_is_still_read(api):
    # Definitions now ship with the site, so it has no use for WordNet's folder.
    removed = {"LETTERLOFT_WORDNET"}
    assert set(api["environment"]) - set(surface.environment_variables()) == removed


def test_every_address_is_still_served(api):
    # A game's slug names its main series, so a route for any series is also one for any game.
    served = {route.replace("<series:series>", "<game:game>") for route in surface.addresses()}
    # Only the page itself asked for this fragment, which the panel of clues has replaced.
    assert set(api["addresses"]) - served == {"/hive/play/<uuid:key>/hints/"}


def test_the_same_number_and_lists_deal_the_same_puzzle(release):
    lexicon = deals.fixed_lexicon()
    for name, old in json.loads((release / kept.DEALS).read_text()).items():
        new = deals.deal(name, lexicon)
        # Only a deal that spelled a censored word in a line has changed, and it had to.
        was_rude = any(
            lexicon.status(run) in FAMILY.censored for run in readable(name.split()[0], old)
        )
        assert ({field: new[field] for field in old} != old) == was_rude, name
