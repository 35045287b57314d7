"""What an iPhone needs beyond `tests/browsers/`, and what an old browser is told. Chromium stands in for both."""

import re

import pytest

from mythtable.server.http.client_files import WEB
from tests.delphi.scene import Scene
from tests.web.delphi_hands import sit_in
from tests.web.expecting import expect
from tests.web.harness import PHONE
from tests.web.stories import button

pytestmark = pytest.mark.slow

# As in Safari, sound that is not started within a gesture stays silent. The tab is in the background.
STRICT_SOUND = """
window.notes = 0;
document.hasFocus = () => false;
const inGesture = () => /^(pointerup|click|keydown)$/.test(window.event?.type);
window.AudioContext = class extends AudioContext {
  unlocked = inGesture();
  get state() { return this.unlocked ? "running" : "suspended"; }
  async resume() { this.unlocked ||= inGesture(); }
};
OscillatorNode.prototype.start = function () { window.notes += this.context.unlocked; };
OscillatorNode.prototype.stop = () => {};
"""


@pytest.mark.parametrize(
    "lack",
    [
        "delete Element.prototype.checkVisibility",
        "delete HTMLElement.prototype.togglePopover",
        "CSS.supports = (...words) => !String(words).includes('light-dark')",
    ],
)
def test_an_old_browser_is_told_so(visit, lack):
    page = visit(size=PHONE).page
    page.add_init_script(lack)
    page.goto("/")
    expect(page.get_by_role("heading")).to_have_text("This browser is too old")
    expect(page.get_by_text("Safari 17.5")).to_be_in_viewport()
    assert not page.evaluate("performance.getEntries().some(({name}) => name.includes('/api/'))")


def test_it_is_told_even_if_it_cannot_parse_the_modules(visit):
    old = visit()
    old.page.add_init_script("delete Array.prototype.toSorted")
    old.page.route("**/main.js", lambda route: route.fulfill(body="class { @ }", content_type="text/javascript"))
    old.page.goto("/")
    expect(old.page.get_by_role("heading", name="This browser is too old")).to_be_visible()
    old.forgive("Unexpected token")
    code = re.sub(r"//.*", "", (WEB / "shell/browser-check.js").read_text())
    assert not re.search(r"=>|`|\?[.?]|\.\.\.|\b(let|const|class|import)\b|,\s*\)", code)


def test_every_rule_on_selection_has_safaris_prefix():
    styles = "".join(path.read_text() for path in WEB.rglob("*.css"))
    assert re.findall(r" user-select: (\w+)", styles) == re.findall(r"-webkit-user-select: (\w+)", styles)
    assert "-webkit-touch-callout: none" in styles


def test_the_chime_is_unlocked_by_an_earlier_gesture(visit):
    you = visit()
    you.page.add_init_script(STRICT_SOUND)
    sit_in(you, Scene())
    button(you.page, "End turn").click()
    you.eventually("() => window.notes >= 2")
