import pytest
from django.contrib.auth.models import User

from puzzles.accounts.models import Player
from puzzles.screening.names import HIDDEN
from puzzles.together.leaderboards import groups
from puzzles.together.leaderboards.models import Group
from tests.leaderboards.ranking import finish, opt_in, rows
from tests.playing import Browser
from tests.together import MARKUP, at_once, preview, rule, shows_markup_as_text


@pytest.fixture
def carol(db):
    return Browser.logged_in("carol")


def members(group):
    return [str(each.player) for each in group.memberships.order_by("pk")]


def actions(group):
    member = group.memberships.latest("pk").pk
    return [group.get_absolute_url() + end for end in ("leave/", "renew/", f"remove/{member}/")]


def test_a_groups_board_lists_its_members_whether_or_not_they_opt_in(group, alice, bob, carol):
    url = f"{group.get_absolute_url()}wheel/"
    opt_in(carol, "Caz")
    finish(carol, 3)
    finish(bob, 2)
    assert "table" not in alice.get(url).context
    finish(alice, 1)
    assert rows(alice, url) == [(1, "bob", 2), (2, "alice", 1)]


def test_an_outsider_can_read_and_change_nothing(group, carol, guest):
    finish(carol, 0)
    for end in ("", "wheel/", "wheel/2027-03-10/"):
        assert carol.get(group.get_absolute_url() + end).status_code == 404
        assert guest.get(group.get_absolute_url() + end).url.startswith("/accounts/login/")
    for url in actions(group):
        assert (carol.post(url).status_code, guest.post(url).status_code) == (404, 403)
    assert carol.post(f"/groups/invitation/{group.key}/join/").status_code == 404
    assert "Attic" not in carol.get("/groups/").text
    assert members(group) == ["alice", "bob"]


def test_nothing_changes_on_a_get(group, alice):
    for url in [*actions(group), f"{group.invitation_url}join/"]:
        assert alice.get(url).status_code == 405


def test_the_link_shows_only_the_name_and_joins_nobody(group, carol, guest):
    for page in (guest.get(group.invitation_url), carol.get(group.invitation_url)):
        assert preview(page)["title"] == "Attic club"
        assert not any(secret in page.text for secret in ("alice", "bob", str(group.key)))
    assert guest.post(f"{group.invitation_url}join/").status_code == 403
    assert Player.objects.count() == 2


def test_joining_twice_is_joining_once(group, bob):
    assert bob.get(group.invitation_url).url == group.get_absolute_url()
    assert bob.post(f"{group.invitation_url}join/").url == group.get_absolute_url()
    assert members(group) == ["alice", "bob"]


def test_only_the_owner_renews_the_link_or_removes_a_member(group, bob):
    _, renew, remove = actions(group)
    assert (bob.post(renew).status_code, bob.post(remove).status_code) == (403, 403)


def test_a_renewed_link_replaces_the_old(group, alice, carol):
    alice.post(actions(group)[1])
    assert "no longer works" in carol.post(f"{group.invitation_url}join/").text
    group.refresh_from_db()
    carol.post(f"{group.invitation_url}join/")
    assert members(group) == ["alice", "bob", "carol"]


def test_a_removed_member_cannot_look_or_come_back(group, alice, bob):
    alice.post(actions(group)[2])
    assert bob.get(group.get_absolute_url()).status_code == 404
    assert bob.post(f"{group.invitation_url}join/").status_code == 404
    assert members(group) == ["alice"]


def test_an_owner_cannot_remove_someone_from_another_group(group, carol):
    own = carol.post("/groups/", {"name": "Cellar"}).url
    reply = carol.post(f"{own}remove/{group.memberships.latest('pk').pk}/", follow=True)
    assert "no such other member" in reply.text
    assert members(group) == ["alice", "bob"]


@pytest.mark.parametrize("deleted", [False, True])
def test_the_group_outlives_its_owner_but_not_its_last_member(group, alice, bob, deleted):
    leave, renew, _ = actions(group)

    def depart(browser):
        return browser.user.delete() if deleted else browser.post(leave)

    depart(alice)
    assert bob.post(renew).url == group.get_absolute_url()
    depart(bob)
    assert not Group.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_the_last_two_leaving_at_once_leave_no_group(group, alice, bob):
    leave = actions(group)[0]
    at_once(lambda: alice.post(leave), lambda: bob.post(leave))
    assert not Group.objects.exists()


def test_limits_are_named_and_leave_nothing_behind(group, alice, carol, monkeypatch):
    monkeypatch.setattr(groups, "MAX_MEMBERS", 2)
    monkeypatch.setattr(groups, "MAX_GROUPS", 1)
    assert "is full" in carol.post(f"{group.invitation_url}join/", follow=True).text
    assert "Leave one first" in alice.post("/groups/", {"name": "Second"}).text
    assert Group.objects.count() == 1


def test_markup_in_a_groups_name_stays_text(group, alice, guest):
    Group.objects.update(name=MARKUP)
    urls = ["/groups/", group.get_absolute_url(), "/leaderboards/wheel/"]
    invitation = guest.get(group.invitation_url)
    assert all(map(shows_markup_as_text, [invitation, *map(alice.get, urls)]))
    assert preview(invitation)["title"] == MARKUP


def test_markup_in_a_members_name_stays_text(group, alice, bob):
    User.objects.filter(username="bob").update(username=MARKUP)
    finish(alice, 0)
    finish(bob, 0)
    urls = [group.get_absolute_url(), f"{group.get_absolute_url()}wheel/"]
    assert all(map(shows_markup_as_text, map(alice.get, urls)))


def test_staff_can_delete_a_group(group, admin_client):
    admin_client.post(f"/admin/leaderboards/group/{group.pk}/delete/", {"post": "yes"})
    assert not Group.objects.exists()


def test_a_name_is_not_hidden_from_friends_for_holding_an_answer(group, alice, bob, guest):
    answer = finish(bob, 0).board.source
    Group.objects.update(name=answer)
    User.objects.filter(username="bob").update(username=answer)
    assert answer in guest.get(group.invitation_url).text
    for url in ("/groups/", group.get_absolute_url(), "/leaderboards/wheel/"):
        page = alice.get(url).text
        assert answer in page
        assert HIDDEN not in page


def test_a_blocked_word_is_hidden_from_friends_too(group, alice):
    Group.objects.update(name="Zorblat club")
    User.objects.filter(username="bob").update(username="zorblat")
    rule("zorblat")
    page = alice.get(group.get_absolute_url()).text
    assert HIDDEN in page
    assert "zorblat" not in page.lower()
