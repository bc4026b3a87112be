"""Whole games in Firefox and WebKit, on a hall and on the static site."""

import pytest

from banmen import gomoku, mines, reversi
from banmen.publish.folder import write_folder
from tests.browser import other_browsers
from tests.browser.test_engines import ENDING, LISTEN, OPENING, PRESS_IN_MID_SEARCH, SNAPSHOT
from tests.browser.visitor import MINE_CHARACTERS
from tests.conftest import installed
from tests.hall_process import HallProcess

LEVEL = 4
OVER = "[data-result]"
KEEP_DOWNLOAD = """URL.createObjectURL = (file) => {
    file.text().then((text) => (document.body.dataset.download = text))
    return ''
}
HTMLAnchorElement.prototype.click = () => {}"""


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def window(request, tmp_path_factory):
    with installed(), getattr(other_browsers, request.param)(tmp_path_factory.mktemp(request.param)) as window:
        yield window


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    from banmen.gomoku import engine as gomoku_engine
    from banmen.reversi import engine as reversi_engine

    for engine in (reversi_engine, gomoku_engine):
        engine.warm_up()  # so that no wait in a browser includes compiling
    hall = HallProcess(tmp_path_factory.mktemp("hall"), env={"BANMEN_ENGINES": "on"})
    yield hall
    hall.stop()


@pytest.fixture(params=["hall", "static_site"])
def url(request, window, tmp_path):
    yield request.getfixturevalue(request.param).url.rstrip("/") + "/"
    window.screenshot(tmp_path / "end.png")
    assert window.errors() == []
    assert window.read("[data-old-browser]") == []


def board(window):
    return dict(zip(window.read("[data-cell]", "data-cell"), window.read("[data-cell]", "data-state"), strict=True))


def play(window, cell, next_turn):
    """Plays a move, and waits for the visitor's next turn or the end. Returns whether the game goes on."""
    (ply,) = window.read("[data-ply]", "data-ply")
    window.click(f'[data-cell="{cell}"]')
    window.wait_for(f'[data-ply]:not([data-ply="{ply}"]):has({next_turn}), {OVER}')
    return not window.read(OVER)


def start_against_the_engine(window, url, game):
    window.open(f"{url}#/play/{game}?level={LEVEL}&color=black")
    window.wait_for("[data-connection=live]")
    assert f"Level {LEVEL}" in window.read(".plate.white")[0]


def check_result(window, rules):
    """The page's moves are a whole game by the library's rules, which ends as the page shows."""
    game = rules.Game.from_moves([entry.split()[-1].lower() for entry in window.read(".moves li")])
    headline = {"black": "You win!", "white": "White wins", None: "Draw"}[game.outcome.winner]
    assert window.read(".state [role=status]")[0].strip() == headline
    return game


def check_drawing(window):
    """Every picture's text has a width, which WebKit denies to the smallest sizes."""
    widths = window.run("return [...document.querySelectorAll('svg text')].map((text) => text.getBBox().width)")
    assert min(widths) > 0


def check_full_review(window):
    window.click(f"{OVER} a.review")
    window.wait_for("[data-review=done]")
    assert window.read("h1") == ["Review"]  # and not "Quick review"
    assert len(window.read("[data-accuracy]")) == 2


def test_reversi_against_the_engine_and_its_review(window, url, tmp_path):
    start_against_the_engine(window, url, "reversi")
    legal = "[data-marks~=legal]"
    window.wait_for(legal)
    while play(window, window.read(legal, "data-cell")[0], legal):
        pass

    cells = check_result(window, reversi).position.cells
    for side in ("width", "height"):
        measure = f"return document.querySelector(arguments[0]).getBoundingClientRect().{side}"
        assert window.run(measure, ".frame > svg") == pytest.approx(window.run(measure, ".board-grid"), abs=1)
    assert "".join({"black": "X", "white": "O", "empty": "-"}[state] for state in board(window).values()) == cells
    window.screenshot(tmp_path / "game.png")
    check_full_review(window)


def test_gomoku_against_the_engine_and_its_review(window, url, tmp_path):
    start_against_the_engine(window, url, "gomoku")
    ply = 0
    while not window.read(OVER):
        window.click(f'[data-cell="{[cell for cell, state in board(window).items() if state == "empty"][100]}"]')
        window.wait_for(f'[data-ply="{(ply := ply + 2)}"], {OVER}')

    check_result(window, gomoku)
    assert len(window.read("[data-marks~=winning]")) >= 5
    check_drawing(window)
    window.screenshot(tmp_path / "game.png")
    check_full_review(window)


def test_minesweeper_cleared_by_logic_across_a_reload(window, url):
    window.open(f"{url}#/play/mines?first_click=no-guess")
    window.wait_for("[data-connection=live]")
    goes_on = play(window, "4,4", "[data-cell]")
    before = board(window)
    window.reload()
    window.wait_for(f"[data-connection=live], {OVER}")
    assert board(window) == before
    while goes_on:
        field = "".join(MINE_CHARACTERS.get(state, state) for state in board(window).values())
        x, y = min(mines.advise([field[start : start + 9] for start in range(0, 81, 9)], mines=10).safe)
        goes_on = play(window, f"{x},{y}", "[data-cell]")

    assert "Cleared!" in window.read(OVER)[0]
    window.click("header .brand")
    window.wait_for("[data-shelf=finished] .entry")
    check_drawing(window)


def test_a_halls_page_solves_an_ending_on_the_device(window, start_server):
    hall = start_server(env={"BANMEN_BROWSER_ENGINES": "on"})  # and no engines of its own
    window.open(f"{hall.url}/#/analysis/reversi?moves={OPENING}")
    window.wait_for("[data-analyst=device]")
    window.run("location.hash = arguments[0]", f"/analysis/reversi?start={ENDING}")
    window.wait_until("document.querySelector('[data-searching=false]')?.textContent.includes('Exact')")
    assert "quick" not in window.read("[data-searching]")[0]
    assert "+18" in window.read("[data-candidate=g8]")[0]
    assert window.errors() == []


def test_a_search_is_called_off_and_its_game_outlives_a_reload_and_a_move_to_another_site(
    window, static_site, file_host, release, tmp_path
):
    # These drivers cannot run a script before the page's own, so this copy of the site has one more.
    page = static_site.folder / "index.html"
    page.write_bytes(page.read_bytes().replace(b"</title>", b'</title><script src="listen.js"></script>'))
    (static_site.folder / "listen.js").write_text(LISTEN)
    window.open(f"{static_site.url}#/play/reversi?level=8&color=black&moves={OPENING}")
    window.wait_for("[data-connection=live]")
    window.run(f"({PRESS_IN_MID_SEARCH})('Undo')")
    window.click('[data-cell="f6"]')
    window.wait_until("answers.some((answer) => answer.called_off)")
    window.wait_for('[data-ply="6"]')
    window.click('[data-cell="f6"]')
    window.wait_for('[data-ply="8"]')

    window.run(f"setInterval(async () => (window.snapshot = await ({SNAPSHOT})()), 100)")
    window.wait_until("window.snapshot")
    window.reload()
    window.wait_for('[data-ply="8"][data-connection=live]')
    assert window.run("return asked.filter((name) => /snapshot|plain/.test(name))") == ["snapshot"]

    window.run("location.hash = '/storage'")
    window.run(KEEP_DOWNLOAD)
    window.click(".storage .primary")
    window.wait_for("[data-download]")
    (tmp_path / "export.json").write_text(window.read("body", "data-download")[0], encoding="utf-8")

    write_folder(release, file_host.root / "elsewhere")
    window.open(f"{file_host.url}elsewhere/#/storage")
    window.element("input[type=file]").send_keys(str(tmp_path / "export.json"))
    window.wait_for("[data-transfer=imported]")
    window.screenshot(tmp_path / "end.png")
    window.click("header .brand")
    window.wait_for("[data-shelf=unfinished] .entry")


def test_the_static_site_opens_without_its_host(window, static_site, file_host):
    window.open(static_site.url)
    window.wait_until("navigator.serviceWorker.controller?.state == 'activated'")
    file_host.stop()
    window.open(f"{static_site.url}?again")  # the reload of Firefox's driver goes past any service worker
    window.click("[data-start=mines]")
    window.wait_for("[data-connection=live]")
    assert window.errors() == []
