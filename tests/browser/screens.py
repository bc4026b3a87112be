"""What every screen must pass."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
FINDINGS = """async () => (await axe.run({resultTypes: ['violations']})).violations
    .filter(({impact}) => ['serious', 'critical'].includes(impact))
    .map(({id, nodes}) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""


def overflow_px(page):
    return page.evaluate("document.documentElement.scrollWidth") - page.viewport_size["width"]


def check_screen(page):
    """Axe finds nothing serious, and the page is no wider than its window."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    assert page.evaluate(FINDINGS) == []
    assert overflow_px(page) <= 0
