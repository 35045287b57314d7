"""The second half of a double tap or click reaches only a control that stays as it was."""

import pytest

from tests.delphi.scene import Scene
from tests.gods.scene import BLESS, battle, spell
from tests.web.delphi_hands import sit_in, spot
from tests.web.expecting import expect
from tests.web.gods_hands import card_in, click_move, sit_at
from tests.web.harness import DESKTOP, PHONE
from tests.web.stories import button, played_out

pytestmark = pytest.mark.slow

SIZES = pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["mouse", "touch"])


class Finger:
    """Presses one place on the screen, by touch on a phone and otherwise with the mouse."""

    def __init__(self, page, target, across=0.5):
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        self.page, self.place = page, (box["x"] + box["width"] * across, box["y"] + box["height"] / 2)

    def press(self, after=0):
        self.page.evaluate("pause => { window.nextPause = pause }", after)
        (self.page.touchscreen.tap if self.page.viewport_size == PHONE else self.page.mouse.click)(*self.place)
        return self

    def is_on(self, selector):
        script = "([x, y, selector]) => Boolean(document.elementFromPoint(x, y).closest(selector))"
        return self.page.evaluate(script, [*self.place, selector])

    def changes_nothing(self):
        """Press again 180 ms after the last release, and see that no move is sent and no dialog comes or goes."""
        sent, dialogs = [], self.page.locator("dialog[open]")
        before = dialogs.all_inner_texts()
        self.page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
        self.press(after=180)
        self.page.evaluate("fetch('/api/server').then(() => {})")
        return (sent, dialogs.all_inner_texts()) == ([], before)


@SIZES
def test_retreating_does_not_end_the_turn(visit, size):
    you = sit_in(visit(size=size), Scene(at="K10", dice="red", favor=2).play("fight red K11", "battle 3"))
    now = you.turn()
    finger = Finger(you.page, button(you.page, "Retreat")).press()
    now = you.turn(after=now)
    assert finger.is_on("[data-move=end]")
    assert finger.changes_nothing()
    finger.press(after=450)
    you.wait_for(lambda later: later["version"] > now["version"])


def test_calling_on_ares_takes_no_equipment(visit):
    you = sit_in(visit(), Scene(at="K10", ares=6))
    now = you.turn()
    spot(you.page, "hex:K11").click()
    finger = Finger(you.page, you.page.locator("[data-move='ares red K11']"), across=0.8).press()  # clear of a gap
    you.turn(after=now)
    assert finger.is_on(".d-card")
    assert finger.changes_nothing()


def test_one_answer_does_not_serve_for_the_next_question(visit):
    twice = spell("Maybe", "You may summon 1 Follower. You may summon 2 Followers.")
    ann = sit_at(visit(size=PHONE), battle([3, twice], [3], [3]).live())
    now = ann.turn()
    click_move(ann.page, next(move for move in now["moves"] if move["kind"] == "cast"))
    now = ann.turn(after=now)
    finger = Finger(ann.page, button(ann.page, "Yes, do it")).press()
    ann.turn(after=now)
    assert finger.is_on("[data-move=accept]")
    assert finger.changes_nothing()


def test_casting_does_not_give_up_the_battle(visit):
    ann = sit_at(visit(size=PHONE), battle([1, BLESS], [9]).live())
    now = ann.turn()
    card_in(ann.page, "hand", "Bless").click()
    finger = Finger(ann.page, button(ann.page, "Cast Bless")).press()
    ann.turn(after=now)
    assert finger.is_on("[data-move=end]")
    assert finger.changes_nothing()


def test_a_dialog_stays_open_and_a_tap_beside_it_only_closes_it(visit):
    you = sit_in(visit(size=PHONE), Scene(dice="red"))
    now = you.turn()
    finger = Finger(you.page, button(you.page, "End turn")).press()
    expect(you.page.get_by_role("dialog")).to_be_visible()
    assert finger.changes_nothing()
    finger.press()
    expect(you.page.get_by_role("dialog")).to_have_count(0)
    assert you.table()["version"] == now["version"]
    finger.press()
    Finger(you.page, button(you.page, "Yes, go on")).press(after=180)  # elsewhere, so it was meant
    you.wait_for(lambda later: later["version"] > now["version"])


def test_the_hand_over_screen_is_not_passed_by_the_last_players_tap(visit, site):
    you = visit(size=PHONE).sit(site.new_table("gods", ["human"] * 3))
    page = you.page
    you.take_device(you.table()["to_move"])
    keep = button(page, "Keep this hand")
    finger = Finger(page, keep).press()
    expect(button(page, "I am ")).to_be_visible()
    # Whether the two buttons meet depends on the screen and on the names, so here they are made to.
    cover = "button => Object.assign(button.style, {position: 'fixed', inset: 0, zIndex: 1})"
    button(page, "I am ").evaluate(cover)
    expect(page.locator("main[data-seat=none]")).to_be_attached()
    assert finger.is_on(".curtain .primary")
    assert finger.changes_nothing()
    expect(page.locator("main[data-seat=none]")).to_be_attached()
    finger.press(after=450)
    expect(keep).to_be_visible()


def test_a_tap_does_not_carry_over_to_the_next_page(visit):
    page = visit(size=PHONE).page
    page.goto("/")
    finger = Finger(page, page.get_by_role("link", name="Set up a table").first).press()
    button(page, "Start the game").evaluate("button => Object.assign(button.style, {position: 'fixed', inset: 0})")
    assert finger.is_on(".room-footer .primary")
    assert finger.changes_nothing()
    finger.press()
    page.wait_for_url("**/t/*")


@SIZES
def test_a_control_that_stays_takes_every_press(visit, site, size):
    page = visit(size=size).page
    page.goto(f"/t/{site.call('POST', 'records', body=played_out('gods').record())['id']}/replay")
    expect(page.locator("main[data-shown='0']")).to_be_visible()
    finger = Finger(page, button(page, "On a move"))
    for _ in range(4):
        finger.press(after=100)
    expect(page.get_by_role("slider")).to_have_value("4")
    Finger(page, button(page, "Back a move")).press(after=100)  # and so does another one, at once
    expect(page.get_by_role("slider")).to_have_value("3")
