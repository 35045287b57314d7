"""Steps that many tests take."""

from functools import cache

import mythtable
from tests.web import delphi_hands, gods_hands
from tests.web.expecting import expect

HANDS = {"delphi": delphi_hands, "gods": gods_hands}
SHORT = {"delphi": {"tasks": 8}, "gods": {"goal": 3}}


def button(page, name, **more):
    return page.get_by_role("button", name=name, **more)


def play(visitor, table, *kinds):
    """Click the first legal move of the first of these kinds that there is, or else the first move."""
    moves = [move for kind in kinds for move in table["moves"] if move["kind"] == kind] or table["moves"]
    HANDS[table["game"]].click_move(visitor.page, moves[0])
    return moves[0]


@cache
def short_game(name):
    """Each decision of a game between bots, as its seat and its move."""
    game, bot, moves = mythtable.new_game(name, seed=3, **SHORT[name]), mythtable.new_bot("adept", seed=1), []
    while not game.over:
        moves.append((game.to_move, bot.choose(game.view(game.to_move)).text))
        game.play(moves[-1][1])
    return moves


def played_out(name, short_by=0):
    """A whole short game between bots, or one that stops this many decisions before its end."""
    game, moves = mythtable.new_game(name, seed=3, **SHORT[name]), short_game(name)
    for _, move in moves[: len(moves) - short_by]:
        game.play(move)
    return game


def finished_table(site, name, seats):
    """A table of these people and bots whose game is over."""
    game = played_out(name, short_by=1)
    made = site.table_from(game, seats)
    path = f"tables/{made['id']}"
    tokens = [seat.get("token") for seat in made["seats"]]
    for number, seat in enumerate(made["seats"]):
        if "invitation" in seat:
            tokens[number] = site.call("POST", f"{path}/join", body={"invitation": seat["invitation"]})["token"]
    if "friend" in seats:
        site.call("POST", f"{path}/start", made["host"])
    last = played_out(name).record()["steps"][len(game.record()["steps"])][1]
    seen = site.call("GET", path)
    if not seen["over"]:  # the start passes a free step that comes too late to matter
        seen = site.call("POST", f"{path}/moves", tokens[game.to_move], {"version": seen["version"], "move": last})
    assert seen["over"]
    return made, tokens


def link_in_dialog(page):
    link = page.get_by_role("textbox", name="Link")
    expect(link).not_to_have_value("")
    return link.input_value()


def join(visitor, link, name):
    visitor.page.goto(link)
    visitor.page.get_by_label("Your name").fill(name)
    button(visitor.page, "Take the seat").click()
    expect(visitor.page.get_by_text("Waiting room")).to_be_visible()


def two_friends(visit, site, name, seats, clock=None, **settings):
    """A host and a friend, each at a browser, whose game has just started."""
    made = site.new_table(name, seats, names=["Host", *[None] * (len(seats) - 1)], clock=clock, auto_start=False)
    token = site.call("POST", f"tables/{made['id']}/join", body=made["seats"][1] | {"name": "Guest"})["token"]
    site.call("POST", f"tables/{made['id']}/start", made["host"])
    return [visit(site=site, **settings).sit(held) for held in (made, {"id": made["id"], "host": token, "seats": []})]
