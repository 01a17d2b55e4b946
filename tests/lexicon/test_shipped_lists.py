import re
import subprocess
import sys
import tomllib
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path

import pytest

from lexicon.lists import parse_list

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "wordlists"
SCRIPT = ROOT / "scripts" / "build-wordlists"
NAMES = ("validation", "familiar", "quiet", "blocked")


@pytest.fixture(scope="module")
def lists():
    return {name: dict(parse_list((FOLDER / f"{name}.txt").read_text())) for name in NAMES}


@pytest.fixture
def script():
    spec = spec_from_loader("build_wordlists", SourceFileLoader("build_wordlists", str(SCRIPT)))
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def words(text):
    return set(text.split())


@pytest.mark.parametrize("name", NAMES)
def test_every_line_is_a_word_in_order_and_the_readme_counts_them(lists, name):
    lines = (FOLDER / f"{name}.txt").read_text().splitlines()
    assert [line.split()[0] for line in lines] == sorted(lists[name])
    assert f"| `{name}.txt` | {len(lines):,} |" in (FOLDER / "README.md").read_text()


def test_the_lists_agree_with_each_other(lists):
    validation, familiar, quiet, blocked = (lists[name].keys() for name in NAMES)
    assert familiar <= validation
    assert quiet <= validation
    assert familiar.isdisjoint(quiet)
    assert validation.isdisjoint(blocked)


def test_the_lists_agree_with_their_sources(lists, script):
    validation, familiar, quiet, blocked = (lists[name].keys() for name in NAMES)
    assert script.read_source("additions.txt") <= validation
    assert script.read_source("everyday.txt") <= familiar
    assert script.read_source("unfamiliar.txt") <= validation - familiar
    assert script.read_source("not-words.txt").isdisjoint(validation)
    assert script.read_plain_words("quiet.txt") <= quiet
    assert script.read_plain_words("blocked.txt") <= blocked


def test_no_plural_of_a_blocked_word_can_be_shown(lists):
    shown = lists["validation"].keys() - lists["quiet"].keys()
    assert shown.isdisjoint(f"{word}s" for word in lists["blocked"])


def test_no_plural_of_a_quiet_word_is_asked_for(lists):
    plurals = {f"{word}s" for word in lists["quiet"] if not word.endswith("s")}
    assert plurals.isdisjoint(lists["familiar"])


def test_offensive_words_are_matched_whole(lists):
    innocent = words("assess cocktail class grape spicy title raccoon therapist analyst button")
    assert innocent <= lists["familiar"].keys()


def test_everyday_words_are_familiar(lists):
    modern = words("meme ramen spam email emails app apps selfie blog wifi emoji podcast laptop")
    inflected = words("hurries napped dices pizzas texted")
    assert modern | inflected <= lists["familiar"].keys()


def test_words_frequent_for_another_reason_are_only_accepted(lists):
    assert words("bani maria peter hoc") <= lists["validation"].keys() - lists["familiar"].keys()


def test_every_dialect_is_accepted(lists):
    assert words("color colour realize realise cafe") <= lists["validation"].keys()


def test_names_numerals_and_abbreviations_are_not_accepted(lists):
    assert words("london james canada iii xiv etc mph kb dont").isdisjoint(lists["validation"])


def test_words_carry_their_frequency(lists):
    assert all(1 <= zipf <= 8 for zipf in lists["familiar"].values())
    assert lists["validation"]["the"] > lists["validation"]["cat"] > lists["validation"]["bani"] > 0


def test_the_dealers_have_enough_to_draw_on(lists):
    familiar = lists["familiar"]
    wheels = [word for word in familiar if len(word) == 9 and len(set(word)) >= 7]
    hives = {frozenset(word) for word in familiar if len(set(word)) == 7 and "s" not in word}
    assert 27_000 <= len(familiar) <= 30_000
    assert len(wheels) >= 1_500
    assert len(hives) >= 1_800


class TestBuildScript:
    @pytest.fixture
    def build(self, script, tmp_path):
        """Builds from a tiny SCOWL and the given sources, and returns the text of each list."""
        script.WORDLISTS = tmp_path
        for name, text in {
            "english-words.35": "cat\ncafé\ncat's\ncats\nweed\nweeds\nweeded\ntweed\n",
            "english-words.50": "laptop\nsmith\n",
            "british-words.35": "colour\n",
            "english-words.95": "zzzz\n",
            "english-upper.50": "Smith\n",
            "english-abbreviations.35": "etc\n",
        }.items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        zipf = {"cat": 4.8, "cats": 2.1, "laptop": 4.0, "smith": 4.9, "colour": 4.5, "weed": 4.0}

        def build(**sources):
            (tmp_path / "sources").mkdir()
            for path in (FOLDER / "sources").iterdir():
                (tmp_path / "sources" / path.name).write_text(sources.get(path.stem, ""))
            return script.build(script.read_scowl(tmp_path), zipf)

        return build

    def test_sizes_dialects_and_frequencies_sort_the_words(self, build):
        built = build()
        assert built["familiar.txt"] == "cat 4.80\ncats 2.10\nlaptop 4.00\nweed 4.00\n"
        assert dict(parse_list(built["validation.txt"])).keys() == words(
            "cafe cat cats colour laptop smith tweed weed weeded weeds"
        )

    def test_a_moderated_word_brings_its_plural_and_patterns_can_spare_a_word(self, build):
        built = build(blocked="cat # and its plural", quiet="*weed* !tweed")
        assert built["blocked.txt"] == "cat\ncats\n"
        assert built["quiet.txt"] == "weed\nweeded\nweeds\n"
        assert built["familiar.txt"] == "laptop 4.00\n"

    @pytest.mark.parametrize("entry", ["lpatop", "Laptop"])
    def test_a_slip_in_a_source_is_named(self, script, build, entry):
        with pytest.raises(script.BuildError, match=f"everyday.txt.*{entry}"):
            build(everyday=entry)

    def test_check_names_what_differs_and_writes_nothing(self, script, build, tmp_path):
        built = build()
        script.write(built)
        script.check(built)
        (tmp_path / "familiar.txt").write_text("dog\n")
        with pytest.raises(script.BuildError, match=re.escape("Out of date: familiar.txt.")):
            script.check(built)
        assert (tmp_path / "familiar.txt").read_text() == "dog\n"

    def test_missing_scowl_gets_one_clear_line(self, tmp_path):
        command = [sys.executable, SCRIPT, "--check", "--scowl", tmp_path]
        result = subprocess.run(command, capture_output=True, text=True)
        assert result.returncode == 1
        assert result.stderr.startswith(f"SCOWL is not in {tmp_path}.")

    def test_another_version_of_wordfreq_is_refused(self, script):
        script.WORDFREQ_VERSION = "0.0"
        with pytest.raises(script.BuildError, match=re.escape("need wordfreq 0.0")):
            script.read_frequencies()

    def test_the_extra_installs_the_version_it_needs(self, script):
        project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
        assert project["optional-dependencies"]["wordlists"] == [
            f"wordfreq=={script.WORDFREQ_VERSION}"
        ]
