"""What a teacher does with a class."""

import re
from datetime import timedelta

import pytest
from django.contrib.auth.models import User

from puzzles.accounts.models import Player
from puzzles.core.models import Move, Puzzle, Round
from puzzles.operations.cleanup import clean_up
from puzzles.teaching.classes import roster
from puzzles.teaching.classes.models import Pupil, SchoolClass
from tests.classes.school import make_class, signed_in, tap_pictures
from tests.classes.test_signing_in import WRONG, scan, who
from tests.playing import Browser, attribute


def names_in(school_class):
    return [pupil.name for pupil in school_class.pupils_by_name()]


@pytest.fixture
def played(ann, ben, lesson):
    address = lesson().get_absolute_url()
    for pupil in (ann, ben):
        table = signed_in(pupil).open(address)
        table.play(table.answers[0].word)


def test_a_teacher_finds_classes_and_makes_one_from_a_plain_list(alice):
    assert alice.get("/").text.count('href="/classes/"') == 3
    alice.cookies["zone"] = "Europe/Madrid"
    page = alice.post("/classes/", {"name": "3 <b>", "register": "Ann\nBen"}, follow=True)
    school_class = SchoolClass.objects.get()
    assert "ready, with 2 pupils" in page.text
    assert "3 <b>" not in page.text
    assert names_in(school_class) == ["Ann", "Ben"]
    assert {school_class.time_zone} == set(Player.objects.values_list("time_zone", flat=True))


def test_a_teacher_with_no_account_is_told_about_classes_and_comes_back(guest, settings):
    ways_in = ["/accounts/signup/?next=/classes/", "/accounts/login/?next=/classes/"]
    page = guest.get("/classes/")
    for address in ways_in:
        assert f'href="{address}"' in page.text
        assert "keeps your classes" in guest.get(address).text
    assert "Your streaks" in guest.get("/accounts/login/").text
    fields = {"username": "carol", "password1": "tiles-in-attic", "password2": "tiles-in-attic"}
    assert "A new class" in guest.post(ways_in[0], fields, follow=True).text
    settings.SIGNUP_OPEN = False
    assert "Ask whoever runs this site" in Browser().get("/classes/").text


def test_an_address_that_tablets_cannot_reach_is_explained_plainly(alice, school_class):
    for page in ("", "cards/"):
        html = alice.get(f"/classes/{school_class.pk}/{page}", HTTP_HOST="localhost").text
        plain, _, folded = html.partition("data-local-only")[2].partition("<details>")
        assert "Ask whoever set up this site" in plain
        assert "<code>" not in plain
        assert "LETTERLOFT_URL" in folded


def test_a_register_is_previewed_read_another_way_and_corrected(alice):
    fields = {"name": "Robins", "register": "Name\nLee, Sam\nLee, Sam\nDay, Jo"}
    preview = alice.post("/classes/", fields)
    assert "Sam&#10;Sam&#10;Jo&#10;" in preview.text
    assert "data-repeated-names" in preview.text
    assert "Sam Lee&#10;" in alice.post("/classes/", fields | {"reading": 1, "names": "x"}).text
    assert not SchoolClass.objects.exists()
    alice.post("/classes/", fields | {"names": "Sam Lee\nsam lee\nName\nDay, Jo"})
    assert names_in(SchoolClass.objects.get()) == ["Day, Jo", "Name", "Sam Lee", "sam lee 2"]


def test_pasting_the_register_again_offers_only_the_new_names(alice, school_class):
    page = alice.post(f"/classes/{school_class.pk}/pupils/", {"register": "Ann\nben\nCy\nDee"})
    assert page.context["form"].preview.names == ["Dee"]
    assert "Already in the class: <bdi>Ann, ben, Cy" in page.text
    alice.post(f"/classes/{school_class.pk}/pupils/", {"register": "Dee"})
    assert names_in(school_class) == ["Ann", "Ben", "Cy", "Dee"]


@pytest.mark.parametrize(
    ("register", "error"),
    [
        ("\n".join(f"A{'b' * (n % 20)}{'c' * (n // 20)}" for n in range(198)), "would make 201"),
        ("Dee\n" + "a" * 101, "is over 100 characters"),
        (" \n", "Type at least one name"),
    ],
    ids=["too many", "too long", "none"],
)
def test_a_limit_is_named_and_the_paste_is_kept(alice, school_class, register, error):
    page = alice.post(f"/classes/{school_class.pk}/pupils/", {"register": register})
    assert error in page.text
    assert register in page.text
    assert school_class.pupils.count() == 3


def test_the_limits_on_classes_and_teachers(alice, bob, school_class, monkeypatch):
    monkeypatch.setattr(roster, "MAX_CLASSES", 1)
    monkeypatch.setattr(roster, "MAX_TEACHERS", 1)
    assert "up to 1 classes" in alice.post("/classes/", {"name": "B", "register": "Al"}).text
    shared = alice.post(f"/classes/{school_class.pk}/share/", {"username": "bob"})
    assert "up to 1 teachers" in shared.text


def test_renaming_a_pupil_and_a_class(alice, school_class, ann):
    tablet = signed_in(ann)
    alice.post(f"{ann.get_absolute_url()}edit/", {"name": "Ben", "sees_words": "on"})
    fields = {"name": "Owls", "time_zone": "Asia/Tokyo"}
    alice.post(f"/classes/{school_class.pk}/settings/", fields)
    ann = Pupil.objects.get(pk=ann.pk)
    assert (who(tablet), ann.sees_words, ann.school_class.name) == ("Ben 2", True, "Owls")
    assert ann.player.time_zone == "Asia/Tokyo"


def test_a_pupil_moves_with_their_work_and_only_to_her_own_class(alice, bob, ann, played):
    hers, his = make_class(alice.user, ["Ann"]), make_class(bob.user)
    assert "Choose a class" in alice.get(f"{ann.get_absolute_url()}edit/").text
    assert alice.post(f"{ann.get_absolute_url()}move/", {"to": his.pk}).status_code == 200
    alice.post(f"{ann.get_absolute_url()}move/", {"to": hers.pk})
    roster.delete_class(ann.school_class)
    assert names_in(hers) == ["Ann", "Ann 2"]
    assert Round.objects.get().player == ann.player
    scan(tablet := Browser(), ann)
    assert who(tablet) == "Ann 2"


def test_sharing_unsharing_and_leaving(alice, bob, school_class):
    home = school_class.get_absolute_url()
    assert "Nobody has that username" in alice.post(f"{home}share/", {"username": "bo"}).text
    assert "only teacher" in alice.post(f"{home}unshare/{alice.user.pk}/", follow=True).text
    alice.post(f"{home}share/", {"username": " BOB"})
    assert bob.get(home).status_code == 200
    alice.post(f"{home}unshare/{bob.user.pk}/")
    assert bob.get(home).status_code == 404
    alice.post(f"{home}share/", {"username": "bob"})
    alice.post(f"{home}unshare/{alice.user.pk}/")
    assert (alice.get(home).status_code, bob.get(home).status_code) == (404, 200)


def test_cards_carry_the_public_address_whatever_the_host(alice, school_class, ann, settings):
    settings.PUBLIC_URL = "https://school.example"
    page = alice.get(f"/classes/{school_class.pk}/cards/", headers={"Host": "forged.example"})
    assert attribute(page, "data-card")[0] == f"https://school.example/card/#{ann.card_secret}"
    assert attribute(page, "data-picture")[:4] == ann.picture_code.split()
    assert "forged" not in re.sub("<meta[^>]*>", "", page.text)
    assert len(attribute(alice.get(f"{ann.get_absolute_url()}card/"), "data-card")) == 1


def test_the_teacher_sees_a_lock_and_lifts_it(alice, school_class, ann, ben):
    tablet = signed_in(ben)
    for _ in range(5):
        tap_pictures(tablet, ann, WRONG)
    page = alice.get(school_class.get_absolute_url()).text
    assert "Ann</bdi> is locked out" in page
    assert "wrong pictures 5 times" in page
    alice.post(f"{ann.get_absolute_url()}unlock/")
    assert who(signed_in(ann)) == "Ann"


@pytest.mark.parametrize(("fields", "card_works"), [({}, True), ({"card": ""}, False)])
def test_a_reset_ends_that_pupils_sign_ins(alice, ann, ben, fields, card_works):
    tablets = [signed_in(ann), signed_in(ann), signed_in(ben)]
    Pupil.objects.filter(pk=ann.pk).update(picture_code=WRONG)
    alice.post(f"{ann.get_absolute_url()}reset/", fields)
    assert [who(tablet) for tablet in tablets] == [None, None, "Ben"]
    assert "aren’t your pictures" in tap_pictures(Browser(), ann, WRONG).text
    assert (scan(Browser(), ann).status_code == 302) == card_works
    assert who(signed_in(ann)) == "Ann"


def test_a_new_class_link_shuts_out_tablets_that_had_the_old_one(alice, guest, school_class):
    guest.get(school_class.sign_in_url)
    alice.post(f"/classes/{school_class.pk}/new-link/")
    assert guest.get(school_class.sign_in_url).status_code == 404
    assert "Scan your card" in guest.get("/pupil/").text
    school_class.refresh_from_db()
    assert "Ann" in guest.get(school_class.sign_in_url).text


def test_deleting_a_pupil_warns_and_then_leaves_nothing(alice, ann, ben, played):
    tablet, address = signed_in(ann), f"{ann.get_absolute_url()}delete/"
    assert "everything that they did" in alice.post(address).text
    assert Round.objects.count() == 2
    alice.post(address, {"sure": "on"})
    assert Move.objects.get().round.player == ben.player
    assert Player.objects.count() == Pupil.objects.count() == 2
    assert who(tablet) is None


def test_deleting_a_class_leaves_nothing(alice, school_class, played):
    address = f"/classes/{school_class.pk}/delete/"
    assert "its 3 pupils and everything" in alice.get(address).text
    alice.post(address, {"sure": "on"})
    assert not any(model.objects.exists() for model in (SchoolClass, Pupil, Player, Round, Move))


def test_a_class_goes_with_its_last_teacher_after_a_warning(alice, bob, school_class, played):
    shared = make_class(alice.user, ["Dee"], name="Shared")
    shared.teachers.add(bob.user)
    page = alice.get("/accounts/delete/").text
    assert re.findall("only teacher of .*?<bdi>(.*?)<", page) == ["Year 3"]
    [download] = re.findall('href="([^"]*)" data-csv', page)
    assert download.startswith(school_class.get_absolute_url())
    assert "attachment" in alice.get(download)["Content-Disposition"]
    alice.user.delete()
    assert SchoolClass.objects.get() == shared
    assert not Round.objects.exists()

    shared.teachers.add(User.objects.create(username="carol"))
    User.objects.all().delete()
    assert not Player.objects.exists()
    assert not SchoolClass.objects.exists()


def test_clean_up_never_touches_a_class(school_class, played, time_machine):
    time_machine.shift(timedelta(days=3000))
    clean_up(guests_for=timedelta(0), unplayed=True)
    assert (Pupil.objects.count(), Round.objects.count(), Move.objects.count()) == (3, 2, 2)
    assert Puzzle.objects.get().kind == "lesson"


def test_a_teachers_download_has_her_classes_but_no_way_in(alice, school_class, ann):
    download = alice.post("/accounts/download/")
    [exported] = download.json()["classes"]
    assert [pupil["name"] for pupil in exported["pupils"]] == ["Ann", "Ben", "Cy"]
    secrets = (ann.card_secret, ann.picture_code, school_class.code)
    assert not any(secret in download.text for secret in secrets)
