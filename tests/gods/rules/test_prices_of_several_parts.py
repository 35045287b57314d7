"""A price whose parts draw on one pile is offered exactly when it can be paid, and nothing then spoils it."""

from itertools import permutations

import pytest

import mythtable
from mythtable.gods.text import refusals
from tests.gods.scene import ANN, BLESS, BOB, RING, SWORD, Seat, battle, entity, spell

GAIN = "summon 4 Followers"
PSALM = spell("Psalm", "+1 Faith.", "Relic")
SAINT = entity("Saint", 2, tags="Relic")


def cast(text, hand=(), **seat):
    """Ann has cast a Spell with this text. Her deck has a card of each kind that the texts name."""
    seat.setdefault("deck", [RING, 1])
    return battle(Seat([3, spell("Test", text), *hand], **seat), [9], [9]).play("cast Test")


def islands(scene):
    """What the Island comes to, over every answer and every outcome of chance until Ann's turn goes on."""

    def ends(state):
        moves = [outcome for outcome, _ in state.chance_outcomes()] if state.is_chance else state.moves()
        if not state.queue:
            return {state.island}
        twins = [state.copy() for _ in moves]
        for twin, move in zip(twins, moves, strict=True):
            twin.apply(move)
        return set().union(*map(ends, twins))

    return ends(scene.state)


def outcomes_of_accepting(scene):
    if "accept" not in scene.moves:
        return set()
    scene.state.apply(next(move for move in scene.state.moves() if move.text == "accept"))
    return islands(scene)


PRICES = [
    (("discard 1 card", "discard an Entity"), [5, RING], [RING, SWORD]),
    (("discard 2 cards", "discard an Entity"), [5, RING, SWORD], [5, RING]),
    (("discard 1 card at random", "discard an Entity"), [5, RING], [5]),
    (("discard a Spell", "discard a Relic card"), [PSALM, BLESS], [PSALM, SWORD]),
    (("discard a Spell at random", "discard a Relic card"), [PSALM, BLESS, SWORD], [PSALM, SWORD]),
    (("discard a Spell", "discard a Relic card", "discard 1 card"), [PSALM, RING, SWORD], [PSALM, SWORD, 5]),
    (("discard 1 card", "replace your Entity"), [5, RING], [RING, SWORD]),
    (("discard a Relic card", "replace your Entity"), [SAINT, 5], [SAINT, SWORD]),
    (("put a card from your hand on top of your deck", "discard an Entity"), [5, RING], [5]),
]


@pytest.mark.parametrize(("parts", "enough", "short"), PRICES, ids=[" + ".join(parts) for parts, _, _ in PRICES])
def test_in_any_order_of_its_parts_and_of_the_hand(parts, enough, short):
    for order in permutations(parts):
        text = f"You may {' and '.join(order)} and {GAIN}."
        for turn in (1, -1):
            assert outcomes_of_accepting(cast(text, enough[::turn])) == {4}, text
            assert outcomes_of_accepting(cast(text, short[::turn])) == set(), text


@pytest.mark.parametrize(
    ("price", "enough", "short"),
    [
        ("discard up to 2 cards and discard 1 card", {"hand": [RING, SWORD]}, {}),
        ("draw 1 card and discard an Entity", {"hand": [5]}, {"deck": [5], "pebbles": 0, "hand": [RING] * 9}),
        ("draw 1 card and discard 1 card and discard an Entity", {"hand": [5]}, {"hand": [RING]}),
        (
            "fetch a card from your discard pile and discard an Entity",
            {"discards": [RING, 5, SWORD]},
            {"discards": [RING, SWORD]},
        ),
        (
            "put a card from your discard pile on top of your deck"
            " and put an Entity from your discard pile on top of your deck",
            {"discards": [5, RING]},
            {"discards": [5]},
        ),
        (
            "discard 1 card and put an Entity from your discard pile on top of your deck",
            {"hand": [RING, 5]},
            {"hand": [RING, SWORD]},
        ),
        ("sacrifice up to 2 Followers and sacrifice 1 Follower", {"reserve": 2}, {}),
    ],
)
def test_with_other_piles_and_amounts(price, enough, short):
    text = f"You may {price} and {GAIN}."
    assert outcomes_of_accepting(cast(text, **enough)) == {4}
    assert outcomes_of_accepting(cast(text, **short)) == set()


def test_a_card_must_be_there_to_be_fetched_as_a_price():
    price = "discard an Accessory and fetch a Relic card from your discard pile"
    rite = spell("Rite", f"To play this card, {price}. {GAIN}.")
    assert islands(battle([3, rite, SWORD, RING], [9]).play("cast Rite")) == {4}
    assert "cast Rite" not in battle(Seat([3, rite, SWORD, BLESS], deck=[RING]), [9]).moves


def test_an_active_ability_s_cost_and_its_offer_are_paid_from_one_hand():
    monk = entity("Monk", 3, f"Active (discard 1 card): once per round, you may discard an Entity and {GAIN}.")
    assert islands(battle([monk, 5, RING], [9]).play("use Monk")) == {4}
    assert "use Monk" not in battle([monk, 5], [9]).moves


def test_a_counter_of_any_name_is_not_the_one_that_is_named_next():
    marking = "On Play: put 1 omen counter on this card and put 1 rage counter on this card."
    price = "remove 1 counter from this card and remove 1 omen counter from this card"
    assert outcomes_of_accepting(battle([entity("Seer", 3, f"{marking} You may {price} and {GAIN}.")], [9])) == {4}


def test_only_the_picks_that_spoil_it_are_withheld():
    scene = cast(f"You may discard 2 cards and discard an Entity and {GAIN}.", [4, 5, RING, SWORD]).play("accept")
    assert set(scene.moves) == {"discard Plain 4", "discard Plain 5", "discard Ring", "discard Sword"}
    assert set(scene.play("discard Plain 4").moves) == {"discard Ring", "discard Sword"}
    reason = "You could then not pay the rest of the cost."
    assert reason in scene.refusal("discard Plain 5")
    assert refusals.of_card(scene.state, next(iter(scene.state.hands[ANN].cards))) == reason


def test_chance_picks_evenly_among_the_cards_that_can_be_spared():
    scene = cast(f"You may discard 1 card at random and discard an Entity and {GAIN}.", [5, RING, SWORD])
    assert scene.odds_after("accept") == {"discard Ring": 0.5, "discard Sword": 0.5}


@pytest.mark.parametrize("hand", [[5, RING], [RING, 5]])
@pytest.mark.parametrize(
    ("own", "tax", "move"),
    [
        (spell("Rite", f"To play this card, discard 1 card. {GAIN}."), "To cast a Spell", "cast Rite"),
        (entity("Rite", 3, f"Active (discard 1 card): {GAIN}."), "To use an Active ability", "use Rite"),
    ],
)
def test_a_card_s_own_price_spares_what_another_card_charges(own, tax, move, hand):
    warden = entity("Warden", 9, f"Constant: {tax}, each rival must discard an Entity.")
    first = [own] if own["type"] == "Entity" else [3, own]
    assert islands(battle([*first, *hand], [warden]).play(move)) == {4}
    assert move not in battle([*first, RING, SWORD], [warden]).moves


@pytest.mark.parametrize("last", ["discard an Entity", "replace your Entity"])
@pytest.mark.parametrize(
    ("first", "move"), [("discard 1 card", "discard Ring"), ("silence a chosen rival", "choose Bob")]
)
def test_a_hand_that_a_rival_imagines_is_asked_like_the_true_one(first, move, last):
    """Rivals do not work out from "accept" that there is an Entity, so the log must not stop where there is none."""
    text = f"You may {first} and {last} and {GAIN}. Flip a coin."
    scene = cast(text, [5, RING, BLESS], deck=[SWORD]).play("accept")
    position = scene.game.position()
    ann = position["state"]["players"][ANN]
    ann["hand"][ann["hand"].index("Plain 5")], ann["deck"][ann["deck"].index("Sword")] = "Sword", "Plain 5"
    games = [scene.live(), mythtable.from_position(position, seed=0)]
    for game in games:
        game.play(move)
    assert games[0].view(BOB).history == games[1].view(BOB).history
    assert games[0].view(BOB).to_dict() == games[1].view(BOB).to_dict()
    games[1].play("pass")
    assert games[1].view(BOB).to_dict()["island"] == 0
