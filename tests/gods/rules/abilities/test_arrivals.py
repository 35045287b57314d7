"""Cards that come into play or onto an Entity, and what happens when none comes."""

import pytest

from tests.gods.cards.language.test_wordings import mistake_in
from tests.gods.rules.abilities.scenes import battle, hero, trick
from tests.gods.scene import ANN, BOB, BOLT, HEX, HUSH, RING, SWORD, Seat, accessory, entity, spell

GOD = entity("Zeus", 3, tags="God")
MOVE = spell("Move", "Move a chosen Accessory to a chosen battler.")
REPLACE = "Replace your Entity with a God from your hand"


def resolved(scene, move):
    """Every question that follows gets its first answer."""
    scene.play(move)
    while "end" not in scene.moves:
        scene.play(scene.moves[0])
    return scene


@pytest.mark.parametrize(
    "text",
    [
        f"{REPLACE}. The new Entity gets +2 Faith.",
        f"{REPLACE}. It gets +2 Faith.",
        f"{REPLACE} and give it +2 Faith.",
        f"{REPLACE}. It is shielded and gets +2 Faith.",
        f"{REPLACE}. Summon 1 Follower. The newcomer enters with +2 Faith.",
        f"{REPLACE}. If you can't, summon 1 Follower. The new Entity gets +2 Faith.",
        f"{REPLACE}. If it is a Beast, draw a card. It gets +2 Faith.",
        f"{REPLACE}. Its Faith becomes 5.",
        f"If you trail, {REPLACE.lower()}. Summon 1 Follower. The new Entity gets +2 Faith.",
    ],
)
@pytest.mark.parametrize("comes", [True, False])
def test_only_an_entity_that_came_is_the_new_one(text, comes):
    scene = resolved(battle([3, trick(text), GOD if comes else 1], [9]), "cast Trick")
    assert scene.faiths[ANN] == (5 if comes else 3)
    assert scene.island == ("Summon" in text or ("can't" in text and not comes))


@pytest.mark.parametrize("comes", [True, False])
def test_an_accessory_that_was_not_found_is_no_earlier_card(comes):
    text = "Equip a Weapon from your discard pile to your Entity. It gives +1 Faith."
    scene = battle(Seat([3, RING, trick(text)], discards=[SWORD] * comes), [9]).play("equip Ring on Ann")
    assert resolved(scene, "cast Trick").faiths[ANN] == (7 if comes else 4)


@pytest.mark.parametrize(
    "text",
    [
        "Discard a card. If it is not a Spell, gain 2 Faith.",
        "Discard a card. If its Faith is 3 or less, gain 2 Faith.",
        "Discard a card. Your Faith becomes that card's printed Faith.",
        "Steal a Follower from a chosen opponent. Sacrifice it to gain 3 Faith.",
        "Revive 3 Followers. Convert one of them.",
        "Revive 3 Followers. Convert up to 2 of them.",
    ],
)
def test_nothing_comes_of_a_card_or_follower_that_was_not_there(text):
    scene = battle(Seat([3, trick(text)], reserve=1), [9], island=2)
    resolved(scene, min(scene.ways("cast")))
    assert (scene.faiths[ANN], scene.reserves[ANN], scene.island) == (3, 1, 2)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Kill 3 Followers on the Island. Draw a card. Revive them.", "Only what the last effect dealt with"),
        ("Fetch an Entity from your deck. Your Faith becomes its printed Faith.", "two meanings"),
        ("Whenever a rival targets your Entity, that rival loses 1 Faith and it gains 1.", "two meanings"),
        ("Choose one: replace your Entity; or draw a card. The new Entity gets +2 Faith.", "no new card"),
    ],
)
def test_a_word_that_may_point_to_something_else_is_refused(text, fault):
    assert fault in mistake_in(text).message


@pytest.mark.parametrize(
    ("text", "faiths"),
    [
        ("If you prayed last round, Hero enters with +3 Faith. If not, you cannot cast Spells this round.", [8, 4]),
        ("Hero comes into play with +1 Faith for each card in your hand.", [6, 4]),
        ("Each rival gets -1 Faith this round.", [5, 4]),  # as in 0.1.0
        ("Hero gets +1 Faith for each Spell cast this round.", [5, 4]),
    ],
)
def test_a_later_silence_ends_only_a_constant(text, faiths):
    scene = battle(Seat([hero(text), RING], prayed=True), [4, HUSH], first=BOB).play("cast Hush on Ann")
    assert scene.faiths[:2] == faiths


@pytest.mark.parametrize(
    ("text", "equips"),
    [
        ("Opponents cannot choose Hero.", False),
        ("Hero cannot be targeted.", False),
        ("Hero cannot be targeted by Curses.", False),
        ("Hero cannot be targeted by Weapons.", True),
        ("Hero cannot be targeted by Spells or abilities.", True),
        ("Opponents' abilities cannot target Hero.", True),
    ],
)
def test_to_equip_an_entity_is_to_choose_it(text, equips):
    scene = battle([hero(text)], [4, HEX], first=BOB)
    assert ("equip Hex on Ann" in scene.moves, "equip Hex on Bob" in scene.moves) == (equips, True)


@pytest.mark.parametrize(("when", "faith"), [("a rival targets Hero", 5), ("Hero is targeted by an ability", 3)])
def test_a_trigger_hears_the_choice_of_a_wearer(when, faith):
    scene = battle([hero(f"Whenever {when}, Hero gains 2 Faith.")], [4, HEX, BOLT], first=BOB)
    assert scene.play("equip Hex on Ann").faiths[ANN] == faith
    assert scene.play("cast Bolt on Ann").faiths[ANN] == faith - 1


def test_an_accessory_does_not_hear_its_own_wearer_being_chosen_for_it():
    bell = accessory("Bell", "Whenever the wearer is targeted, summon 1 Follower.")
    scene = battle([3, bell, RING], [4])
    assert scene.play("equip Bell on Ann").island == 0
    assert scene.play("equip Ring on Ann").island == 1


@pytest.mark.parametrize(
    ("rule", "moves"),
    [
        ("Can only be worn by a God.", False),
        ("Gods only.", False),
        ("Cannot be worn by a Beast.", False),
        ("Play only on a God.", True),
    ],
)
@pytest.mark.parametrize("move", [MOVE, spell("Move", "Move each Accessory to a chosen rival.")])
def test_a_move_keeps_to_who_can_wear_it(rule, moves, move):
    scene = battle([GOD, accessory("Axe", f"+3 Faith. {rule}"), move], [entity("Wolf", 4, tags="Beast")])
    assert scene.ways("equip") == {"equip Axe on Ann"}
    if ways := scene.play("equip Axe on Ann").ways("cast"):
        resolved(scene, min(ways))
    assert scene.faiths[:2] == ([3, 7] if moves else [6, 4])


@pytest.mark.parametrize("text", ["Curses cannot be put on Hero.", "Hero cannot wear Curses."])
def test_what_cannot_be_put_on_an_entity_cannot_be_moved_there(text):
    scene = battle([3, HEX, MOVE], [hero(text)]).play("equip Hex on Ann")
    assert resolved(scene, min(scene.ways("cast"))).faiths[:2] == [1, 5]


@pytest.mark.parametrize(("rival", "island"), [(GOD, 0), (4, 1)])
def test_nobody_was_silenced_this_way(rival, island):
    text = "Silence each rival God. If no rival was silenced this way, summon 1 Follower."
    assert battle([3, trick(text)], [rival]).play("cast Trick").island == island
