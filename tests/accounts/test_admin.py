"""An admin changes, deactivates or deletes an account."""

from importlib import import_module

import pytest
from allauth.account.models import EmailAddress
from django.apps import apps
from django.contrib.auth.models import User

from puzzles.together.leaderboards.models import Group
from tests.accounts.steps import can_log_in
from tests.appeals.steps import appeal, queue
from tests.leaderboards.ranking import finish, opt_in, rows
from tests.playing import Browser

USERS = "/admin/auth/user/"
NO_ADMIN = "would leave the site with no admin"


@pytest.fixture
def edit(admin_client):
    def save(user, **changes):
        user.refresh_from_db()
        names = ("username", "email", "is_active", "is_staff", "is_superuser")
        fields = {name: getattr(user, name) for name in names} | changes
        joined = {"date_joined_0": "2027-01-01", "date_joined_1": "12:00"}
        return admin_client.post(f"{USERS}{user.pk}/change/", fields | joined)

    return save


def works(email, mailoutbox):
    """Whether an address logs in, and whether it gets a link to reset the password."""
    mailoutbox.clear()
    Browser().post("/accounts/password/reset/", {"email": email})
    return can_log_in(email), bool(mailoutbox)


@pytest.mark.parametrize("new", ["New@Example.org", ""])
@pytest.mark.parametrize("page", ["user", "address"])
def test_a_replaced_email_stops_working(carol, admin_client, edit, mailoutbox, page, new):
    address = f"/admin/account/emailaddress/{EmailAddress.objects.get(user=carol.user).pk}"
    if page == "user":
        edit(carol.user, email=new)
    elif new:
        admin_client.post(f"{address}/change/", {"user": carol.user.pk, "email": new})
    else:
        admin_client.post(f"{address}/delete/", {"post": "yes"})
    assert works("carol@example.org", mailoutbox) == (False, False)
    assert not new or works(new, mailoutbox) == (True, True)


def test_an_email_replaced_before_an_upgrade_stops_working(carol, mailoutbox):
    User.objects.update(email="New@example.org")
    migration = import_module("puzzles.accounts.migrations.0002_drop_former_emails")
    migration.drop_former_emails(apps, None)
    assert works("carol@example.org", mailoutbox) == (False, False)
    assert works("new@example.org", mailoutbox) == (True, True)


def test_two_accounts_cannot_be_given_one_email(carol, alice, edit):
    assert "Another account has this" in edit(alice.user, email="Carol@example.org").text


@pytest.mark.parametrize("flag", ["is_active", "is_staff", "is_superuser"])
def test_the_only_admin_cannot_step_down(admin_user, edit, flag):
    assert NO_ADMIN in edit(admin_user, **{flag: False}).text
    User.objects.create_superuser("second")
    assert edit(admin_user, **{flag: False}).status_code == 302


def test_the_only_admin_cannot_be_deleted_or_lose_their_password(admin_client, admin_user):
    own = f"{USERS}{admin_user.pk}"
    assert NO_ADMIN in admin_client.post(f"{own}/delete/", {"post": "yes"}).text
    unset = {"usable_password": "false", "unset-password": "1"}
    assert NO_ADMIN in admin_client.post(f"{own}/password/", unset).text

    both = [admin_user.pk, User.objects.create_superuser("second").pk]
    ticked = {"action": "delete_selected", "_selected_action": both, "post": "yes"}
    assert NO_ADMIN in admin_client.post(USERS, ticked).text
    admin_client.post(f"{own}/delete/", {"post": "yes"})
    assert User.objects.get().username == "second"


def test_a_deactivated_player_is_off_the_leaderboard_until_they_are_back(alice, bob, edit):
    for browser, name, count in ((alice, "Alice", 2), (bob, "Bob", 1)):
        opt_in(browser, name)
        finish(browser, count)
    edit(alice.user, is_active=False)
    table = bob.get("/leaderboards/wheel/").context["table"]
    assert (rows(bob), table.size, table.own_place) == ([(1, "Bob", 1)], 1, 1)
    edit(alice.user, is_active=True)
    assert rows(bob) == [(1, "Alice", 2), (2, "Bob", 1)]


def test_a_deactivated_owners_group_passes_to_the_next_member(alice, bob, edit):
    alice.post("/groups/", {"name": "Attic club"})
    group = Group.objects.get()
    bob.post(f"{group.invitation_url}join/")
    finish(alice, 2)
    finish(bob, 1)
    edit(alice.user, is_active=False)
    page = bob.get(group.get_absolute_url())
    assert [name for _, name in page.context["members"]] == ["bob"]
    assert bob.post(f"{group.get_absolute_url()}renew/").status_code == 302
    assert rows(bob, f"{group.get_absolute_url()}wheel/") == [(1, "bob", 1)]


def test_a_deactivated_players_appeals_leave_the_queue(alice, guest, rita, edit):
    appeal(alice, "zzrizz")
    appeal(alice, "zzyzx")
    appeal(guest, "zzyzx")
    edit(alice.user, is_active=False)
    assert queue(rita) == [("zzyzx", "word", 1)]
    edit(alice.user, is_active=True)
    assert len(queue(rita)) == 2
