"""Texts that the rules refuse, and positions that they could not have reached."""

import pytest

import mythtable
from mythtable.gods.cards.compiler import compile_text
from mythtable.gods.cards.language.mistakes import Misworded
from tests.gods.rules.abilities.scenes import battle, hero, trick
from tests.gods.scene import RING


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Whenever you draw a Spell, +1 Faith.", "A drawn card is secret"),
        ("On Play: +1 Faith for each Spell in your hand.", "secret"),
        ("If you would discard a Spell, draw 1 card instead.", "not known until it is picked"),
        ("If a rival would cast a Spell, draw 1 card instead.", "a player's own move"),
        ("Each rival with at least 5 Faith gets -1 Faith.", "no Constant may"),
        ("Shield each rival who is shielded.", "depend on the other"),
        ("Play this card only if you trail.", "placed before the reveal"),
        ("Rivals must discard 1 card to play an Entity.", "placed face down"),
        ("Whenever a rival casts a Spell, you may cast a Spell from your hand.", "out of turn"),
        ("Active: each rival may play an Accessory from their hand.", "out of turn"),
        ("Active: this round, whenever a rival casts a Spell, cast a Spell from your hand.", "out of turn"),
        ("On Play: draw that many cards.", "points back"),
        ("On Play: if heads, +1 Faith.", "points back"),
    ],
)
def test_an_entitys_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(Misworded, match=cause):
        compile_text(text, "Entity", [])


@pytest.fixture(scope="module")
def busy():
    """A replacement waits for a discard, over a loop, with a trigger waiting and a token and a counter on the table."""
    text = "If you would summon a Follower, discard 1 card instead. Whenever you cast a Spell, draw 1 card."
    spell = trick(
        "+1 Faith until the end of the turn. Put 1 counter on your Entity. For each rival, summon 1 Follower."
    )
    return battle([hero(text), spell, RING, 1], [4]).play("cast Trick").game


def changed(game, path, value):
    position = part = game.position()
    *steps, last = ["state", *path]
    for step in steps:
        part = part[step]
    part[last] = value
    return position


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("events", "waiting", 0, 0), 1),  # a card without that trigger
        (("events", "waiting", 0, 3), 4),  # a seat that the game has not
        (("events", "waiting", 0), [0, 1]),
        (("events", "turn_began"), 5),
        (("events", "history"), [{"event": "dance", "numbers": []}]),
        (("events", "history"), [{"event": "draw", "numbers": [0, 0, 1, 99, 0, 0, 0, 0, 0, 0]}]),
        (("table", 0, "counters"), {"rage": 1}),
        (("table", 3, "token", "text"), [0, 7, 0]),
        (("table", 3, "token", "origin"), 3),
        (("table", 3, "token", "memory"), [-1, -1, 0, 4, -1]),
        (("table", 3, "role"), "Accessory"),
        (("queue", 1, "numbers", 15), 99),  # more loops than numbers
        (("queue", 1, "numbers", 18), 9),  # the act that it replaces comes from no rule
        (("queue", 2, "numbers", 16), 31),  # a loop over seats that the game has not
        (("queue", 2, "step"), "chance"),
        (("queue", 2, "step"), "choose-option"),
        (("queue", 0), {"step": "act", "seat": 0, "numbers": [-1, -5, -1]}),
        (("queue", 0), {"step": "announce", "seat": 0, "numbers": [2]}),
    ],
)
def test_an_impossible_position_is_refused(busy, path, value):
    assert mythtable.from_position(busy.position(), 0).position() == busy.position()
    with pytest.raises(mythtable.BadRecord):
        mythtable.from_position(changed(busy, path, value), 0)


def test_a_game_without_the_new_kinds_has_none_of_their_fields_or_steps():
    game = mythtable.new_game("gods", seed=0)
    assert "events" not in game.position()["state"]
    with pytest.raises(mythtable.BadRecord, match="does not fit"):
        mythtable.from_position(changed(game, ("queue", 0), {"step": "act", "seat": 0, "numbers": [2, 5, -1]}), 0)
