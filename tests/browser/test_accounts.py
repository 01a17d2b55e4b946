import json

from playwright.sync_api import expect

from tests.browser.checks import PASSWORD, check_accessibility, log_in, sign_up

MAKE_ADMIN = "UPDATE auth_user SET is_staff = 1, is_superuser = 1 WHERE username = ?"


def submit(page, button, **fields):
    for name, value in fields.items():
        page.fill(f"[name={name}]", value)
    with page.expect_navigation():
        page.get_by_role("button", name=button, exact=True).click()


def check_page(page, heading):
    expect(page.locator("h1")).to_have_text(heading)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    check_accessibility(page)


def test_an_account_from_sign_up_to_deletion(site, phone):
    def visit(path, heading):
        phone.goto(f"{site.url}/accounts/{path}")
        check_page(phone, heading)

    phone.goto(f"{site.url}/accounts/signup/")
    submit(phone, "Sign up", username="a b", password1="short", password2="short")
    check_page(phone, "Sign up")
    name = sign_up(phone, site)
    visit("email/", "Email address")
    submit(phone, "Save", email=f"{name}@example.org", password=PASSWORD)
    check_page(phone, "Settings")
    visit("password/change/", "Change your password")
    visit("logout/", "Log out")
    submit(phone, "Log out")

    visit("password/reset/", "Reset your password")
    link = site.url + site.manage("resetlink", name).split()[-1]
    phone.goto(link)
    check_page(phone, "Choose a new password")
    submit(phone, "Change password", password1=PASSWORD * 2, password2=PASSWORD * 2)
    check_page(phone, "All set")
    phone.goto(link)
    check_page(phone, "That link no longer works")

    phone.goto(f"{site.url}/accounts/login/")
    submit(phone, "Log in", login=name, password=PASSWORD)
    check_page(phone, "Log in")
    submit(phone, "Log in", password=PASSWORD * 2)

    visit("delete/", "Delete your account")
    with phone.expect_download() as download:
        phone.get_by_role("button", name="Download a copy first").click()
    assert json.loads(download.value.path().read_text())["account"]["username"] == name
    phone.check("[name=sure]")
    submit(phone, "Delete everything", password=PASSWORD * 2)
    expect(phone.get_by_text("Your account is deleted.")).to_be_visible()


def test_an_admin_resets_the_password_of_an_account_without_email(site, page, phone):
    forgetful = sign_up(phone, site)
    site.sql("UPDATE auth_user SET password = 'forgotten' WHERE username = ?", [forgetful])
    site.sql(MAKE_ADMIN, [sign_up(page, site)])

    page.goto(f"{site.url}/admin/auth/user/?q={forgetful}")
    page.get_by_role("link", name=forgetful, exact=True).click()
    page.get_by_role("button", name="Reset password").or_(
        page.get_by_role("link", name="Reset password")
    ).click()
    submit(page, "Change password", password1=PASSWORD, password2=PASSWORD)
    expect(page.get_by_text("Password changed successfully.")).to_be_visible()
    log_in(phone, site, forgetful)
    expect(phone.get_by_text(f"You are logged in as {forgetful}.")).to_be_visible()
