"""Whoever a card names as doing something is matched against the one who does it, whosever card it is done to."""

import pytest

from tests.gods.rules.abilities.scenes import battle, hero, trick
from tests.gods.scene import ANN, BOB, CAT, PEBBLE, SWORD, Seat, accessory

RING = accessory("Ring", "On Play: put 2 counters on this card.")
# What is done, the same in the passive, and a Spell that does it. Cat has played the only Accessory, and wears it.
DEEDS = (
    ("destroy an Accessory", "an Accessory is destroyed", "Destroy each Accessory."),
    ("return an Accessory", "an Accessory is returned", "Return each Accessory to its owner's hand."),
    ("move an Accessory", "an Accessory is moved", "Move a chosen Accessory to your Entity."),
    ("put a counter on an Accessory", "", "Put a counter on each Accessory."),
    ("remove a counter from an Accessory", "", "Remove a counter from each Accessory."),
    ("silence an Entity", "an Entity is silenced", "Silence a chosen rival."),
    ("shield an Entity", "an Entity is shielded", "Shield a chosen rival."),
    ("choose an Entity", "an Entity is chosen", "Silence a chosen rival."),
    ("lower an Entity's Faith", "an Entity's Faith is lowered", "A chosen rival gets -1 Faith."),
    ("raise an Entity's Faith", "an Entity's Faith is raised", "A chosen rival gets +1 Faith."),
    ("gain Faith", "", "+1 Faith."),
    ("lose Faith", "", "-1 Faith."),
    ("cast a Spell", "a Spell is cast", "+1 Faith."),
    ("draw a card", "a card is drawn", "Draw 1 card."),
    ("discard a card", "a card is discarded", "Discard 1 card."),
    ("fetch a card", "a card is fetched", "Fetch a Weapon from your deck."),
    ("look at a hand", "", "Look at the hand of a chosen rival."),
    ("summon a Follower", "a Follower is summoned", "Summon 1 Follower."),
    ("convert a Follower", "a Follower is converted", "Convert 1 Follower."),
    ("revive a Follower", "a Follower is revived", "Revive 1 Follower."),
    ("steal a Follower", "a Follower is stolen", "Steal 1 Follower from a chosen rival."),
    ("kill a Follower", "a Follower is killed", "Kill 1 Follower in the reserve of a chosen rival."),
    ("sacrifice a Follower", "a Follower is sacrificed", "Sacrifice 1 Follower."),
    ("gain a Follower", "", "Gain 1 Follower."),
    ("lose a Follower", "", "Lose 1 Follower."),
)
MARK = "take the First Player marker"


def wordings(deed, passive, subject):
    has_counters = "counter" in deed  # only triggers speak of those
    if not has_counters:
        yield f"Constant: {subject} cannot {deed}."
    yield f"Constant: whenever {subject} {deed}, {MARK}."
    if not has_counters and not deed.startswith(("cast", "choose")):  # nothing takes the place of these
        yield f"Constant: if {subject} would {deed}, {MARK} instead."
    if passive:
        yield f"Constant: whenever {passive} by {subject}, {MARK}."


def interferes(text, spell, doer):
    """Whether Ann's Entity stops the Spell or acts on it."""
    seats = [Seat([first, trick(spell), PEBBLE], deck=[SWORD], reserve=2) for first in (hero(text, 9), 9)]
    scene = battle(*seats, Seat([9, RING], reserve=2), island=3, graveyard=3, first=CAT)
    if "cannot choose" not in text:  # that would stop the equipping too
        scene.play("equip Ring on Cat")
    scene.play("end", *["end"] * doer)
    scene.notes.clear()
    casts = sorted(scene.ways("cast Trick"))
    if not casts:
        return True
    scene.play(casts[-1])
    while "end" not in scene.moves:
        scene.play(scene.moves[-1])
    return any(kind in ("trigger", "prevented", "instead") for kind, _, _ in scene.notes)


@pytest.mark.parametrize(("deed", "passive", "spell"), DEEDS, ids=[deed for deed, _, _ in DEEDS])
@pytest.mark.parametrize(("subject", "meant"), [("you", ANN), ("opponents", BOB)])
def test_the_subject_is_the_one_who_does_it(deed, passive, spell, subject, meant):
    heard = {
        text: [doer for doer in (ANN, BOB) if interferes(text, spell, doer)]
        for text in wordings(deed, passive, subject)
    }
    assert heard == {text: [meant] for text in heard}


def test_the_one_who_moves_an_accessory_is_that_player():
    watcher = hero("Whenever a player moves an Accessory, that player draws a card.", 9)
    scene = battle([watcher, SWORD], [9, trick("Move a chosen Accessory to your Entity.")])
    scene.play("equip Sword on Ann", "end", "cast Trick on Ann's Sword")
    assert scene.hand_sizes[:2] == [0, 1]


def test_another_player_discards_your_card_by_making_you():
    watcher = hero("Whenever one of your cards is discarded by an opponent, +2 Faith.", 9)
    scene = battle([watcher, PEBBLE], [9, trick("Each rival discards 1 card at random.")]).play("end", "cast Trick")
    assert scene.faiths[ANN] == 11
