"""Puzzles and second tries in the page."""

import pytest

from mythtable.practice.attempt import Attempt
from mythtable.practice.puzzle import shipped
from tests.coach.positions import at_the_brink
from tests.server.people.test_practice import blundered
from tests.web import delphi_hands, gods_hands
from tests.web.expecting import expect
from tests.web.harness import DESKTOP, PHONE
from tests.web.pseudo import bypassing
from tests.web.stories import button

HANDS = {"delphi": delphi_hands, "gods": gods_hands}


def click(page, name, game, text):
    """Play a move on the board, and wait for the answer."""
    move = game._find(text)
    shown = page.locator("main[data-shown]:not([data-staging])").get_attribute("data-shown")
    HANDS[name].click_move(page, game.view(game.to_move)._knowledge.explain(move).with_move(move))
    expect(page.locator(f"main:not([data-shown='{shown}'], [data-staging])")).to_be_attached()


def short_puzzle(name):
    """One of two moves, which simply ending the turn fails."""
    for puzzle in shipped(name).values():
        attempt = Attempt(puzzle, puzzle.game(name))
        if len(attempt.solution) == 2 and "end" in map(str, attempt.game.moves()) and "concede" not in puzzle.aims:
            return puzzle, attempt
    raise AssertionError("there is none")


@pytest.mark.parametrize(("name", "size"), [("delphi", DESKTOP), ("gods", PHONE)], ids=["delphi", "gods"])
def test_a_puzzle_is_failed_and_then_solved_with_hints(visit, name, size):
    (puzzle, attempt), visitor = short_puzzle(name), visit(size=size)
    page, card = visitor.page, visitor.page.get_by_role("region", name="Puzzle")
    page.goto(f"/puzzles/{name}/{puzzle.id}")
    click(page, name, attempt.game, "end")
    expect(card).to_contain_text("Not the best")
    button(card, "Start again").click()
    button(card, "Hint").click()
    expect(card).to_contain_text(attempt.game._rules.puzzles().themes[puzzle.themes[0]].title)
    button(card, "Hint").click()
    expect(page.locator("[data-pointed], [data-course]").first).to_be_in_viewport()
    for move in attempt.solution:
        click(page, name, attempt.game, move.text)
        attempt.play(move.text)
    expect(card).to_contain_text("Solved")
    visitor.check_accessibility()
    visitor.check_fit()

    page.goto("/")
    page.locator(f"a[href='/learn/{name}']").click()
    button(page, "Missed ones (1)").click()
    button(card, "Solution").click()
    button(card, "Next puzzle").click()
    expect(page.get_by_text("No other puzzle of that kind")).to_be_visible()


def test_a_review_leads_to_a_second_try(visit, site):
    (game, right, wrong), visitor = blundered("gods"), visit()
    page, card = visitor.page, visitor.page.get_by_role("region", name="Learn from your mistakes")
    page.goto(f"/t/{site.call('POST', 'records', body=game.record())['id']}/replay?review=1")
    page.locator("a[href$='/mistakes?seat=0']").click()
    start = at_the_brink("gods")[0]
    click(page, "gods", start, wrong)
    expect(card).to_contain_text("That was the error")
    click(page, "gods", start, right)
    expect(card).to_contain_text("Good move")
    visitor.check_accessibility()
    button(card, "Next").click()
    expect(card).to_contain_text("You have found a good move for 1 of")


def test_every_word_is_in_the_catalogue(pseudo_visit):
    page = pseudo_visit().page
    puzzle, _ = short_puzzle("delphi")
    page.route("**/puzzles/delphi/next*", lambda call: call.fulfill(json={"id": puzzle.id}))  # or chance would pick
    page.goto("/learn/delphi")
    page.locator(".learn-buttons .primary").wait_for()
    assert bypassing(page) == []
    page.locator(".learn-buttons .primary").click()
    page.locator(".practice footer button").nth(1).click()
    page.locator(".practice footer .primary").wait_for()
    assert puzzle.id in page.url
    assert bypassing(page) == []
