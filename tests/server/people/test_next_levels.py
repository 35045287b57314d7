"""The level that a profile is advised to play next."""

import mythtable
from mythtable.server.routes.people import answers
from tests.server.harness import eventually, ok


def levels(you):
    found = ok(you.call("GET", "/api/profile/levels"))
    assert all(map(answers.NextLevel.model_validate, found.values()))
    return found


def resigned(site, you, seats, game="delphi", **fields):
    table = site.table(game, seats, pace=5, **fields)
    you.sit(table, table.tokens[0])
    ok(table.call("POST", "/resign", table.tokens[0]))
    return table


def test_two_losses_lead_down_and_other_tables_do_not_count(site, browser):
    you, stranger = browser(), browser()
    assert levels(you) == {}
    first = resigned(site, you, ["human", "level4"])
    assert [levels(you)["delphi"][part] for part in ("level", "played", "table")] == ["level4", "level4", first.id]

    for seats in (["human", "level2", "level3"], ["human", "human"], ["human", "random"]):
        resigned(site, you, seats)
    resigned(site, you, ["human", "level7"], position=mythtable.new_game("delphi", seed=1).position())
    abandoned, going = site.table(seats=["human", "level2"]), site.table(seats=["human", "level2"])
    you.sit(abandoned, abandoned.tokens[0]).sit(going, going.tokens[0])
    ok(abandoned.call("POST", "/end", abandoned.tokens[0], {"agree": True}))
    resigned(site, stranger, ["human", "level6"])
    resigned(site, you, ["human", "level5", "level5"], "gods")
    assert levels(you)["delphi"]["table"] == first.id

    ok(you.call("DELETE", f"/api/profile/games/{first.id}"))  # tidying the list forgets no result
    resigned(site, you, ["human", "level4"])
    assert {game: found["level"] for game, found in levels(you).items()} == {"delphi": "level3", "gods": "level5"}


def test_a_win_leads_up_unless_a_bot_played_it(site, browser):
    you = browser()
    # With a goal of 1, the first battler who takes the Island wins.
    for seed in range(1, 20):
        table = site.table("gods", ["human", "level1", "level1"], seed, options={"goal": 1})
        if table.play_until()["winners"] == [0]:
            break
    you.sit(table, table.tokens[0])
    assert levels(you)["gods"]["reason"] == "You beat level 1, so try level 2."

    helped = site.table("gods", ["human", "level3", "level3"], options={"goal": 2})
    you.sit(helped, helped.tokens[0])
    ok(helped.change_seat(0, helped.tokens[0], stand_in="level7"))
    assert eventually(lambda: helped.see()["over"])
    assert levels(you)["gods"]["table"] == table.id
