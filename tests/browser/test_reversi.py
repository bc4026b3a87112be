from playwright.sync_api import expect

# After these, Black has no move.
BLACK_MUST_PASS = ["d3", "c3", "b3", "b2", "f5", "a3", "a1", "c1"]


def test_a_pass_is_shown_and_the_same_side_moves_again(server, visit):
    visitor = visit(server.url).start("reversi", "One screen")
    visitor.play(*BLACK_MUST_PASS)
    expect(visitor.notice).to_have_text("Black has no move and passes.")
    expect(visitor.page.locator("[data-remark]")).to_have_text("Black had to pass")
    expect(visitor.headline).to_have_text("White to move")
    visitor.play("e3")
    visitor.expect_state("e3", "white")


def test_discs_turn_over_unless_motion_is_reduced(server, visit):
    for motion, turns in [("no-preference", True), ("reduce", False)]:
        visitor = visit(server.url, reduced_motion=motion).start("reversi", "One screen")
        visitor.cell("e5").evaluate("cell => cell.addEventListener('transitionrun', () => cell.turned = true)")
        visitor.play("f5", "f4")
        assert visitor.cell("e5").evaluate("cell => !!cell.turned") == turns


def test_a_move_that_flips_nothing_costs_no_turn(server, visit):
    visitor = visit(server.url).start("reversi")
    visitor.cell("a1").click()
    expect(visitor.notice).to_have_text("A move must turn over at least one disc.")
    expect(visitor.marked("legal")).to_have_count(4)


def test_browsing_undoing_and_resigning(server, visit):
    visitor = visit(server.url).start("reversi")
    visitor.play("f5")
    visitor.expect_ply(2)

    visitor.button("Start of the game").click()
    visitor.expect_state("f5", "empty")
    expect(visitor.marked("legal")).to_have_count(0)
    visitor.page.keyboard.press("ArrowRight")
    visitor.expect_state("f5", "black")

    visitor.button("Undo").click()
    visitor.expect_ply(0)
    expect(visitor.marked("legal")).to_have_count(4)

    visitor.resign()
    expect(visitor.result).to_contain_text("Black resigned.")
