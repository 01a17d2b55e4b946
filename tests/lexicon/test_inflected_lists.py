"""The Spanish and French lists as they ship, and the rules that build them."""

from functools import cache
from pathlib import Path

import pytest

from lexicon.languages import LANGUAGES
from scripts.wordbuild import definitions, files, french, hunspell, inflected, spanish

FOLDER = Path(__file__).parents[2] / "wordlists"
CODES = ("es", "fr")
NAMES = ("validation", "familiar", "regional", "sensitive", "quiet", "blocked")

each_language = pytest.mark.parametrize("code", CODES)


def words(text):
    return set(text.split())


def first_column(text):
    return [line.split()[0] for line in text.splitlines()]


def lines(code, name):
    return first_column((FOLDER / code / f"{name}.txt").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def listed():
    return cache(lambda code, name: frozenset(lines(code, name)))


@pytest.mark.parametrize("name", NAMES)
def test_the_lists_are_in_order_and_the_readme_counts_them(listed, name):
    assert all(lines(code, name) == sorted(listed(code, name)) for code in CODES)
    counts = " | ".join(f"{len(listed(code, name)):,}" for code in CODES)
    assert f"| {name} | {counts} |" in (FOLDER / "README.md").read_text(encoding="utf-8")


@each_language
def test_a_played_word_has_one_spelling_and_one_status(listed, code):
    validation, familiar, regional, sensitive, quiet, blocked = (listed(code, n) for n in NAMES)
    language = LANGUAGES[code]
    played = {language.fold(word) for word in validation | blocked}
    assert len(played) == len(validation) + len(blocked)
    assert set("".join(played)) <= set(language.alphabet)
    kinds = [familiar, regional, sensitive, quiet]
    assert set().union(*kinds) <= validation
    assert len(set().union(*kinds)) == sum(map(len, kinds))


@each_language
def test_the_lists_follow_the_verdicts_on_single_forms(listed, code):
    def forms(name):
        entries = words(files.Sources(FOLDER / code / "sources").text(name))
        return {entry[1:] for entry in entries if entry.startswith("=")}

    assert forms("unfamiliar.txt").isdisjoint(listed(code, "familiar"))
    assert forms("regional.txt").isdisjoint(listed(code, "familiar"))
    assert forms("not-words.txt").isdisjoint(listed(code, "validation"))


@pytest.mark.parametrize(
    ("code", "everyday"),
    [
        ("es", "año canción niño espada gafas colina genes granizo cantaba tendrá biblioteca"),
        ("es", "empecé venía indica decimos árboles vida uvas soleado"),
        ("fr", "élève œuf forêt plaine baie carrière théière chantait faudra ordinateur"),
        ("fr", "êtes faite bat liés marié"),
    ],
)
def test_everyday_words_are_familiar_in_their_usual_spelling(listed, code, everyday):
    assert words(everyday) <= listed(code, "familiar")


@pytest.mark.parametrize(
    ("code", "kind"),
    [
        pytest.param("es", "jeans relax show thriller", id="es-loans"),
        pytest.param("es", "pepe sansón atenea", id="es-names"),
        pytest.param("es", "anca baza coz sota vilo gránulo", id="es-learned"),
        pytest.param("es", "maní soja vatio timo afanar", id="es-regional"),
        pytest.param("es", "navas marte yesos aúna girada", id="es-odd-forms"),
        pytest.param("es", "cantara cantáis tuviese decí", id="es-tenses"),
        pytest.param("es", "follón ladilla pinche mierda", id="es-coarse"),
        pytest.param("fr", "deal nerd meeting cash", id="fr-loans"),
        pytest.param("fr", "olympe éros suez", id="fr-names"),
        pytest.param("fr", "chanta furent chantât", id="fr-tenses"),
        pytest.param("fr", "efféminé neuneu merde", id="fr-coarse"),
    ],
)
def test_some_kinds_of_word_are_accepted_but_never_asked_for(listed, code, kind):
    assert words(kind) <= listed(code, "validation") - listed(code, "familiar")


@pytest.mark.parametrize(
    ("code", "refused"),
    [("es", "londres dpto avda dámelo hacerlo decirle"), ("fr", "londres svp etc xiv")],
)
def test_names_abbreviations_and_attached_pronouns_are_not_accepted(listed, code, refused):
    assert words(refused).isdisjoint(listed(code, "validation"))


@pytest.mark.parametrize(("code", "holder"), [("es", "Santiago Bosio"), ("fr", "Dicollecte")])
def test_each_folder_carries_its_notice(code, holder):
    notice = (FOLDER / code / "NOTICE").read_text(encoding="utf-8")
    assert all(part in notice for part in (holder, "mozilla.org/MPL/2.0", "CC BY-SA 4.0"))


class TestBuilding:
    FRENCH_AFFIXES = """FLAG long
        SFX S. Y 1
        SFX S. 0 s .
        SFX a0 Y 4
        SFX a0 er er er po:infi
        SFX a0 er e er po:ipre
        SFX a0 er era er po:ifut
        SFX a0 er a er po:ipsi
    """
    SPANISH_AFFIXES = """
        SFX R ar a ar
        SFX R ar aron ar
        SFX R ar ara ar
        SFX R ar áis ar
        SFX R ar arse ar
        SFX À ar arlo ar
    """

    @pytest.fixture
    def build(self, tmp_path):
        """Builds from a tiny dictionary and the given sources, and returns each list's words."""

        def build(entries, zipf, grammar=french.GRAMMAR, affixes=self.FRENCH_AFFIXES, **sources):
            for path in (FOLDER / "fr" / "sources").glob("*.txt"):
                text = sources.get(path.stem.replace("-", "_"), "")
                (tmp_path / path.name).write_text(text, encoding="utf-8")
            for folder in ("added", "definitions"):
                (tmp_path / folder).mkdir(exist_ok=True)
                (tmp_path / folder / "a.txt").write_text(sources.get(folder, ""), encoding="utf-8")
            dictionary = hunspell.Dictionary(affixes, "\n".join(["0", *entries.split()]))
            vocabulary = inflected.Vocabulary(grammar, dictionary, files.Sources(tmp_path))
            built = inflected.build(grammar, vocabulary, zipf)
            lists = {Path(name).stem: set(first_column(text)) for name, text in built.items()}
            written = definitions.Definitions(grammar, vocabulary)
            rows = written.render(lists["validation"], zipf).replace("\t", "|").splitlines()[1:]
            return lists | {"dictionary": rows, "undefined": written.undefined(zipf, zipf)}

        return build

    def test_a_rarer_tense_needs_a_higher_frequency(self, build):
        built = build("chanter/a0 Paris", {"chante": 2.5, "chantera": 2.9, "chanta": 6})
        assert built["validation"] == words("chanter chante chantera chanta")
        assert built["familiar"] == words("chanter chante")

    def test_spanish_takes_no_pronouns_and_asks_for_no_rare_form(self, build):
        zipf = dict.fromkeys(words("canta cantaron cantara cantáis cantarse cantarlo"), 5)
        built = build("cantar/RÀ", zipf, spanish.GRAMMAR, self.SPANISH_AFFIXES)
        assert built["validation"] == words("cantar canta cantaron cantara cantáis")
        assert built["familiar"] == words("cantar canta cantaron")

    @pytest.mark.parametrize(("verb", "shown"), [(4.2, "tâche"), (4.4, "tache")])
    def test_a_verb_form_is_shown_only_if_it_is_twice_as_frequent(self, build, verb, shown):
        built = build("tâche tacher/a0", {"tâche": 4, "tache": verb})
        assert built["validation"] & words("tâche tache") == {shown}

    def test_a_verdict_covers_a_headword_or_one_form(self, build):
        zipf = dict.fromkeys(words("chat chats deal deals"), 4)
        built = build("chat/S. deal/S.", zipf, unfamiliar="deal =chats")
        assert built["familiar"] == {"chat"}
        assert built["validation"] == zipf.keys()

    def test_a_moderated_word_takes_its_forms_and_can_spare_one(self, build):
        built = build("chanter/a0 mot/S.", {"chante": 4}, quiet="chanter !chante", blocked="mot")
        assert built["familiar"] == {"chante"}
        assert built["quiet"] == words("chanter chantera chanta")
        assert built["blocked"] == words("mot mots")
        assert built["blocked"].isdisjoint(built["validation"])

    def test_a_regional_word_is_accepted_but_not_familiar(self, build):
        zipf = dict.fromkeys(words("chat tuque"), 4)
        built = build("chat", zipf, added="tuque/S.", regional="tuque")
        assert (built["familiar"], built["regional"]) == ({"chat"}, words("tuque tuques"))
        assert built["validation"] == words("chat tuque tuques")

    def test_forms_point_to_their_base_and_the_shown_spelling_comes_first(self, build):
        written = """
            tacher | verb | salir
            tache | noun | marque sale
            tâche | noun | travail | adult
            yeux | noun | > tache
        """
        built = build("tâche/S. tache tacher/a0 yeux", {"tâche": 4}, definitions=written)
        assert [
            row for row in built["dictionary"] if row.startswith(("tache|", "taches", "y"))
        ] == [
            "tache|sense|noun|travail|adult",
            "tache|sense|noun|marque sale|||tache",
            "tache|form|verb|tacher|conjugated",
            "tache|forms|noun|taches yeux",
            "taches|form|noun|tache|plural",
            "yeux|form|noun|tache|plural|tache",
        ]

    def test_a_form_can_be_taken_from_a_base_that_it_only_resembles(self, build):
        written = "vacance | noun | poste libre\nvacances | noun | > !vacance"
        built = build("vacance/S.", {}, definitions=written)
        assert built["dictionary"] == ["vacance|sense|noun|poste libre"]

    @pytest.mark.parametrize(
        ("usual", "first"), [("", "tache|sense"), ("tache>tacher", "tache|form")]
    )
    def test_a_source_can_name_the_base_that_a_shared_form_is_clued_from(self, build, usual, first):
        written = "tacher | verb | salir\ntache | noun | marque sale"
        built = build("tache tacher/a0", {}, definitions=written, usual_bases=usual)
        assert next(row for row in built["dictionary"] if row.startswith("tache|")).startswith(
            first
        )

    def test_a_usual_base_must_have_that_form(self, build):
        with pytest.raises(files.BuildError, match=r"usual-bases\.txt.*chat>chanter"):
            build("chat chanter/a0", {}, usual_bases="chat>chanter")

    def test_a_rare_tense_lends_no_meaning_to_another_word(self, build):
        built = build("tacha tacher/a0", {}, definitions="tacher | verb | salir")
        assert not [row for row in built["dictionary"] if row.startswith("tacha|")]

    def test_an_undefined_base_is_counted_with_its_forms(self, build):
        counts = {"chat": 2, "chats": 3, "chante": 4}
        built = build("chat/S. chanter/a0", counts, definitions="chanter | verb | fredonner")
        assert built["undefined"] == {"chat": 5}

    @pytest.mark.parametrize(
        ("line", "fault"),
        [("chat | nom | félin", "Line 1 of"), ("chien | noun | animal", "unknown: chien")],
    )
    def test_a_bad_definition_is_named(self, build, line, fault):
        with pytest.raises(files.BuildError, match=fault):
            build("chat", {}, definitions=line)

    def test_a_verdict_on_an_unknown_word_is_named(self, build):
        with pytest.raises(files.BuildError, match=r"well-known\.txt.*chien"):
            build("chat", {}, well_known="chien")
