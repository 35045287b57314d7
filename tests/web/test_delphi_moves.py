"""Every kind of move and every question of Delphi, reached through the page."""

import random

import pytest

import mythtable
from mythtable.delphi.rules import flow, moves
from mythtable.delphi.text import refusals
from tests.delphi.scene import END, GODS, Opening, Scene
from tests.web.delphi_hands import click_move

ON_TOP = dict.fromkeys(GODS, 6)
LOOKED = {"looked": "K4 K7", "face_down": {"K4": "yellow omega", "K7": "yellow psi"}}


def missed():
    return Scene(at="K10", dice="red red", favor=2).play("fight red K11", "battle 3")


def rival_rolled(**red):
    return Scene(turn="yellow", aphrodite=3, hermes=4, **red).play(*END)


def drafting():
    return Opening(ships="draft").lay_out().play("ship pardoned", "ship swift", "ship roomy", "draft swift")


# Each story is a scene and Red's moves in it. A move that answers a question has that question before it.
STORIES = {
    "dice": (
        lambda: Scene(
            at="I9", dice="red blue pink", cards="green", equipment="water-clock pink-amulet", favor=9, injuries="blue"
        ),
        "load red J9; heal blue; amulet pink; advance card:green>red; draw extra; end",
    ),
    "gods": (
        lambda: Scene(at="K10", injuries="red blue pink", display="sea-chart", **ON_TOP, **LOOKED),
        "ares red K11; equip: take sea-chart; chart: peek K4; chart: peek K7; landfall: uncover K4; cure: cure blue; "
        "aphrodite; poseidon I13; hermes blue; artemis K7; apollo",
    ),
    "hymn": (
        lambda: Scene(at="K10", dice="red blue pink", display="hymn", ares=6),
        "ares red K11; equip: take hymn; exalt: exalt poseidon; trade poseidon; look blue K4; peek: peek F3; "
        "favor pink; sail red J10",
    ),
    "marble": (
        lambda: Scene(at="K10", dice="blue blue", display="cool-marble", ares=6),
        "ares red K11; equip: take cool-marble; stow: stow blue C12; sail blue J11; raise blue J12; "
        "companion: recruit achilles",
    ),
    "shrines": (
        lambda: Scene(at="K5", dice="red blue pink", offerings_aboard="red", face_up={"K4": "red phi"}),
        "offer red L5; build blue K4; step: step ares; explore pink L4",
    ),
    "retreat": (missed, "persist: retreat; fight red K11"),
    "persist": (missed, "persist: persist"),
    "omen": (lambda: rival_rolled(shield=5), "omen: step hermes; uninjured: favor"),
    "no omen": (rival_rolled, "omen: pass"),
    "recovery": (
        lambda: Scene(turn="yellow", injuries="red red red blue blue pink").play(
            *END, "titan 1", *["injury green"] * 2
        ),
        "recover: recover red red blue",
    ),
    "draft": (drafting, "draft: draft pardoned; pardon: return monster red"),
}


def told(story):
    """Each move's text, and the question that it answers."""
    return [line.rpartition(": ")[::2] for line in STORIES[story][1].split("; ")]


def asked(table):
    return next((entry["step"] for entry in table["view"]["queue"]), "")


def play(visitor, table, text, **how):
    [move] = [move for move in table["moves"] if move["text"] == text]
    with visitor.page.expect_request("**/moves?*") as sent:
        click_move(visitor.page, move, **how)
    assert sent.value.post_data_json["move"] == text


# In these it matters what is touched first. test_delphi_words.py plays every story, with the target first.
@pytest.mark.parametrize("story", ["dice", "gods", "hymn", "marble", "shrines", "retreat"])
def test_moves_are_played_by_touching_things(visit, site, story):
    game = mythtable.from_position(STORIES[story][0]().game.position(), seed=1)
    visitor, table = visit().sit(site.table_from(game, ["human", "adept"])), None
    for question, text in told(story):
        table = visitor.turn(after=table)
        assert asked(table) == question
        play(visitor, table, text)
    visitor.wait_for(lambda now: now["version"] > table["version"])


def test_the_stories_have_every_question_and_every_kind_of_move():
    lines = [line for story in STORIES for line in told(story)]
    assert {question for question, _ in lines if question} == set(flow.CHOICES)
    of_chance = {outcomes[0].kind for outcomes in flow.CHANCES.values()}
    kinds = set(refusals._VERBS) | set(moves._ITEMS) - of_chance
    luck = random.Random(1)
    for seed in range(4):  # the kinds that are in no table
        game = mythtable.new_game("delphi", players=4, seed=seed, max_rounds=60)
        while not game.over:
            kinds |= {move.kind for move in game.moves()}
            game.play(luck.choice(game.moves()))
    assert kinds <= {text.split()[0] for _, text in lines}


@pytest.mark.slow
def test_a_whole_game_by_clicking(visit, site):
    made = site.new_table("delphi", ["human", "novice"], options={"tasks": 8})
    visitor, adept = visit().sit(made), mythtable.new_bot("adept", seed=1)
    table = visitor.turn()
    while not table["over"]:
        record = site.call("GET", f"tables/{made['id']}/record", made["seats"][0]["token"])
        choice = adept.choose(mythtable.from_position(record["position"], seed=1).view(0))
        play(visitor, table, choice.text)
        table = visitor.turn(after=table)
    result = visitor.page.get_by_role("dialog")
    assert table["result"].split(".")[0] in result.inner_text()
    assert "8 of 8" in result.inner_text() or "7 of 7" in result.inner_text()
