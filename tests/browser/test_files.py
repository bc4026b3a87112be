"""Bringing games in, and taking them out again."""

import re

from playwright.sync_api import expect

from banmen import formats
from tests.browser.screens import check_screen
from tests.browser.test_lessons import follow
from tests.browser.visitor import PHONE, WORKING_MS
from tests.formats.samples import CLICKS, FIVE, PASSING, SHORT, avf, wthor, wthor_names

DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(new File([text], name))
    return document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true}))
}"""


def choose(visitor, **files):
    with visitor.page.expect_file_chooser() as chooser:
        visitor.page.locator(".drop button").click()
    chooser.value.set_files([{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()])


def paste(visitor, text):
    visitor.page.get_by_role("textbox").fill(text)
    visitor.page.locator(".paste button").click()


def download(visitor, to, within=None):
    (within or visitor.page).locator("[data-download]").click()
    with visitor.page.expect_download() as saving:
        visitor.page.locator(f"[data-format={to}]").click()
    expect(visitor.page.locator("dialog")).to_have_count(0)
    return saving.value.suggested_filename, saving.value.path().read_bytes()


def test_offline_files_are_listed_asked_about_converted_and_opened_and_a_lesson_works(offline_site, visit):
    """One test, since starting Python is most of its time."""
    visitor = visit(offline_site.url, **PHONE)
    page = visitor.page
    page.get_by_role("link", name="Open a file").click()
    choose(
        visitor,
        japanese="(;GM[2]PB[表ソ能]PW[高梨];B[fe];W[df])(;GM[2];B[fe];W[aa])".encode("shift_jis"),
        chinese=f'[Event "五子棋比赛"]\n[Black "祁观"]\n{" ".join(FIVE)}'.encode("gbk"),
        replay=avf(),
        deep=b'{"game":' + b"[" * 100_000,
    )
    expect(page.locator("[data-question=rule]")).to_contain_text("chinese", timeout=WORKING_MS)
    expect(page.locator("[data-found=problem]")).to_contain_text(
        ["Game 2 · Move 2A disc on a1 would flip nothing.", "nested"]
    )
    check_screen(page)
    page.locator("[data-choice=renju]").click()
    games = page.locator("[data-found=game]")
    expect(games).to_have_text(
        [re.compile("表ソ能 – 高梨"), re.compile("祁观.*Renju.*Black won"), re.compile("Ann.*Cleared")]
    )
    name, content = download(visitor, "rawvf", games.last)
    assert (name, formats.read(content)[0].moves) == ("replay.rawvf", CLICKS)
    games.first.locator(".open").click()
    expect(page).to_have_url(re.compile("#/review/file/"))
    expect(visitor.cell("d4")).to_be_visible(timeout=WORKING_MS)
    page.go_back()
    expect(games).to_have_count(3)
    visitor.go_home()
    follow(visitor, "mines")


def test_pasted_moves_open_once_their_game_is_known(server, visit):
    visitor = visit(f"{server.url}/#/import", color_scheme="dark")
    paste(visitor, "Dear Ann")
    expect(visitor.page.locator("[data-found=problem]")).to_contain_text("not a game in any format")
    paste(visitor, "Ｆ５ ｄ６")
    expect(visitor.page.locator("[data-question=game] button")).to_have_count(2)
    check_screen(visitor.page)
    visitor.page.locator("[data-choice=reversi]").click()
    expect(visitor.page).to_have_url(re.compile("#/review/file/"))


def test_a_position_dropped_on_any_page_opens_on_the_analysis_board(server, visit):
    visitor = visit(server.url)
    expect(visitor.button("Play Reversi")).to_be_visible()
    assert not visitor.page.evaluate(DROP, ["board.mine", "4x3x2\nF100\n1211\nHHHH"]), "the browser would have left"
    expect(visitor.page).to_have_url(re.compile("#/analysis/mines"))
    visitor.expect_state("1,1", "2")


def test_a_long_file_comes_a_page_at_a_time_in_the_visitors_language(server, visit):
    visitor = visit(f"{server.url}/#/import", locale="ja-JP", **PHONE)
    page = visitor.page
    choose(visitor, games=wthor(["a1"], *[SHORT] * 50, PASSING), names=wthor_names(20, "Ann", "Bob"))
    expect(page.get_by_role("heading", name="52局")).to_be_visible()
    expect(page.locator("[data-found=problem]")).to_contain_text("1局目 · 1手目")
    visitor.button("さらに表示").click()
    expect(page.locator("[data-found=game]")).to_have_count(51)
    expect(page.locator("[data-found=game]").last).to_contain_text("Ann – Bob")
    choose(visitor, huge=bytes((4 << 20) + 1))
    expect(page.locator(".failure")).to_contain_text("4 MB")


def test_a_game_in_play_is_downloaded(server, visit):
    visitor = visit(server.url).start("reversi", "One screen")
    visitor.play(*SHORT[:5])
    visitor.button("Download").press("Enter")
    expect(visitor.page.locator("[data-format]")).to_have_count(6)
    check_screen(visitor.page)
    visitor.page.keyboard.press("Escape")
    expect(visitor.button("Download")).to_be_focused()
    for to, extension in [("transcript", "txt"), ("json", "json")]:
        name, content = download(visitor, to)
        assert (name.rpartition(".")[2], formats.read(content)[0].moves) == (extension, SHORT[:5])


def test_variations_and_comments_go_from_a_file_through_the_analysis_board_to_a_file(server, visit):
    visitor = visit(f"{server.url}/#/import", **PHONE)
    page = visitor.page
    tree = "(;GM[2]PB[林書玄]C[定石];B[fe](;W[df]C[縱取 <b>];B[cc])(;W[ff]C[斜取];B[ef]))".encode("big5")
    choose(visitor, one=tree, two=b"f5d6c3d3c4")
    first = page.locator("[data-found=game]").first
    expect(first).not_to_contain_text("林書玄")
    page.get_by_label("Text encoding").select_option("Big5")
    expect(first).to_contain_text("林書玄")
    first.locator(".open").click()
    expect(page.locator("[data-comment]")).to_have_text(["定石", "縱取 <b>", "斜取"])
    page.get_by_role("group", name="Moves").get_by_role("link").click()
    expect(page).to_have_url(re.compile("#/analysis/reversi"))
    page.locator("[data-variation]").get_by_role("button", name="e6").click()
    page.get_by_label("Comment on e6").press_sequentially("kj & 100%")
    expect(page).to_have_url(re.compile("100%25"))
    page.reload()
    expect(page.get_by_label("Comment on e6")).to_have_value("kj & 100%")
    check_screen(page)
    (saved,) = formats.read(download(visitor, "sgf")[1])
    assert {" ".join(node.moves): node.comment for node in saved.tree().walk() if node.comment} == {
        "": "定石",
        "f5 d6": "縱取 <b>",
        "f5 f6": "斜取",
        "f5 f6 e6": "kj & 100%",
    }
    assert (saved.moves, download(visitor, "transcript")[1]) == (["f5", "d6", "c3"], b"f5f6e6\n")
