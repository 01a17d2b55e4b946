"""A site keeps the language that it began in."""

import lzma

import pytest

from tests.releases import kept
from tests.support.migrated import MigratedSite

pytestmark = pytest.mark.server

FIRST_RELEASE = kept.FOLDER / "1.0"


def site_in(code, folder, **environment):
    return MigratedSite(folder, LETTERLOFT_LANGUAGE=code, **environment)


def stored(site):
    tables = site.sql("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name")
    return {name: site.sql(f"SELECT * FROM {name}") for (name,) in tables}


def expect_refusal(site, *command, language):
    before = stored(site)
    done = site.run(*command)
    assert done.returncode == 1
    [line] = done.stderr.splitlines()
    assert f"is in {language}, but LETTERLOFT_LANGUAGE is" in line
    assert stored(site) == before


@pytest.fixture
def first_release(tmp_path):
    database = lzma.decompress((FIRST_RELEASE / kept.DATABASE).read_bytes())
    (tmp_path / "letterloft.sqlite3").write_bytes(database)
    (tmp_path / "secret-key").write_text(kept.SECRET_KEY)
    return tmp_path


@pytest.fixture
def few_words(tmp_path_factory):
    """Each dialect would take seconds to parse the shipped lists for itself."""
    folder = tmp_path_factory.mktemp("lists")
    for name in ("validation.txt", "familiar.txt"):
        (folder / name).write_text("master\nstream\n")
    return {"LETTERLOFT_WORDLISTS": str(folder)}


def test_the_first_release_is_english_in_any_dialect(first_release, few_words):
    spanish = site_in("es", first_release)
    expect_refusal(spanish, "serve", "--port", str(spanish.port), language="English")
    expect_refusal(spanish, "migrate", language="English")
    backup = str(FIRST_RELEASE / kept.BACKUP)
    expect_refusal(spanish, "restore", backup, "--replace", language="English")

    # This reads the reviewers' decisions, and so has to bring their table up to date.
    british = site_in("en-GB", first_release, **few_words)
    assert "stream" in british.manage("scramble", "solve", "master")
    site_in("en-US", first_release, **few_words).manage("words", "changes")


def test_a_new_database_notes_its_language(tmp_path):
    french = site_in("fr", tmp_path)
    french.manage("migrate", "lexicon")
    assert french.sql("SELECT code FROM lexicon_storedlanguage") == [("fr",)]


def test_a_database_and_its_backup_remember_their_language(tmp_path):
    french, backup = site_in("fr", tmp_path / "old"), str(tmp_path / "backup.gz")
    french.copy_tables()
    french.manage("backup", backup)
    english = site_in("en", french.data_dir)
    expect_refusal(english, "words", "changes", language="French")
    expect_refusal(english, "restore", backup, "--replace", language="French")

    restored = site_in("fr", tmp_path / "new")
    restored.manage("restore", backup)
    assert restored.sql("SELECT code FROM lexicon_storedlanguage") == [("fr",)]
