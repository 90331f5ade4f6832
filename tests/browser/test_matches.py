"""Three browsers, from an invitation to a finished match and its games side by side."""

from playwright.sync_api import expect

from tests.browser.driver import Driver, add_latency
from tests.matching import moves_to
from tests.support import PASSWORD


def take_the_next_step(page, within="#next-step"):
    with page.expect_navigation():
        page.locator(f"{within} .primary").click()


def play_and_give_up(page, moves, by):
    table = Driver(page)
    table.play(moves, by)
    table.button("More").click()
    page.locator("#more [value=resign]").click()
    page.locator("#resign .primary").click()
    expect(page.locator("#ending")).to_be_visible()


def test_three_browsers_from_an_invitation_to_the_games_side_by_side(
    new_page, new_account, rigged, solver, axe
):
    ada = new_page(player=new_account("Ada"))
    ada.clock.install()
    ben = new_page(player=new_account("Ben"), size=(768, 1024), has_touch=True)
    phone = new_page(size=(360, 640), has_touch=True)
    add_latency(phone, 100)

    ada.goto("/clubs")
    ada.locator("#new-club input[name=name]").fill("The family")
    ada.keyboard.press("Enter")
    link = ada.locator("#next-step pre").inner_text()

    ben.goto(link)
    take_the_next_step(ben, "main")
    phone.goto(link)
    phone.locator("input[name=name]").fill("Cy")
    phone.locator("input[name=password]").fill(PASSWORD)
    take_the_next_step(phone, "main")
    take_the_next_step(phone, "main")  # past the recovery code

    ada.reload()
    ada.locator("#next-step a[href^='/matches/new']").click()
    ada.locator("#deals").select_option("1")
    take_the_next_step(ada, "main")
    match = ada.url
    take_the_next_step(ada)
    play_and_give_up(ada, moves_to(2), "drag")
    take_the_next_step(ada, "#ending")
    expect(ada.locator("#yet-to-deal")).to_contain_text("Ben and Cy")

    for page, moves in ((ben, ["d", "d"]), (phone, moves_to(1))):
        page.reload()
        take_the_next_step(page)
        play_and_give_up(page, moves, "touch")
    expect(phone.locator("#standing")).to_contain_text("number 2 of 3")
    expect(phone.locator("#par")).to_contain_text("Won in")

    ada.clock.fast_forward(15_000)  # her page has been open all along
    expect(ada.locator("#next-step h2")).to_have_text("You won the match!")
    assert axe(ada) == []

    take_the_next_step(phone, "#ending")
    expect(phone).to_have_url(match)
    expect(phone.locator("#next-step h2")).to_have_text("Ada won")
    assert not phone.evaluate("document.documentElement.scrollWidth > innerWidth")
    phone.locator("#deal-1").tap()
    phone.locator("table a[href$='with=Ben']").tap()
    caption = phone.locator("#caption")
    expect(caption).to_contain_text("They part here.")
    expect(phone.locator(".half h2")).to_contain_text(["You", "Ben"])
    parted = int(caption.get_attribute("data-at-card"))
    phone.locator("[data-step=on]").tap()
    expect(caption).to_have_attribute("data-at-card", str(parted + 1))
