"""What a reviewer makes in one language still serves in another."""

from datetime import date

import pytest
from django.contrib.auth.models import Group
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.utils import translation
from django.utils.text import slugify

from lexicon.models import Change
from lexicon.words import Status
from lexicon.workbench.decisions import decide
from lexicon.workbench.uploads.reader import read_words
from puzzles.core.models import Puzzle
from puzzles.editing.printing.drawings import file_name
from puzzles.web.i18n import offered_languages
from tests.interface.test_choosing import choose
from tests.lexicon.conftest import lists_folder, small_lists  # noqa: F401

pytestmark = pytest.mark.usefixtures("small_lists")


@pytest.mark.parametrize("language", offered_languages())
def test_an_export_imports_again_with_no_question(rita, language):
    decide(["tea", "seat"], Status.SENSITIVE, by=rita.user, reason="doubtful")
    choose(rita, language)
    export = rita.get("/admin/lexicon/word/export/?status=sensitive&format=csv")
    assert ("Frequency" in export.text) == (language == "en")
    reading = read_words(export.content)
    assert (reading.words, reading.skipped) == (["seat", "tea"], [])


def test_a_preview_and_a_history_are_read_in_the_language_of_the_moment(admin_client):
    choose(admin_client, "fr")
    fields = {"file": SimpleUploadedFile("new.txt", b"zzyzx"), "status": "valid", "reason": "New"}
    preview = admin_client.post("/admin/lexicon/word/import/", fields).url
    account = f"/admin/auth/user/{admin_client.user.pk}"
    admin_client.post(f"{account}/reset-link/")
    assert "Ajouter au statut" in admin_client.get(preview).text
    assert "Création d’un lien" in admin_client.get(f"{account}/history/").text
    choose(admin_client, "en")
    assert "Add as valid: 1" in admin_client.get(preview).text
    assert "Made a reset link." in admin_client.get(f"{account}/history/").text


def test_a_limit_is_written_as_the_language_writes_numbers(rita):
    choose(rita, "fr")
    assert "500\xa0000 lignes" in rita.get("/admin/lexicon/word/import/").text


def test_the_command_speaks_english_and_gives_players_a_reason_in_the_sites_language(
    db, settings, tmp_path, capsys
):
    settings.LANGUAGE_CODE = "es"
    translation.activate("en")
    (tmp_path / "new.txt").write_text("zzyzx")
    call_command("words", "import", str(tmp_path / "new.txt"), "--status", "valid")
    assert "Add as valid: 1" in capsys.readouterr().out
    assert Change.objects.get().reason == "Importada de new.txt"


def test_permissions_and_the_reviewers_group_are_named_in_the_admins_language(admin_client):
    group = Group.objects.get()
    pages = ("user/", f"user/{admin_client.user.pk}/change/", "group/", "group/add/")
    Group.objects.create(name="Words")
    choose(admin_client, "es")
    users, user, groups, new = (admin_client.get(f"/admin/auth/{each}").text for each in pages)
    for page in (users, user, groups):
        assert ">Equipo de revisión<" in page
        assert ">Words<" in page
        assert f">{group.name}<" not in page
    for page in (user, new):
        assert "| Puede revisar palabras<" in page
        assert "| Puede ver: usuario<" in page
        assert "| Can " not in page


def test_a_drawings_file_is_named_in_the_readers_language():
    daily = Puzzle(slug="hive", date=date(2027, 3, 2))
    assert file_name(daily, solved=True) == "2027-03-02-hive-solution.svg"
    with translation.override("es"):
        title = slugify(str(daily.game.title))
        assert file_name(daily, solved=True) == f"2027-03-02-{title}-solucion.svg"
    assert "hive" not in title
