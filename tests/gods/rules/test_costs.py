"""What an optional sentence gives up is a cost, which is paid in full or not at all."""

import pytest

import mythtable
from tests.gods.scene import (
    ANN,
    BLESS,
    BOB,
    PEBBLE,
    RING,
    SWORD,
    Seat,
    accessory,
    battle,
    entity,
    spell,
    table,
)

GAIN = "summon 4 Followers"


def cast(text, hand=(), faith=3, first=(), **seat):
    """Ann has cast a Spell with this text, after the `first` moves, and holds what is left of `hand`."""
    return battle(Seat([faith, spell("Test", text), *hand], **seat), [9], [9]).play(*first, "cast Test")


def agree(scene):
    scene.play("accept")
    while "end" not in scene.moves:
        scene.play(scene.moves[0])
    return scene


ARMED = {"hand": [SWORD], "first": ["equip Sword on Ann"]}


@pytest.mark.parametrize("order", ["You may {cost} and {gain}.", "You may {gain}, then {cost}."])
@pytest.mark.parametrize(
    ("cost", "short", "enough"),
    [
        ("discard 1 card", {}, {"hand": [RING]}),
        ("discard 3 cards", {"hand": [RING] * 2}, {"hand": [RING] * 3}),
        ("discard 2 cards at random", {"hand": [RING]}, {"hand": [RING, SWORD]}),
        ("discard 1 card and discard 1 card", {"hand": [RING]}, {"hand": [RING, SWORD]}),
        ("discard 1 card for each rival", {"hand": [RING]}, {"hand": [RING] * 2}),
        ("discard 99 cards", {}, {"hand": [RING]}),
        ("kill 2 Followers in your reserve", {"reserve": 1}, {"reserve": 2}),
        ("lose 3 Faith", {"faith": 2}, {"faith": 3}),
        ("destroy a chosen Accessory on you", {"hand": [SWORD], "first": ["equip Sword on Bob"]}, ARMED),
        ("destroy each Weapon Accessory on you", {"hand": [RING], "first": ["equip Ring on Ann"]}, ARMED),
        ("return a chosen Accessory on you to its owner's hand", {}, ARMED),
        ("move a chosen Accessory on you to a chosen rival", {}, ARMED),
        ("silence your Entity", {"hand": [spell("Gag", "Silence your Entity.")], "first": ["cast Gag"]}, {}),
    ],
)
def test_a_sentence_is_offered_only_if_its_cost_can_be_paid(order, cost, short, enough):
    text = order.format(cost=cost, gain=GAIN) + " Summon 1 Follower."
    unpaid = cast(text, **short)
    assert ("accept" in unpaid.moves, unpaid.island) == (False, 1)
    assert agree(cast(text, **enough)).island == 5


@pytest.mark.parametrize(
    ("text", "short", "enough"),
    [
        ("draw 2 cards, then discard 2 cards", {"pebbles": 1, "discards": []}, {}),
        ("gain 1 Faith and lose 4 Faith", {"faith": 2}, {"faith": 3}),
        ("fetch a Relic card from your discard pile and discard 1 card", {"deck": [RING]}, {"discards": [RING]}),
    ],
)
def test_a_cost_can_be_paid_with_what_the_sentence_brought(text, short, enough):
    text = f"You may {text} and {GAIN}."
    filler = {"hand": [RING] * 8, "first": ["equip Ring on Bob"] * 8} if "pebbles" in short else {}
    assert "accept" not in cast(text, **short, **filler).moves
    assert agree(cast(text, **enough)).island == 4


@pytest.mark.parametrize("gone", ["destroy this card", "return this card to your hand"])
def test_a_card_is_given_up_only_once(gone):
    scene = agree(cast(f"You may {gone} and {GAIN}. You may {gone} and {GAIN}."))
    assert scene.island == 4


def test_a_choice_that_would_leave_a_cost_unpaid_is_not_offered():
    text = f"You may {GAIN}, then destroy a chosen Accessory on you and lose 5 Faith."
    scene = cast(text, [SWORD, RING], first=["equip Sword on Ann", "equip Ring on Ann"]).play("accept")
    assert (scene.faiths[ANN], "end" in scene.moves) == (0, True)
    assert [piece.status for piece in scene.table[3:5]] == ["in play", "gone"]


def test_what_falls_on_others_is_no_cost():
    assert agree(cast(f"You may {GAIN} and each rival discards 1 card.")).island == 4
    leech = accessory("Leech", f"On Play: you may {GAIN} and the wearer discards 1 card.")
    assert "accept" in battle([3, leech], [3]).play("equip Leech on Bob").moves
    assert "accept" not in battle([3, leech], [3]).play("equip Leech on Ann").moves


def test_once_per_round_you_may_has_a_cost_too():
    monk = entity("Monk", 3, "Once per round, you may discard a card and gain 4 Faith.")
    assert "whole cost" in battle([monk], [9]).refusal("use Monk")
    assert battle([monk, RING], [9]).play("use Monk").faiths[ANN] == 7


def test_the_log_says_why_nothing_was_asked():
    game = battle([3, spell("Test", "You may discard 1 card and gain 4 Faith.")], [9]).live()
    game.play("cast Test")
    assert game.view(BOB).history[-1].text == "Ann cannot pay what Test asks."


@pytest.mark.parametrize(
    ("text", "able", "unable"),
    [
        (f"You may replace your Entity and {GAIN}.", ([5], [RING]), ([RING], [5])),
        (f"You may fetch a Relic card from your deck and discard 2 cards and {GAIN}.", ([5], [RING]), ([RING], [5])),
    ],
)
def test_a_cost_that_depends_on_hidden_cards_is_always_asked(text, able, unable):
    games = [cast(text, hand, deck=deck).live() for hand, deck in (able, unable)]
    assert [[move.text for move in game.moves()] for game in games] == [["accept", "decline"], ["decline"]]
    for game in games:
        game.play("decline")
    assert games[0].view(BOB).history == games[1].view(BOB).history


def test_a_spell_that_costs_faith_waits_for_the_reveal():
    pact = spell("Pact", "You may lose 3 Faith and draw 2 cards.")
    assert table([5, pact, BLESS]).play("place Plain 5").ways("cast") == {"cast Bless"}


def test_a_position_stored_while_such_a_spell_was_cast_blind_opens():
    pact = spell("Pact", "You may draw 1 card and draw 1 card.")
    position = table([5, pact]).play("place Plain 5", "cast Pact").game.position()
    position["setup"]["decks"][ANN]["cards"][1]["text"] = "You may lose 3 Faith and draw 1 card."
    game = mythtable.from_position(position, seed=0)
    game.play("accept")
    assert PEBBLE["name"] not in game.view(ANN).to_dict()["players"][ANN]["hand"]
