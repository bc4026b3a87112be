import json

from hypothesis import given
from hypothesis import strategies as st

from banmen import Reason, mines


def test_every_reference_layout(corpus):
    cases = [json.loads(line) for line in (corpus / "mines/layouts.jsonl").read_text().splitlines()]
    assert len(cases) == 50
    for case in cases:
        layout = mines.Layout.from_rows(case["rows"])
        assert {name: getattr(layout, name) for name in case} == case


@given(seed=st.integers(), x=st.integers(0, 8), y=st.integers(0, 8), count=st.integers(0, 72))
def test_the_clicks_that_bbbv_counts_clear_the_board(seed, x, y, count):
    layout = mines.generate(9, 9, count, start=(x, y), first_click="opening", seed=seed)
    assert layout == mines.generate(9, 9, count, start=(x, y), first_click="opening", seed=seed)
    assert (layout.mines, layout.numbers[y * 9 + x]) == (count, 0)
    game = mines.Game(layout)
    for cell in layout.needed_clicks:
        game.play(f"open {cell % 9},{cell // 9}")
    assert game.outcome.reason is Reason.CLEARED
