"""What a visitor types into the account forms."""

from django.contrib import auth

from tests.playing import Browser

PASSWORD = "tiles-in-the-attic"
NEW_PASSWORD = "words-on-the-stairs"


def twice(password):
    return {"password1": password, "password2": password}


def sign_up(browser, username="carol", email="", **fields):
    data = {"username": username, "email": email, **twice(PASSWORD), **fields}
    response = browser.post("/accounts/signup/", data)
    _note_user(browser)
    return response


def log_in(browser, login="carol", password=PASSWORD, **fields):
    response = browser.post("/accounts/login/", {"login": login, "password": password, **fields})
    _note_user(browser)
    return response


def can_log_in(login="carol", password=PASSWORD):
    browser = Browser()
    log_in(browser, login, password)
    return browser.user is not None


def _note_user(browser):
    user = auth.get_user(browser)
    browser.user = user if user.is_authenticated else None
