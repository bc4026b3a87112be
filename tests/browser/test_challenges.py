"""Challenges, news and slow games, as two members on phones meet them."""

import json
import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import chromium
from tests.browser.members import fresh_name, seat
from tests.browser.screens import overflow_px
from tests.browser.visitor import PHONE
from tests.push_service import PushService

# The real call would reach the browser's maker.
SUBSCRIBE_TO_THE_MOCK = """
const subscription = {endpoint: JSON_.endpoint, toJSON: () => JSON_, unsubscribe: async () => delete localStorage.mock}
PushManager.prototype.subscribe = async () => (localStorage.mock = 1) && subscription
PushManager.prototype.getSubscription = async () => localStorage.mock ? subscription : null
"""


@pytest.fixture(scope="module")
def browser():
    with chromium(whole=True) as browser:
        yield browser


def news(visitor):
    return visitor.page.locator("[data-news]")


def test_two_members_find_each_other_and_play_slowly(start_server, member):
    with closing(PushService()) as service:
        hall = start_server(env={"BANMEN_PUSH_SERVICES": service.origin, "no_proxy": "127.0.0.1"})
        ann = member(hall.url, **PHONE).register("Ann")
        bob = member(hall.url, **PHONE, permissions=["notifications"])
        bob.page.add_init_script(SUBSCRIBE_TO_THE_MOCK.replace("JSON_", f"({json.dumps(service.subscription('bob'))})"))
        bob.register("Bob")

        ann.open("/player/Bob").link("Challenge Bob").tap()
        for choice in ("Black", "Days", "2"):
            ann.page.get_by_role("radio", name=choice, exact=True).check()
        ann.check()
        ann.button("Send the challenge").tap()
        expect(ann.text("Challenge sent")).to_be_in_viewport()
        ann.check()
        game = ann.page.url.rpartition("/")[2]
        ann.go_home()

        expect(news(bob)).to_contain_text(re.compile("Ann. challenges you.Reversi · 2 days"))
        expect(bob.page).to_have_title("(1) Banmen")
        bob.check()
        news(bob).get_by_role("link").tap()
        expect(bob.text("2 days for each move.")).to_be_visible()
        bob.check()
        bob.button("Accept the challenge").tap()
        bob.link("Games and notifications").tap()
        device, workers = bob.page.context.new_cdp_session(bob.page), []
        device.on("ServiceWorker.workerRegistrationUpdated", lambda event: workers.extend(event["registrations"]))
        device.send("ServiceWorker.enable")
        switch = bob.page.get_by_role("switch", name="Tell me when it is my turn")
        with bob.page.expect_response(lambda response: response.request.method == "PUT"):
            switch.check()
        bob.page.reload()
        expect(switch).to_be_checked()
        assert bob.page.evaluate("navigator.serviceWorker.controller") is None

        # A move waits to be confirmed, however it is tapped, and can be changed until then.
        news(ann).get_by_role("link", name="Go to the game").tap()
        ann.connected().cell("d3").dblclick()
        expect(ann.text("Your move: d3")).to_be_in_viewport()
        ann.button("Cancel").tap()
        for cell in ("c4", "f5"):
            ann.cell(cell).tap()
        expect(ann.clocks).to_have_text(["1d 23h", "2d 0h"])
        ann.check()
        assert ann.api(f"games/{game}")["moves"] == []
        with ann.moving():
            ann.button("Confirm move").tap()
        assert ann.api(f"games/{game}")["moves"] == ["f5"]
        ann.go_home()

        expect(bob.page.locator("[data-turn=yours]")).to_contain_text("1d 23h left")
        bob.check()
        push = {
            "origin": hall.url,
            "registrationId": workers[0]["registrationId"],
            "data": json.dumps(service.next()[2]),
        }
        shown = """async () => {
            const [worker] = await navigator.serviceWorker.getRegistrations()
            return (await worker.getNotifications()).map(({title, body}) => [title, body])
        }"""
        for _ in range(20):  # Chromium forgets a notification that is asked for while it is being shown.
            device.send("ServiceWorker.deliverPushMessage", push)
            bob.page.wait_for_timeout(500)
            if notifications := bob.page.evaluate(shown):
                break
        assert notifications == [["Your turn", "Ann is waiting for your move."]]

    # What happens while a page cannot reach the hall is caught up.
    ann.page.context.set_offline(True)
    hall.restart()
    bob.api(f"games/{game}/resign", {})
    ann.page.context.set_offline(False)
    expect(news(ann)).to_contain_text(re.compile("Your game with .Bob. has ended"))
    news(ann).get_by_role("link").tap()
    ann.link("Challenge Bob").tap()
    expect(ann.page.get_by_role("radio", name="2", exact=True)).to_be_checked()
    ann.button("Send the challenge").tap()
    expect(ann.text("Challenge sent")).to_be_visible()

    expect(bob.page.locator("[data-received]")).to_contain_text("Ann")
    bob.check()
    bob.open(f"/game/{ann.page.url.rpartition('/')[2]}").button("Block…").tap()
    bob.button("Decline and block").tap()
    expect(ann.result).to_contain_text("declined")
    expect(bob.page.locator("[data-blocks] li")).to_contain_text("Ann")
    bob.button("Unblock").tap()

    # A choice in an opening is a move too.
    game = seat(ann, bob, "gomoku", settings={"opening": "swap2"}, clock={"days_per_move": 1})
    ann.open(f"/game/{game}").connected()
    for cell in ("h8", "h9", "j10"):
        ann.cell(cell).tap()
        with ann.moving():
            ann.button("Confirm move").tap()
    bob.open(f"/game/{game}").connected().page.locator("[data-choice='choose black']").tap()
    bob.check()
    with bob.moving():
        bob.button("Confirm move").tap()


def test_a_tournaments_game_is_opened_unasked_but_not_over_another_live_game(server, member):
    ann, bob = member(server.url).register(fresh_name("Ann")), member(server.url, **PHONE)
    terms = {"game": "reversi", "system": "swiss", "rounds": 1, "venue": "online", "clock": {"initial_s": 600}}
    path = f"tournaments/{ann.api('tournaments', {'name': 'Cup', **terms})['id']}"
    for player in (ann, bob):
        player.api(f"{path}/join", {})
    other = seat(ann, bob)
    ann.open(f"/game/{other}").connected()
    bob.open("/leaders")
    ann.api(f"{path}/rounds", {})
    game = ann.api(path)["rounds"][0][0]["game"]
    expect(bob.page).to_have_url(re.compile(game))
    expect(news(ann).get_by_role("link")).to_have_attribute("href", f"#/game/{game}")
    assert ann.page.url.endswith(other)
    ann.button("Abort").click()
    expect(ann.page).to_have_url(re.compile(game))
    black = ann if ann.api(f"games/{game}")["seats"] == [0] else bob
    expect(black.text("Make your first move within")).to_be_in_viewport()

    # Before both have moved there is nothing to claim, so the one who waits is told when the no-show loses.
    white = bob if black is ann else ann
    black.page.goto("about:blank")
    expect(white.page.locator("[data-away]")).to_contain_text(re.compile(r"not here\.\s*You win unless .* [45]:\d\d"))


def test_the_widest_name_fits_a_finished_game_and_the_header(server, member):
    wide, guest = member(server.url).register(fresh_name("W" * 19)), member(server.url, **PHONE)
    game = seat(wide, guest)
    wide.api(f"games/{game}/resign", {})
    other = member(server.url, **PHONE).open(f"/game/{game}")
    expect(other.link(f"Challenge {wide.name}")).to_be_visible()
    assert overflow_px(other.page) <= 0

    guest.api("games", {"game": "gomoku", "to": wide.name})
    expect(wide.page.locator("[data-waiting]")).to_be_attached()
    for width, is_folded in ((1079, True), (1080, False)):
        wide.page.set_viewport_size({"width": width, "height": 800})
        expect(wide.page.locator("[data-me]")).to_be_visible(visible=not is_folded)
        assert overflow_px(wide.page) <= 0
