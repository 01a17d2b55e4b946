import pytest
from django.contrib import admin
from django.contrib.auth.models import Group
from django.contrib.contenttypes.models import ContentType
from django.urls import reverse

from lexicon.models import Change
from lexicon.words import Status
from lexicon.workbench.decisions import decide
from lexicon.workbench.reviewers import GROUP_NAME

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("small_lists")]


@pytest.fixture
def addresses():
    change = decide(["ruzz"], Status.VALID, by=None, reason="Why")
    words = ["", "import/", "import/1/column/", "export/", "tea/review/"]
    changes = ["", *(f"{change.pk}/{action}" for action in ["", "apply/", "discard/", "undo/"])]
    return [
        "/admin/",
        *(f"/admin/lexicon/word/{page}" for page in words),
        *(f"/admin/lexicon/change/{page}" for page in changes),
    ]


def test_a_guest_is_sent_to_the_sites_own_login(client, addresses):
    for address in addresses:
        for send in [client.get, client.post]:
            assert send(address).url.startswith("/admin/login/")
    assert client.get("/admin/login/?next=/admin/").url == "/accounts/login/?next=/admin/"
    assert Change.objects.live().count() == 1


def test_a_player_is_refused_every_page(client, django_user_model, addresses):
    client.force_login(django_user_model.objects.create_user("player"))
    for address in addresses:
        for send in [client.get, client.post]:
            assert send(address, follow=True).status_code == 403
    assert Change.objects.live().count() == 1


def test_staff_who_are_not_reviewers_are_refused(client, django_user_model, addresses):
    client.force_login(django_user_model.objects.create_user("staff", is_staff=True))
    assert {client.post(address).status_code for address in addresses[1:]} == {403}


def test_membership_alone_opens_the_workbench_until_it_ends(reviewing, reviewer):
    assert not reviewer.is_staff
    assert "/admin/lexicon/word/" in reviewing.get("/admin/login/", follow=True).text
    assert reviewing.get("/admin/lexicon/word/").status_code == 200
    reviewer.groups.clear()
    assert reviewing.get("/admin/lexicon/word/", follow=True).status_code == 403


def test_the_group_holds_no_right_over_accounts():
    apps = Group.objects.get(name=GROUP_NAME).permissions.values_list("content_type__app_label")
    assert ("lexicon",) in apps
    assert not {("auth",), ("account",), ("accounts",), ("core",)} & set(apps)


def test_a_reviewer_reaches_no_account_or_round(reviewing, reviewer):
    private = {"auth", "account", "accounts", "core"}
    models = [model._meta for model in admin.site._registry if model._meta.app_label in private]
    assert {"user", "group", "emailaddress"} <= {model.model_name for model in models}
    for model in models:
        address = reverse(f"admin:{model.app_label}_{model.model_name}_changelist")
        assert address not in reviewing.get("/admin/").text
        for page in ["", "add/", f"{reviewer.pk}/change/", f"{reviewer.pk}/delete/"]:
            assert reviewing.get(address + page).status_code == 403


def test_a_reviewer_cannot_reach_accounts_by_side_doors(reviewing, reviewer):
    kind = ContentType.objects.get_for_model(reviewer).pk
    for address in [
        f"/admin/r/{kind}/{reviewer.pk}/",
        "/admin/password_change/",
        "/admin/autocomplete/?app_label=lexicon&model_name=change&field_name=by",
    ]:
        assert reviewing.get(address).status_code == 403
    assert reviewing.get("/admin/lexicon/change/?by__email__startswith=r").status_code == 400


def test_a_reviewer_sees_no_email_address(reviewing, make_reviewer):
    change = decide(["ruzz"], Status.VALID, by=make_reviewer("other@example.org"), reason="Why")
    for address in [change.get_absolute_url(), "/admin/lexicon/change/"]:
        assert "other" in reviewing.get(address).text
        assert "example.org" not in reviewing.get(address).text


def test_a_name_that_starts_with_an_at_sign_is_shown_whole(reviewing, make_reviewer):
    change = decide(["ruzz"], Status.VALID, by=make_reviewer("@other"), reason="Why")
    assert "@other" in reviewing.get(change.get_absolute_url()).text


@pytest.mark.parametrize(
    "headers", [{"Sec-Fetch-Mode": "cors"}, {"X-Requested-With": "XMLHttpRequest"}]
)
def test_a_script_is_never_handed_the_login_page(client, db, headers):
    response = client.get("/admin/lexicon/word/", headers=headers)
    assert (response.status_code, response.text) == (403, "Your session has ended. Log in again.")
