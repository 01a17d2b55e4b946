import re
import subprocess
import sys
import tomllib
from itertools import combinations
from pathlib import Path

import pytest

from lexicon.languages import ENGLISH
from lexicon.lists import _entries, _frequency
from scripts.wordbuild import english, files, frequencies

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "wordlists"
SCRIPT = ROOT / "scripts" / "build-wordlists"
NAMES = ("validation", "familiar", "sensitive", "quiet", "blocked")


def parse_list(text):
    return ((word, _frequency(notes)) for word, _, notes in _entries(text.splitlines(), ENGLISH))


@pytest.fixture(scope="module")
def lists():
    return {name: dict(parse_list((FOLDER / f"{name}.txt").read_text())) for name in NAMES}


@pytest.fixture(scope="module")
def regional():
    lines = (FOLDER / "regional.txt").read_text().splitlines()
    return {word: set(countries) for word, *countries in map(str.split, lines)}


def words(text):
    return set(text.split())


@pytest.mark.parametrize("name", NAMES)
def test_every_line_is_a_word_in_order_and_the_readme_counts_them(lists, name):
    lines = (FOLDER / f"{name}.txt").read_text().splitlines()
    assert [line.split()[0] for line in lines] == sorted(lists[name])
    assert f"| `{name}.txt` | {len(lines):,} |" in (FOLDER / "README.md").read_text()


def test_every_regional_line_names_some_countries_but_not_all(regional):
    assert list(regional) == sorted(regional)
    assert all(set() < countries < words("AU CA GB US") for countries in regional.values())
    assert f"| `regional.txt` | {len(regional):,} |" in (FOLDER / "README.md").read_text()


def test_the_lists_agree_with_each_other(lists, regional):
    validation, familiar, sensitive, quiet, blocked = (lists[name].keys() for name in NAMES)
    parts = [familiar, regional.keys(), sensitive, quiet]
    assert all(part <= validation for part in parts)
    assert all(one.isdisjoint(other) for one, other in combinations(parts, 2))
    assert validation.isdisjoint(blocked)


def test_the_lists_agree_with_their_sources(lists, regional):
    sources = files.Sources(FOLDER / "sources")
    validation, familiar, sensitive, quiet, blocked = (lists[name].keys() for name in NAMES)
    dropped = sources.entries("not-words.txt")
    added = {entry.removeprefix("+") for entry in english.read_additions(sources)}
    judged = sources.entries("everyday.txt") | sources.entries("well-known.txt")
    well_known = familiar | regional.keys()
    assert added - dropped - blocked <= validation
    assert judged - dropped - blocked - quiet - sensitive <= well_known
    assert sources.entries("unfamiliar.txt").isdisjoint(well_known)
    assert dropped.isdisjoint(validation)
    assert english.read_plain_words(sources, "sensitive.txt") & validation <= sensitive | quiet
    assert english.read_plain_words(sources, "quiet.txt") <= quiet
    assert english.read_plain_words(sources, "blocked.txt") <= blocked


def test_no_plural_of_a_blocked_word_can_be_shown(lists):
    shown = lists["validation"].keys() - lists["quiet"].keys()
    assert shown.isdisjoint(f"{word}s" for word in lists["blocked"])


@pytest.mark.parametrize("name", ["quiet", "sensitive"])
def test_no_plural_of_a_moderated_word_is_asked_for(lists, name):
    plurals = {f"{word}s" for word in lists[name] if not word.endswith("s")}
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


def test_words_that_people_know_but_seldom_write_are_familiar(lists):
    things = words("carafe falafel earful pincer sundial hairpin backache mocha feta")
    derived = words("unafraid coolness reheat squeaker")
    assert things | derived <= lists["familiar"].keys()


def test_bookish_words_and_strained_forms_are_only_accepted(lists):
    odd = words("stochastic genera ump dos ifs ins leaved dinning payed tunas blacker")
    assert odd <= lists["validation"].keys() - lists["familiar"].keys()


@pytest.mark.parametrize(
    "pair",
    [
        "color colour",
        "maneuvers manoeuvres",
        "favored favoured",
        "realize realise",
        "traveled travelled",
        "center centre",
        "gray grey",
        "pajamas pyjamas",
        "plow plough",
        "anemia anaemia",
    ],
)
def test_both_spellings_of_a_well_known_word_are_regional(regional, pair):
    american, british = (regional[word] for word in pair.split())
    assert "US" in american - british
    assert "GB" in british - american


def test_a_spelling_that_is_standard_everywhere_in_one_sense_is_familiar(lists, regional):
    assert words("check tire story program meter draft prize") <= lists["familiar"].keys()
    assert words("cheque tyre storey programme metre draught") <= regional.keys()


@pytest.mark.parametrize(
    ("american", "british"), [("iz(?=e|ing|ation)", "is"), ("(?<=[a-z]{3})or", "our")]
)
def test_no_familiar_word_has_a_twin_in_another_country(lists, regional, american, british):
    twins = {re.sub(american, british, word) for word in lists["familiar"]}
    assert twins.isdisjoint(regional)


def test_sensitive_words_are_accepted_but_not_asked_for(lists):
    assert words("abortion terrorism cocaine suicide") <= lists["sensitive"].keys()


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
    assert 30_000 <= len(familiar) <= 33_000
    assert len(wheels) >= 1_500
    assert len(hives) >= 1_800


class TestBuildScript:
    @pytest.fixture
    def build(self, tmp_path):
        """Builds from a tiny SCOWL and the given sources, and returns the text of each list."""
        for name, text in {
            "english-words.35": "cat\ncafé\ncat's\ncats\nweed\nweeds\nweeded\ntweed\n",
            "english-words.50": "laptop\nsmith\n",
            "american-words.35": "color\n",
            "british-words.35": "colour\n",
            "canadian-words.35": "colour\n",
            "english-words.95": "zzzz\n",
            "english-upper.50": "Smith\n",
            "english-abbreviations.35": "etc\n",
        }.items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        zipf = {"cat": 4.8, "cats": 2.1, "laptop": 4.0, "smith": 4.9, "color": 4.5, "weed": 4.0}

        sources = files.Sources(tmp_path / "sources")

        def build(added="", **verdicts):
            (tmp_path / "sources" / "added").mkdir(parents=True)
            (tmp_path / "sources" / "added" / "food.txt").write_text(added)
            for path in (FOLDER / "sources").glob("*.txt"):
                text = verdicts.get(path.stem.replace("-", "_"), "")
                (tmp_path / "sources" / path.name).write_text(text)
            return english.build(english.read_scowl(tmp_path), sources, zipf)

        return build

    def test_sizes_dialects_and_frequencies_sort_the_words(self, build):
        built = build()
        assert built["familiar.txt"] == "cat 4.80\ncats 2.10\nlaptop 4.00\nweed 4.00\n"
        assert dict(parse_list(built["validation.txt"])).keys() == words(
            "cafe cat cats color colour laptop smith tweed weed weeded weeds"
        )

    def test_a_moderated_word_brings_its_plural_and_patterns_can_spare_a_word(self, build):
        built = build(blocked="cat # and its plural", quiet="*weed* !tweed")
        assert built["blocked.txt"] == "cat\ncats\n"
        assert built["quiet.txt"] == "weed\nweeded\nweeds\n"
        assert built["familiar.txt"] == "laptop 4.00\n"

    def test_a_verdict_overrules_frequency(self, build):
        built = build(well_known="tweed", unfamiliar="laptop cat")
        assert built["familiar.txt"] == "tweed\nweed 4.00\n"

    def test_a_sensitive_word_is_never_familiar_and_quiet_outranks_it(self, build):
        built = build(sensitive="weed laptop unlisted", quiet="laptop", well_known="weeds")
        assert built["sensitive.txt"] == "weed\nweeds\n"
        assert built["familiar.txt"] == "cat 4.80\ncats 2.10\n"
        assert "unlisted" not in built["validation.txt"]

    def test_added_words_are_accepted_and_a_plus_makes_one_familiar(self, build):
        built = build(added="+umami mochi # food", additions="+app")
        assert words("umami mochi app") <= words(built["validation.txt"])
        assert words("umami mochi app") & words(built["familiar.txt"]) == words("umami app")

    def test_a_non_word_drops_out_of_every_verdict(self, build):
        built = build(
            added="+gre", not_words="gre tweed cafe", well_known="tweed", unfamiliar="cafe"
        )
        assert words("gre tweed cafe").isdisjoint(words("".join(built.values())))

    def test_a_well_known_word_that_only_some_countries_spell_so_is_regional(self, build):
        built = build(well_known="colour")
        assert built["regional.txt"] == "color US\ncolour CA GB\n"
        assert "colo" not in built["familiar.txt"]

    def test_a_spelling_can_be_given_other_countries(self, build):
        built = build(spellings="AU CA GB US: color\nGB AU: laptop # a comment\n")
        assert built["regional.txt"] == "laptop AU GB\n"
        assert "color" in built["familiar.txt"]

    @pytest.mark.parametrize(("line", "slip"), [("UK: colour", "UK"), ("GB: coluor", "coluor")])
    def test_a_slip_in_the_spellings_is_named(self, build, line, slip):
        with pytest.raises(files.BuildError, match=f"spellings.txt.*{slip}"):
            build(spellings=line)

    @pytest.mark.parametrize("entry", ["lpatop", "Laptop"])
    def test_a_slip_in_a_source_is_named(self, build, entry):
        with pytest.raises(files.BuildError, match=f"everyday.txt.*{entry}"):
            build(everyday=entry)

    def test_check_names_what_differs_and_writes_nothing(self, build, tmp_path):
        built = build()
        files.write(tmp_path, built)
        files.check(tmp_path, built)
        (tmp_path / "familiar.txt").write_text("dog\n")
        with pytest.raises(files.BuildError, match=re.escape(": familiar.txt. Run")):
            files.check(tmp_path, built)
        assert (tmp_path / "familiar.txt").read_text() == "dog\n"

    def test_missing_scowl_gets_one_clear_line(self, tmp_path):
        command = [sys.executable, SCRIPT, "--check", "--scowl", tmp_path]
        result = subprocess.run(command, capture_output=True, text=True)
        assert result.returncode == 1
        assert result.stderr.startswith(f"SCOWL is not in {tmp_path}.")

    def test_another_version_of_wordfreq_is_refused(self, monkeypatch):
        monkeypatch.setattr(frequencies, "WORDFREQ_VERSION", "0.0")
        with pytest.raises(files.BuildError, match=re.escape("need wordfreq 0.0")):
            frequencies.read_frequencies("en")

    def test_the_extra_installs_the_version_it_needs(self):
        project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
        assert project["optional-dependencies"]["wordlists"] == [
            f"wordfreq=={frequencies.WORDFREQ_VERSION}"
        ]
