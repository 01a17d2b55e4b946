import socket
import time
from datetime import timedelta

import pytest
from allauth.socialaccount.models import SocialAccount
from allauth.socialaccount.providers import registry
from allauth.socialaccount.providers.openid_connect.provider import OpenIDConnectProvider
from django.contrib import auth
from django.contrib.auth.models import User
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command

from lexicon.words import Status
from puzzles import services
from puzzles.accounts.first_admin import first_admin_advice
from tests.accounts.provider import ITS_WARNINGS, running_provider
from tests.accounts.steps import NEW_PASSWORD, PASSWORD, can_log_in, log_in, sign_up, twice
from tests.playing import Browser

pytestmark = [pytest.mark.django_db, pytest.mark.filterwarnings(ITS_WARNINGS)]

CONNECTION, START, NEWCOMER = "/accounts/sso/", "/accounts/sso/login/", "/accounts/sso/signup/"


@pytest.fixture(scope="module")
def provider():
    with running_provider() as running:
        yield running


@pytest.fixture(autouse=True)
def _switched_on(provider, settings, monkeypatch):
    for name, value in provider.environment.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setitem(registry.provider_map, "openid_connect", OpenIDConnectProvider)
    settings.OIDC = services.oidc_provider(required=False)
    settings.SOCIALACCOUNT_PROVIDERS = {"openid_connect": {"APPS": [settings.OIDC]}}
    settings.ROOT_URLCONF = "tests.accounts.sso_urls"


@pytest.fixture
def visit(provider):
    """Goes to the provider and back, as the person with this subject and these claims."""

    def go(browser, subject="s1", *, via=START, form=None, **claims):
        provider.describe(subject, **claims)
        back = provider.answer(destination(browser.post(via, form or {})), sub=subject)
        response = browser.get(back)
        note_user(browser)
        return response

    return go


@pytest.fixture
def join(visit):
    def go(username="dora", subject="s1", browser=None, **claims):
        browser = browser or Browser()
        assert visit(browser, subject, **claims).url == NEWCOMER
        assert browser.post(NEWCOMER, {"username": username}).status_code == 302
        return note_user(browser)

    return go


def destination(response):
    return response["Refresh"].removeprefix("0; url=")


def note_user(browser):
    user = auth.get_user(browser)
    browser.user = user if user.is_authenticated else None
    return browser


def connect(visit, browser, subject="s1"):
    return visit(browser, subject, via=CONNECTION, form={"connect": "", "password": PASSWORD})


def test_a_guest_joins_with_their_rounds_and_goes_back_to_their_page(guest, visit):
    guest.open("/wheel/daily/").win()
    visit(guest, form={"next": "/hive/"}, preferred_username="dora@school.example")
    assert 'value="dora"' in guest.get(NEWCOMER).text
    assert guest.post(NEWCOMER, {"username": "dora"}).url == "/hive/"
    assert note_user(guest).player.rounds.count() == 1

    phone = Browser()
    phone.open("/hive/daily/").start()
    assert visit(phone, form={"next": "https://elsewhere.example/"}).url == "/"
    assert (phone.user, phone.player.rounds.count()) == (guest.user, 2)


def test_a_username_that_is_taken_blocked_or_absent_is_asked_for(guest, alice, visit, shipped):
    for claims in ({"preferred_username": "Alice"}, {"preferred_username": "x" * 999}, {}):
        assert visit(guest, **claims).url == NEWCOMER
    for name in ("Alice", shipped.words(Status.BLOCKED)[0], ""):
        assert "username" in guest.post(NEWCOMER, {"username": name}).context["form"].errors
    assert User.objects.count() == 1


def test_a_newcomer_who_finishes_in_two_browsers_gets_one_account(guest, visit, join):
    visit(guest)
    join()
    assert "run out" in guest.post(NEWCOMER, {"username": "other"}).text
    assert User.objects.count() == 1


@pytest.mark.parametrize("verified", [True, False])
def test_an_email_address_never_joins_accounts(carol, join, verified):
    dora = join(email="Carol@example.org", email_verified=verified)
    assert (dora.user.username, dora.user.email) == ("dora", "")
    assert can_log_in("carol@example.org")


@pytest.mark.parametrize(("verified", "kept"), [(True, "dora@example.org"), (False, "")])
def test_only_a_verified_address_is_kept(join, verified, kept):
    assert join(email="dora@example.org", email_verified=verified).user.email == kept


def test_closed_sign_up_lets_in_only_those_who_have_an_account(join, visit, guest, settings):
    join()
    settings.SIGNUP_OPEN = False
    assert "Sign-up is closed" in visit(guest, "s2").text
    guest.post(NEWCOMER, {"username": "eve"})
    visit(guest, "s1")
    assert list(User.objects.all()) == [guest.user]


def test_a_deactivated_account_stays_out(join, visit, guest):
    join()
    User.objects.update(is_active=False)
    assert (visit(guest).url, guest.user) == ("/accounts/inactive/", None)


def test_connecting_and_disconnecting_take_the_password(carol, visit, guest):
    assert "Refresh" not in carol.post(CONNECTION, {"connect": "", "password": "a guess"})
    assert "now log in with School" in carol.get(connect(visit, carol).url).text
    visit(guest)
    assert guest.user == carol.user

    carol.post(CONNECTION, {"disconnect": "", "password": "a guess"})
    carol.post(CONNECTION, {"connect": "", "password": PASSWORD})
    assert SocialAccount.objects.count() == 1
    carol.post(CONNECTION, {"disconnect": "", "password": PASSWORD})
    assert visit(Browser()).url == NEWCOMER


def test_a_player_on_the_way_to_connect_is_not_sent_round_again(guest):
    page = guest.get(CONNECTION, follow=True).text
    assert "and then connect to School" in page
    assert "Continue with School" not in page


def test_the_login_button_cannot_be_made_to_connect(carol, visit):
    visit(carol, via=f"{START}?process=connect", form={"process": "connect"})
    assert not SocialAccount.objects.exists()


def test_someone_elses_connection_is_not_taken_and_the_only_way_in_stays(carol, join, visit):
    dora = join()
    assert "belongs to another player" in connect(visit, carol).text
    assert "only way to log in" in dora.post(CONNECTION, {"disconnect": ""}).text
    assert SocialAccount.objects.get().user == dora.user


@pytest.mark.parametrize(
    ("path", "form"),
    [
        ("/accounts/delete/", {"sure": "on"}),
        ("/accounts/email/", {"email": "new@example.org"}),
        ("/accounts/password/set/", twice(NEW_PASSWORD)),
    ],
)
def test_the_provider_stands_in_for_a_password(join, visit, time_machine, path, form):
    dora = join()
    before = list(User.objects.values("email", "password"))
    time_machine.shift(timedelta(minutes=6))
    assert "prompt=login" in destination(dora.post(START))
    assert "another account" in visit(dora, "s2", form={"next": path}).text
    assert "Confirm that it’s you" in dora.post(path, form).text
    assert list(User.objects.values("email", "password")) == before

    assert visit(dora, form={"next": path}).url == path
    assert dora.post(path, form).status_code == 302
    assert list(User.objects.values("email", "password")) != before
    assert SocialAccount.objects.count() == User.objects.count()


@pytest.mark.parametrize("auth_time", [lambda: time.time() - 86400, lambda: None, lambda: "now"])
def test_a_provider_that_did_not_ask_again_confirms_nothing(join, visit, auth_time):
    dora = join(auth_time=auth_time())
    assert "Confirm that it’s you" in dora.get("/accounts/delete/").text
    assert "max_age=300" in destination(dora.post(START))
    refusal = visit(dora, form={"next": "/accounts/delete/"}, auth_time=auth_time())
    assert "didn’t confirm" in refusal.text
    dora.post("/accounts/delete/", {"sure": "on"})
    assert User.objects.exists()


@pytest.mark.parametrize(("form", "cookie_age"), [({}, ""), ({"remember": "on"}, 365 * 86400)])
def test_it_asks_whether_to_stay_logged_in(guest, visit, form, cookie_age):
    assert guest.get("/accounts/login/").text.count('name="remember"') == 2
    visit(guest, form=form)
    guest.post(NEWCOMER, {"username": "dora"})
    visit(again := Browser(), form=form)
    # Confirming changes neither.
    visit(again)
    assert [each.cookies["sessionid"]["max-age"] for each in (guest, again)] == [cookie_age] * 2


def test_the_admin_goes_by_the_login_at_the_provider(join, visit):
    dora = join(auth_time=time.time() - 86400)
    call_command("promote", "dora")
    assert "Continue with School" in dora.get("/admin/", follow=True).text
    held = dora.post("/admin/auth/group/add/", {"name": "Class 4"}).text
    assert 'name="name" value="Class 4"' in held
    assert visit(dora, form={"next": "/admin/"}).url == "/admin/"
    assert dora.post("/admin/auth/group/add/", {"name": "Class 4"}).url == "/admin/auth/group/"


def test_a_provider_that_never_gives_the_time_locks_no_admin_out(join):
    dora = join(auth_time=None)
    call_command("promote", "dora")
    assert dora.get("/admin/").status_code == 200


def test_a_client_may_be_registered_for_either_way_of_sending_its_secret(provider, settings, join):
    for number, method in enumerate(["basic", "basic", "post"]):
        settings.OIDC.update(provider.register(f"client_secret_{method}"))
        assert join(f"dora{number}", f"s{number}").user


def test_the_download_holds_what_the_provider_said(join):
    download = join(name="Dora Marsh").post("/accounts/download/").json()
    [connection] = download["account"]["single_sign_on"]
    assert (connection["subject"], connection["claims"]["userinfo"]["name"]) == ("s1", "Dora Marsh")


def test_a_cancelled_or_repeated_login_can_be_tried_again(guest, provider):
    login_page = destination(guest.post(START, {"next": "/hive/"}))
    state = login_page.partition("state=")[2].partition("&")[0]
    back = f"/accounts/sso/callback/?error=access_denied&state={state}"
    page = guest.get(back).text
    assert "Login cancelled" in page
    assert 'name="next" value="/hive/"' in page
    assert "run out" in guest.get(back.replace("error=access_denied", "code=1")).text


def test_a_provider_that_is_down_gets_a_page_and_a_log_line(guest, provider, settings, caplog):
    back = provider.answer(destination(guest.post(START)), sub="s1")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        settings.OIDC["settings"]["server_url"] = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        for response in (guest.get(back), guest.post(START)):
            assert response.status_code == 502
            assert "Try again in a few minutes" in response.text
    assert caplog.text.count("Check the LETTERLOFT_OIDC_ settings") == 2


def test_a_code_that_the_provider_refuses_logs_nobody_in(guest, provider, caplog):
    back = provider.answer(destination(guest.post(START)), sub="s1")
    assert guest.get(back.replace("code=", "code=x")).status_code == 502
    assert "invalid_grant" in caplog.text


def test_as_the_only_way_in_it_closes_every_password_page(carol, settings, mailoutbox):
    Browser().post("/accounts/password/reset/", {"email": "carol@example.org"})
    link = next(word for word in mailoutbox.pop().body.split() if "/reset/key/" in word)
    settings.OIDC_ONLY = True
    guest = Browser()
    for path in ("/accounts/login/", "/accounts/signup/", "/admin/", link):
        page = guest.get(path, follow=True).text
        assert "Continue with School" in page
        assert 'type="password"' not in page
    assert guest.get("/accounts/signup/?next=/hive/").url == "/accounts/login/?next=%2Fhive%2F"
    log_in(guest)
    sign_up(guest, "eve")
    guest.post("/admin/login/", {"username": "carol", "password": PASSWORD})
    guest.post("/accounts/password/reset/", {"email": "carol@example.org"})
    assert (note_user(guest).user, User.objects.count(), mailoutbox) == (None, 1, [])

    still_in = Browser.logged_in("carol")
    still_in.post("/accounts/password/change/", {"oldpassword": PASSWORD, **twice(NEW_PASSWORD)})
    assert User.objects.get().check_password(PASSWORD)


def test_the_first_admin_is_promoted_and_connects_other_accounts(carol, join, visit, settings):
    settings.OIDC_ONLY = True
    assert "promote USERNAME" in first_admin_advice()
    with pytest.raises(CommandError, match="Log in once first"):
        call_command("promote", "dora")
    dora = join()
    call_command("promote", "dora")
    users = "/admin/auth/user/"
    for path in ("/admin/password_change/", f"{users}{carol.user.pk}/password/"):
        assert dora.post(path, twice(NEW_PASSWORD)).status_code == 403
    for path in (f"{users}add/", f"{users}{dora.user.pk}/change/"):
        assert 'id="id_password' not in dora.get(path).text

    rows = {"socialaccount_set-TOTAL_FORMS": 1, "socialaccount_set-INITIAL_FORMS": 0}
    form = {"username": "eve", **rows}
    taken = dora.post(f"{users}add/", form | {"socialaccount_set-0-uid": "s1"})
    assert "connected to dora" in taken.text
    dora.post(f"{users}add/", form | {"socialaccount_set-0-uid": "s2"})
    visit(eve := Browser(), "s2")
    assert (eve.user.username, eve.user.has_usable_password()) == ("eve", False)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("LETTERLOFT_OIDC_URL", ""),
        ("LETTERLOFT_OIDC_URL", "id.example.org"),
        ("LETTERLOFT_OIDC_URL", "http://id.example.org"),
        ("LETTERLOFT_OIDC_URL", "https://[::1"),
        ("LETTERLOFT_OIDC_CLIENT_ID", ""),
        ("LETTERLOFT_OIDC_SECRET", ""),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=f"^{name} "):
        services.oidc_provider(required=False)


def test_without_the_extra_the_setting_says_what_to_install(monkeypatch):
    monkeypatch.setattr(services, "find_spec", lambda module: None)
    with pytest.raises(ImproperlyConfigured, match=r"^LETTERLOFT_OIDC_URL .*'\.\[sso\]'$"):
        services.oidc_provider(required=False)
