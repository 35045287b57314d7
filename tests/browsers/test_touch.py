"""Double tap, long press and pinch, as each browser's own input.

WebKitGTK's driver has no touch. There the double tap is a mouse's, and the other two are events made by a script,
which try the page's code but not the browser's own gestures.
"""

import pytest

import mythtable
from tests.browsers.conftest import ENGINES
from tests.delphi.scene import Scene
from tests.web.delphi_hands import source, spot

if not ENGINES:
    pytest.skip("Firefox and WebKit are left out: .ci/browsers plays in them", allow_module_level=True)

SELECTABLE = """() => {
  const way = (one) => (one ? getComputedStyle(one).webkitUserSelect : "text");
  const used = (one) => (way(one) === "auto" ? used(one.parentElement) : way(one));
  return [...document.querySelectorAll(".board-cell *, button")].filter((one) => used(one) !== "none").length;
}"""
RELEASES = "() => { window.releases = []; addEventListener('pointerup', (event) => releases.push(event), true) }"


@pytest.fixture
def table(phone, site):
    game = mythtable.from_position(Scene(at="K10", dice="red").game.position(), seed=1)
    phone.sit(site.table_from(game, ["human", *["novice"] * (game.players - 1)]))
    phone.run(RELEASES)
    return phone.turn()


def test_a_double_tap_does_not_close_the_question_that_it_opened(phone, table):
    end, question = phone.button("End turn"), phone.locator("dialog[open]")

    def double_tap():
        """False if the machine was so busy that it came as two single taps."""
        phone.browser.press("Escape")
        phone.run("() => releases.splice(0).length")
        phone.pause_near(point := end.point())
        phone.tap(point, times=2)
        times = "() => releases.length === 2 && releases.map((event) => event.timeStamp)"
        first, second = phone.until(lambda: phone.run(times), "both taps")
        return second - first < 400 and point

    point = phone.until(double_tap, "a double tap")
    phone.check_fit("question")
    assert question.is_visible()
    assert phone.run("() => [visualViewport.scale, releases[1].target.localName]") == [1, "dialog"]
    assert phone.run("() => releases[1].pointerType") == ("touch" if phone.browser.touch else "mouse")
    phone.pause_near(point)
    phone.tap(point)
    question.wait_gone()
    assert phone.table()["version"] == table["version"]


def test_a_long_press_only_explains(phone, table):
    die = source(phone, "red")
    phone.browser.down(point := die.point())
    phone.locator("[role=tooltip]").wait()
    phone.browser.up()
    phone.check_fit("long-press")
    assert die.get_attribute("aria-pressed") == "false"
    assert phone.run("() => String(getSelection())") == ""
    if phone.browser.touch:
        assert phone.run(SELECTABLE) == 0
        die.click()
    else:  # as on an iPhone, no click followed the long press, and the next one must not be taken for it
        phone.run("(at) => document.elementFromPoint(...at).closest('button').focus()", point)
        phone.browser.press("Enter")
    phone.until(lambda: die.get_attribute("aria-pressed") == "true", "the die to be picked up")


def test_a_pinch_zooms_the_sea_and_not_the_page(phone, table):
    target = spot(phone, "hex:J10")
    whole = target.wait()["box"]["width"]
    fingers = [[(250 - reach, 290), (250 + reach, 290)] for reach in (30, 50, 70)]
    phone.browser.down(*fingers[0])
    for apart in fingers[1:]:
        phone.browser.move(*apart)
    phone.until(lambda: target.wait()["box"]["width"] > 1.5 * whole, "a closer view")
    phone.browser.up()
    phone.check_fit("pinch")
    assert phone.run("() => visualViewport.scale") == 1
    source(phone, "red").click()
    target.click()
    assert phone.turn(after=table)["view"]["players"][0]["hex"] == "J10"
