from playwright.sync_api import expect

from tests.appeals.steps import non_words
from tests.browser.checks import (
    check_accessibility,
    end_round,
    expect_found,
    follow_folded_link,
    sign_up_reviewer,
)
from tests.support.hands import answers, open_puzzle, type_word, values

# Longer than a worker goes without looking for decisions.
SETTLE_MS = 1500


def fits_across(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_an_appeal_is_answered_and_its_word_scores_in_the_open_round(
    phone, page, make_site, shipped
):
    with make_site() as site:
        assert site.workers == 2
        open_puzzle(phone, f"{site.url}/wheel/daily/")
        known = answers(phone, shipped)[-1].word
        word, other = non_words("".join(values(phone, "data-tile")), shipped, 2)
        type_word(phone, known)
        expect_found(phone, [known])
        targets = site.sql("SELECT goal, stored_board FROM core_round, core_puzzle")

        phone.tap("#keyboard")
        type_word(phone, word)
        chip = phone.get_by_role("button", name="It’s a word")
        expect(chip).to_be_in_viewport(ratio=1)
        check_accessibility(phone)
        chip.tap()
        expect(phone.locator("#message")).to_contain_text("Appealed")
        expect(phone.locator("#typing")).to_be_focused()
        type_word(phone, other)
        expect(chip).to_be_visible()

        sign_up_reviewer(page, site)
        page.goto(f"{site.url}/admin/appeals/refusedword/")
        expect(page.get_by_role("link", name=other, exact=True)).to_be_visible()
        check_accessibility(page)
        page.get_by_role("link", name="Appeals", exact=True).click()
        page.get_by_label("Answer").select_option("valid")
        page.get_by_label("Reason").fill("It is in the dictionary")
        check_accessibility(page)
        page.get_by_role("button", name="Send answer").click()
        expect(page.get_by_text("No appeal is waiting")).to_be_visible()

        tab = phone.context.new_page()
        tab.goto(site.url)
        check_accessibility(tab)
        tab.get_by_role("link", name="See what was decided").click()
        expect(tab.locator(".appeal")).to_contain_text("Upheld")
        expect(tab.locator(".appeal")).to_contain_text("It is in the dictionary")
        check_accessibility(tab)
        tab.wait_for_timeout(SETTLE_MS)
        tab.close()

        score = int(values(phone, "data-score")[0])
        type_word(phone, word)
        expect_found(phone, [known, word])
        expect(phone.locator("[data-score]")).to_have_text(str(score + 4))
        assert site.sql("SELECT goal, stored_board FROM core_round, core_puzzle") == targets

        end_round(phone)
        follow_folded_link(phone, "Appeal it")
        phone.get_by_role("button", name=f"This is a word : {other}").tap()
        expect(phone.locator("#sheet")).to_contain_text("Appealed")
        check_accessibility(phone)
        assert fits_across(phone)


def test_found_words_are_one_tab_stop_and_open_their_definitions(page, site, shipped):
    open_puzzle(page, f"{site.url}/wheel/standard/1/")
    words = [answer.word for answer in answers(page, shipped) if answer.familiar][-4:]
    for word in words:
        type_word(page, word)
    expect_found(page, words)

    page.focus("#found")
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("#sheet h2")).to_have_text(words[1].capitalize())
    page.get_by_role("button", name="Too obscure").press("Enter")
    expect(page.get_by_text("Too obscure: Appealed")).to_be_focused()
    check_accessibility(page)
    page.keyboard.press("Escape")
    expect(page.locator(f"[data-found={words[1]}]")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.locator("#found :focus")).to_have_count(0)


def test_the_empty_page_of_appeals_is_accessible(phone, site):
    phone.goto(f"{site.url}/appeals/")
    expect(phone.get_by_role("heading", name="No appeals yet")).to_be_visible()
    check_accessibility(phone)


def test_a_reported_definition_is_rewritten_by_a_reviewer(phone, page, make_site):
    with make_site() as site:
        phone.goto(f"{site.url}/words/selfie/")
        phone.get_by_role("button", name="Poor definition").tap()
        expect(phone.get_by_text("Poor definition: Appealed")).to_be_visible()
        assert fits_across(phone)

        sign_up_reviewer(page, site)
        page.goto(f"{site.url}/admin/appeals/appeal/")
        page.get_by_role("link", name="hide a sense").click()
        page.get_by_role("button", name="Hide: a photograph").click()
        page.get_by_label("Definition, which players read").fill("a self-portrait")
        page.get_by_role("button", name="Add definition").click()
        expect(page.get_by_role("button", name="Undo:")).to_have_count(2)
        check_accessibility(page)

        phone.reload()
        expect(phone.locator(".prose li")).to_have_text(["noun a self-portrait (by a reviewer)"])
        expect(phone.get_by_text("Poor definition: Upheld")).to_be_visible()
