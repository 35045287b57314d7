"""On a phone, a lesson, a whole game and its review show no English and no clipped text in any language."""

from collections import Counter
from functools import partial

import pytest

from mythtable.core.language import catalogue_files
from tests.web.clipping import clipped
from tests.web.english import in_english
from tests.web.expecting import expect
from tests.web.harness import PHONE
from tests.web.pseudo import texts
from tests.web.stories import HANDS, SHORT, played_out, short_game


class Readers:
    """One phone for each language, all at the same seat. Each fault is noted with where it first showed."""

    def __init__(self, visit):
        self.visitors = {language: visit(size=PHONE, locale=language) for language in catalogue_files()}
        self.faults = {}

    def __iter__(self):
        return iter(self.visitors.values())

    def look(self, where, only=None, tooltips=False):
        for language, visitor in self.visitors.items():
            if only not in (None, visitor):
                continue
            page = visitor.page
            found = [f"English: {text}" for text in in_english(texts(page, "main" if tooltips else None), language)]
            for fault in found + [f"clipped: {text}" for text in clipped(page)]:
                self.faults.setdefault(f"{language}, {fault}", where)
            visitor.check_fit()

    def press(self, selector):
        for visitor in self:
            visitor.page.locator(selector).first.click()

    def wait_for(self, selector, **patience):
        for visitor in self:
            expect(visitor.page.locator(selector).first).to_be_visible(**patience)

    def show(self, table):
        for visitor in self:
            visitor.shows(table)


def take_lesson(readers, site, name):
    made = site.call("POST", "tables", body={"game": name, "lesson": True, "pace": 0})
    you, *_ = [visitor.sit(made) for visitor in readers]
    table = None
    while True:
        readers.show(table := you.turn(0, table))
        pages = table["lesson"]["pages"]
        for page in pages:
            readers.look(f"page {page['number']} of the lesson", tooltips=page["number"] == 1)
            if page is not pages[-1]:
                readers.press(".lesson .primary")
        if not page["move"]:
            break
        move = {"version": table["version"], "move": page["move"]["text"]}
        site.call("POST", f"tables/{made['id']}/moves", you.token(0), move)
    site.call("PATCH", f"tables/{made['id']}/seats/0", you.token(0), {"skip_lesson": True})
    readers.press(".prompt [data-key=hint]")
    readers.wait_for("[data-advice]")
    readers.look("a hint")


def play_game(readers, site, name):
    """The readers take turns to click the first moves of each kind. The rest go through the routes."""
    game = played_out(name)
    made = site.new_table(name, ["human", *["friend"] * (game.players - 1)], seed=3, options=SHORT[name])
    path, tokens = f"tables/{made['id']}", [made["seats"][0]["token"]]
    tokens += [site.call("POST", f"{path}/join", body=seat)["token"] for seat in made["seats"][1:]]
    site.call("POST", f"{path}/start", made["host"])
    visitors, clicked = [visitor.sit(made) for visitor in readers], Counter()
    for seat, text in short_game(name):
        table = site.call("GET", path, tokens[seat])
        if not (move := next((move for move in table["moves"] if move["text"] == text), None)):
            continue  # the server has made it, as it does a pass that cannot matter
        if seat == 0 and (turn := clicked[move["kind"]]) < len(visitors):
            clicked[move["kind"]] += 1
            visitors[turn].shows(table)
            readers.look(f"before {text}", only=visitors[turn], tooltips=clicked.total() % 3 == 0)
            midway = partial(readers.look, f"during {text}", only=visitors[turn])
            order = {"target_first": True} if "hex" in move else {}  # a die in hand zooms in, and far hexes are lost
            HANDS[name].click_move(visitors[turn].page, move, midway=midway, **order)
            visitors[turn].wait_for(lambda now, before=table: now["version"] > before["version"])
        else:
            site.call("POST", f"{path}/moves", tokens[seat], {"version": table["version"], "move": text})
    assert site.call("GET", path)["over"]
    assert len(clicked) > 5
    readers.wait_for(".verdict")
    readers.look("the result")
    return made["id"]


def read_review(readers, table_id):
    for visitor in readers:
        visitor.page.goto(f"/t/{table_id}/replay?review=1")
    readers.wait_for(".review dl", timeout=240_000)  # the coach judges every decision first
    readers.look("the review")
    readers.press(".review [data-moment]")
    readers.wait_for(".coach .worse")
    readers.look("an error in the review")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["delphi", "gods"])
def test_a_lesson_a_game_and_its_review_are_translated_and_fit(visit, site, name):
    readers = Readers(visit)
    take_lesson(readers, site, name)
    read_review(readers, play_game(readers, site, name))
    assert not readers.faults, "\n".join(f"{fault} ({where})" for fault, where in readers.faults.items())
