import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PASSWORD, check_accessibility, sign_up_reviewer


@pytest.fixture(scope="module")
def site(browser, make_site):
    with make_site() as running:
        yield running


def test_a_reviewer_sees_what_an_import_left_out_and_chooses_again(phone, site):
    sign_up_reviewer(phone, site)
    phone.goto(f"{site.url}/admin/lexicon/word/import/")
    content = "Spelling words;;\nWeek 1;Week 2;Week 3\nzzaño;zzkrigia;zzranga".encode("mac_roman")
    phone.get_by_label("File").set_input_files(
        {"name": "weeks.csv", "mimeType": "text/csv", "buffer": content}
    )
    phone.get_by_label("New status").select_option("valid")
    phone.get_by_label("players who appealed will read").fill("From school")
    phone.get_by_role("button", name="Preview").click()
    phone.get_by_label("Week 1").check()
    phone.get_by_label("Week 2").check()
    phone.get_by_role("button", name="Preview").click()
    expect(phone.get_by_text("Left out: column 3")).to_contain_text("zzranga")
    expect(phone.get_by_text("Line 3: “zza–o”")).to_be_visible()

    phone.get_by_text("Choose columns, headings or an encoding").click()
    check_accessibility(phone)
    phone.get_by_label("Week 3").check()
    phone.get_by_label("Encoding").select_option("mac_roman")
    phone.get_by_role("button", name="Preview again").click()
    expect(phone.get_by_text("“zzaño” is read as “zzano”")).to_be_visible()
    phone.get_by_role("button", name="Make 3 words valid").click()
    expect(phone.get_by_text("Made 3 words valid")).to_be_visible()


def test_coming_dailies_shows_each_words_status(phone, site):
    sign_up_reviewer(phone, site)
    phone.goto(f"{site.url}/admin/previews/comingdaily/wheel/")
    phone.locator(".cell").last.get_by_role("button", name="Show").click()
    phone.get_by_role("link", name="Open Word Wheel").click()
    phone.get_by_role("link", name="for every puzzle").click()
    word = phone.locator(".counted a").first.inner_text()
    entry = phone.locator(".counted > span", has=phone.get_by_label(word, exact=True))
    expect(entry.locator(".status")).to_have_text("familiar")
    entry.get_by_role("checkbox").check()
    phone.get_by_label("New status").select_option("valid")
    phone.get_by_label("Reason").fill("Rare")
    phone.get_by_role("button", name="Change ticked words").click()
    expect(entry.locator(".status")).to_have_text("valid")
    check_accessibility(phone)


@pytest.mark.parametrize("button", [".cell button", "#show-all"])
def test_an_ended_session_leads_to_the_login_page_and_back(page, site, button):
    sign_up_reviewer(page, site)
    address = f"{site.url}/admin/previews/comingdaily/hive/"
    page.goto(address)
    username = site.sql("SELECT username FROM auth_user ORDER BY id DESC")[0][0]
    site.sql("DELETE FROM django_session")
    page.locator(button).first.click()
    expect(page).to_have_url(re.compile("/accounts/login/"))
    page.fill("[name=login]", username)
    page.fill("[name=password]", PASSWORD)
    page.get_by_role("button", name="Log in").click()
    expect(page).to_have_url(address)
