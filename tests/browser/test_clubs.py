"""From an invitation on a phone to a club's pages, which must be accessible and fit the screen."""

from playwright.sync_api import expect

from tests.clubbing import members_of, new_club
from tests.matching import finish_deal, new_match
from tests.support import PASSWORD


def test_a_phone_with_no_account_follows_the_link_into_the_club(new_page, new_account, rigged, axe):
    owner = new_account("W" * 30)
    club = new_club(owner, name="W" * 60)
    finish_deal(owner, new_match(owner, deals=1, club=club["id"]), 1)
    owner.deal(mode="daily"), owner.deal(mode="ranked")
    new_match(owner, club=club["id"])
    faults = {}

    def look(page):
        too_wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
        if found := axe(page) + ["too wide"] * too_wide:
            faults[page.url] = found

    phone = new_page(size=(320, 640), has_touch=True)
    phone.goto(f"/clubs/join/{club['invitation']}")
    look(phone)
    phone.get_by_label("Your name").fill("Grace")
    phone.get_by_label("Choose a password").fill(PASSWORD)
    phone.get_by_role("button", name="Create an account and join").dblclick()
    phone.get_by_role("link", name="I have kept it").tap()
    expect(phone.get_by_role("button", name="Play deal 1 of 2")).to_be_visible()
    assert members_of(owner, club)[1:] == ["Grace"]
    look(phone)
    for tab in ("Season", "Members"):
        phone.get_by_role("link", name=tab, exact=True).tap()
        expect(phone.locator(f"#club-{tab.lower()}")).to_be_visible()
        look(phone)

    page = new_page(player=owner, size=(320, 640), color_scheme="dark")
    page.goto("/clubs")
    look(page)
    page.goto(f"/clubs/{club['id']}/manage")
    page.get_by_role("button", name="Start the weekly match").click()
    expect(page.get_by_role("status")).to_have_text("The weekly match is set.")
    look(page)
    page.get_by_label("Member", exact=True).select_option("Grace")
    page.get_by_role("button", name="Hand them the club…").click()
    page.get_by_role("button", name="Hand it over").click()
    expect(page.get_by_role("status")).to_have_text("Grace now runs the club.")
    assert faults == {}
