"""What the page says while it waits: for the hall, for the engine, and on a clock."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.test_files import paste


def test_the_home_page_responds_without_the_hall_and_recovers(server, visit):
    visitor = visit(server.url)
    visitor.page.route("**/api/**", lambda route: route.abort())
    visitor.page.reload()
    visitor.button("Play Reversi").click()
    expect(visitor.notice).to_contain_text("cannot be reached")
    expect(visitor.button("Try again")).to_have_count(2)
    visitor.page.unroute("**/api/**")
    visitor.start("reversi")
    expect(visitor.notice).to_be_empty()


def test_an_engine_that_is_warming_up_says_so(server, visit):
    def warming_up(route):
        def relay(frame):
            route.send(json.dumps({**json.loads(frame), "computer": "warming-up"}))

        route.connect_to_server().on_message(relay)

    visitor = visit(server.url)
    visitor.page.route_web_socket("**/games/*/live", warming_up)
    visitor.page.reload()
    visitor.start("reversi")
    expect(visitor.page.locator("[data-remark]")).to_contain_text("warming up")


def test_clocks_count_down_to_a_loss_on_time(server, visit):
    visitor = visit(server.url)
    expect(visitor.page.get_by_text("None right now.")).to_be_visible()
    request = {"game": "reversi", "clock": {"initial_s": 3}}
    view = visitor.page.request.post(f"{server.url.rstrip('/')}/api/games", data=request).json()
    visitor.page.goto(view["url"])
    clocks = visitor.page.get_by_role("timer")
    expect(clocks).to_have_text(["0:03.0", "0:03.0"])
    visitor.connected().play("f5", "f6")
    expect(visitor.result).to_contain_text("Black ran out of time.")
    expect(clocks).to_have_text(["0:00.0", "0:03.0"])


def hold(page, pattern, step, method="POST"):
    """Takes the step, and gives a function that lets its request through and waits until the page has the answer."""
    held = []
    page.route(
        pattern, lambda route: held.append(route) if not held and route.request.method == method else route.fallback()
    )
    step()
    while not held:
        page.wait_for_timeout(20)

    def release():
        held[0].continue_()
        held[0].request.response().finished()
        page.evaluate("fetch('icon.svg', {cache: 'no-store'}).then(() => new Promise(requestAnimationFrame))")

    return release


@pytest.mark.parametrize(
    ("path", "button", "asked"),
    [
        ("/", "Play Reversi", "games"),
        ("/together/mines", "Open a race", "races"),
        ("/together/mines", "Play today’s board", "daily/mines"),
    ],
)
def test_a_late_answer_leaves_a_visitor_on_the_page_they_went_to(server, member, path, button, asked):
    ann = member(server.url).open(path)
    release = hold(ann.page, f"**/api/{asked}", ann.button(button).click)
    ann.page.locator("[data-me]").click()
    expect(ann.page.get_by_role("radio", name="Register", exact=True)).to_be_visible()
    release()
    assert "#/account" in ann.page.url


def test_a_late_answer_does_not_call_off_a_page_that_is_being_fetched(server, member):
    ann = member(server.url)
    answer = hold(ann.page, "**/api/games", lambda: ann.open("/play/reversi"))
    send_page = hold(ann.page, "**/StoragePage-*.js", lambda: ann.open("/storage"), "GET")
    answer()
    send_page()
    assert ann.page.url.endswith("#/storage")


def test_a_file_that_is_read_late_does_not_call_off_a_page_that_is_being_fetched(server, member):
    ann = member(server.url).open("/import")
    answer = hold(ann.page, "**/api/files/read", lambda: paste(ann, "(;GM[2];B[fe];W[df])"))
    send_page = hold(ann.page, "**/StoragePage-*.js", lambda: ann.open("/storage"), "GET")
    answer()
    send_page()
    assert ann.page.url.endswith("#/storage")


def test_a_game_that_was_not_waited_for_holds_up_no_other(server, member):
    ann = member(server.url)
    release = hold(ann.page, "**/api/games", ann.button("Play Reversi").click)
    ann.open("/mines/statistics").button("Play").click()
    address = ann.connected().page.url
    release()
    assert ann.page.url == address


def test_someone_who_comes_back_to_wait_gets_their_game(server, member):
    ann = member(server.url)
    release = hold(ann.page, "**/api/games", ann.button("Play Reversi").click)
    ann.page.locator("[data-me]").click()
    expect(ann.page.get_by_role("radio", name="Register", exact=True)).to_be_visible()
    ann.go_home()
    expect(ann.button("Play Reversi")).to_have_attribute("aria-busy", "true")
    release()
    ann.connected().play("f5")
