from playwright.sync_api import expect

from tests.browser.checks import check_accessibility, sign_up_reviewer


def test_a_reviewer_decides_imports_and_undoes(page, make_site):
    def decide(status, button):
        page.get_by_label("New status").select_option(status)
        page.get_by_label("Reason").fill("Asked for at the club")
        page.get_by_role("button", name=button, exact=True).click()

    with make_site() as site:
        sign_up_reviewer(page, site)
        page.goto(f"{site.url}/admin/")
        page.locator("#content").get_by_role("link", name="Words", exact=True).click()
        page.get_by_label("Word, prefix or pattern").fill("app apps")
        page.keyboard.press("Enter")
        expect(page.get_by_role("heading", name="2 words", exact=True)).to_be_visible()
        page.get_by_label("Tick every word on this page").check()
        expect(page.locator("[name=words]:checked")).to_have_count(4)
        decide("quiet", "Change ticked words")
        expect(page.locator(".status")).to_have_text(["quiet", "quiet"])
        check_accessibility(page)

        page.get_by_role("link", name="Import").click()
        file = {"name": "new.csv", "mimeType": "text/csv", "buffer": b"zzrizz,noun\napp,noun"}
        page.get_by_label("File").set_input_files(file)
        decide("valid", "Preview")
        page.get_by_label("zzrizz, app").check()
        check_accessibility(page)
        page.get_by_role("button", name="Preview").click()
        expect(page.get_by_text("Skip, so as to stay quiet: 1")).to_be_visible()
        page.get_by_role("button", name="Make 1 word valid").click()
        page.get_by_role("button", name="Undo this change").click()
        page.get_by_role("link", name="zzrizz").click()
        expect(page.locator(".status").first).to_have_text("not listed")
        check_accessibility(page)

        page.get_by_role("link", name="Changes").click()
        expect(page.get_by_text("2 changes")).to_be_visible()
        check_accessibility(page)
