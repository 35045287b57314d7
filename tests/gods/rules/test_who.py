"""Whom a card means, how much it counts, and when its condition holds."""

import pytest

from tests.gods.scene import (
    ANN,
    BLESS,
    BOB,
    CAT,
    HEX,
    PEBBLE,
    RING,
    SWORD,
    Seat,
    accessory,
    battle,
    casting,
    entity,
    spell,
    table,
)

HERO = entity("Hero", 5, tags="Hero")


def crowd(text):
    """Ann's turn. Bob (5, a Hero) and Cat (7) are her rivals, Dan prays, and Eve has been defeated."""
    ann = Seat([4, spell("Test", text), SWORD, RING, PEBBLE, BLESS], reserve=1, discards=[SWORD, HEX, BLESS])
    bob, cat, dan = Seat([HERO, PEBBLE], reserve=2, discards=[BLESS]), Seat([7], reserve=0), Seat([], reserve=3)
    return battle(ann, bob, cat, dan, Seat([0], reserve=3), first=4, island=6, graveyard=7).play("end")


@pytest.mark.parametrize(
    ("who", "meant"),
    [
        ("You", [1, 0, 0, 0, 0]),
        ("Each rival", [0, 1, 1, 0, 0]),
        ("Each battler", [1, 1, 1, 0, 0]),
        ("Each opponent", [0, 1, 1, 1, 1]),
        ("Each praying player", [0, 0, 0, 1, 0]),
        ("Each Hero rival", [0, 1, 0, 0, 0]),
        ("Each player", [1, 1, 1, 1, 1]),
        ("Everyone", [1, 1, 1, 1, 1]),
        ("The winner", [0, 0, 0, 0, 0]),
    ],
)
def test_who_is_meant(who, meant):
    scene = crowd(f"{who} converts 1 Follower.")
    before = list(scene.reserves)
    assert [new - old for new, old in zip(scene.play("cast Test").reserves, before, strict=True)] == meant


@pytest.mark.parametrize(
    ("who", "names"),
    [
        ("rival", "Bob Cat"),
        ("battler", "Ann Bob Cat"),
        ("opponent", "Bob Cat Dan Eve"),
        ("player", "Ann Bob Cat Dan Eve"),
        ("praying player", "Dan"),
        ("Hero rival", "Bob"),
        ("Monster rival", ""),
        ("rival with the highest Faith", "Cat"),
        ("rival with the lowest Faith", "Bob"),
        ("battler with the lowest Faith", "Ann"),
        ("opponent with the lowest Faith", "Bob"),
        ("opponent with the most Followers", "Dan Eve"),
        ("opponent with the fewest Followers", "Cat"),
    ],
)
def test_who_can_be_chosen(who, names):
    assert crowd(f"A chosen {who} draws 1 card.").ways("cast Test") == {f"cast Test on {n}" for n in names.split()}


def test_an_effect_on_an_entity_chooses_among_those_who_have_one_in_the_battle():
    assert crowd("A chosen opponent gets -1 Faith.").ways("cast Test") == {"cast Test on Bob", "cast Test on Cat"}


@pytest.mark.parametrize(
    ("which", "names"),
    [
        ("Accessory", "Sword Ring Hex"),
        ("Curse Accessory", "Hex"),
        ("Accessory on a rival", "Ring Hex"),
        ("Accessory on your Entity", "Sword"),
        ("Accessory with the highest Faith", "Sword"),
        ("Accessory with the lowest Faith", "Hex"),
        ("Accessory on a rival with the highest Faith", "Ring"),
    ],
)
def test_which_accessory_can_be_chosen(which, names):
    scene = battle([3, SWORD, RING, HEX, spell("Test", f"Destroy a chosen {which}.")], [5], [5])
    scene.play("equip Sword on Ann", "equip Ring on Bob", "equip Hex on Cat")
    assert scene.ways("cast Test") == {f"cast Test on Ann's {name}" for name in names.split()}


def test_the_abilitys_controller_chooses_whoever_wears_the_card():
    dart = accessory("Dart", "On Play: a chosen rival gets -1 Faith.")
    scene = battle([3, dart], [3], [3]).play("equip Dart on Bob")
    assert (scene.to_move, scene.moves) == (ANN, ["choose Bob", "choose Cat"])


def test_that_rival_is_the_one_last_chosen():
    scene = casting("A chosen rival gets -1 Faith. A chosen rival gets -2 Faith. That rival draws 1 card.")
    scene.play("cast Test on Bob", "choose Cat")
    assert (scene.faiths, scene.hand_sizes) == ([3, 3, 3], [0, 0, 1])


def test_the_winner_is_the_last_player_in_and_nobody_after_a_tie():
    loser = entity("Loser", 1, "Defeat: the winner draws 1 card.")
    assert battle([loser], [4], [5]).finish().hand_sizes == [0, 0, 1]
    assert battle([loser], [5], [5]).finish().hand_sizes == [0, 0, 0]


@pytest.mark.parametrize(
    ("count", "expected"),
    [
        ("Follower in the Graveyard", 7),
        ("Follower on the Island", 6),
        ("Follower in your reserve", 1),
        ("Follower in each opponent's reserve", 8),
        ("card in your hand", 1),
        ("card in each opponent's hand", 6),
        ("card in your discard pile", 3),
        ("Accessory in your discard pile", 2),
        ("Curse card in your discard pile", 1),
        ("Spell in everyone's discard pile", 2),
        ("Accessory in play", 2),
        ("Weapon Accessory in play", 1),
        ("Accessory on you", 0),
        ("Spell cast this round", 2),
        ("rival", 2),
        ("Hero rival", 1),
        ("battler", 3),
        ("opponent", 4),
        ("praying player", 1),
    ],
)
def test_what_is_counted(count, expected):
    scene = crowd(f"+2 Faith for each {count}.").play("equip Sword on Bob", "equip Ring on Cat", "cast Pebble")
    assert scene.play("cast Test").bonus(ANN) == 2 * expected


def test_a_count_can_choose_its_player():
    scene = crowd("+1 Faith for each card in a chosen opponent's hand.")
    assert scene.play("cast Test on Dan").bonus(ANN) == 5


@pytest.mark.parametrize(("spells", "expected"), [("Spell cast", 3), ("Spell you cast", 2), ("Curse Spell cast", 1)])
def test_spells_cast_this_round_include_blind_ones_and_the_spell_itself(spells, expected):
    scene = table(
        [3, PEBBLE, spell("Test", f"+1 Faith for each {spells} this round.")], [3, spell("Jinx", "+0 Faith.", "Curse")]
    )
    scene.play("place Plain 3", "cast Pebble", "end", "place Plain 3", "cast Jinx", "end", "pray", "cast Test")
    assert scene.bonus(ANN) == expected


@pytest.mark.parametrize(("change", "graveyard", "faith"), [("+2", 2, 24), ("+2", 3, 25), ("-2", 2, 16), ("-2", 3, 15)])
def test_a_cap_limits_the_total_whichever_its_sign(change, graveyard, faith):
    scene = casting(f"{change} Faith for each Follower in the Graveyard, up to 5.", ann=20, graveyard=graveyard)
    assert scene.play("cast Test").faiths[ANN] == faith


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("there are at least 7 Followers in the Graveyard", True),
        ("there are at least 8 Followers in the Graveyard", False),
        ("there are at most 6 Followers on the Island", True),
        ("there are at most 5 Followers on the Island", False),
        ("there are no Accessories in play", True),
        ("there are no praying players", False),
        ("you have at least 1 Follower", True),
        ("you have no Followers", False),
        ("you have at most 4 cards in your hand", True),
        ("you have at least 5 cards in your hand", False),
        ("you have cast at least 1 Spell this round", True),
        ("you have cast at least 2 Spells this round", False),
    ],
)
def test_conditions_on_counts(condition, holds):
    assert crowd(f"If {condition}, +1 Faith.").play("cast Test").bonus(ANN) == holds


@pytest.mark.parametrize(("faith", "leads", "trails"), [(6, 1, 0), (5, 0, 0), (4, 0, 1), (3, 0, 1)])
def test_you_lead_above_every_rival_and_trail_below_any(faith, leads, trails):
    scene = casting("If you lead, summon 1 Follower. If you trail, draw 1 card.", ann=faith, bob=3, cat=5)
    scene.play("cast Test")
    assert (scene.island, scene.hand_sizes[ANN]) == (leads, trails)


def test_with_no_rival_you_lead_even_at_0():
    assert battle([0, spell("Test", "If you lead, +1 Faith.")]).play("cast Test").faiths[ANN] == 1


def test_ruling_a_defeated_player_neither_leads_nor_trails():
    loser = entity("Loser", 1, "Defeat: if you trail, draw 2 cards. If you lead, draw 4 cards. Draw 1 card.")
    assert battle([loser], [5]).finish().hand_sizes[ANN] == 1


def test_the_first_player_is_the_one_with_the_marker_even_if_they_pray():
    early = entity("Early", 1, "Constant: if you are First Player, +1 Faith.")
    assert battle([early], [early], first=BOB).faiths == [1, 2, 0]
    assert battle([early], [early], first=CAT).faiths == [1, 1, 0]


def test_prayed_last_round_means_the_last_round_only():
    monk = entity("Monk", 1, "Constant: if you prayed last round, +1 Faith.")
    scene = table(Seat([monk, monk], prayed=True), [monk]).play("place Monk", "end", "pray", "pray")
    assert scene.faiths == [2, 0, 0]
    assert scene.play("end", "place Monk", "end", "pray", "place Monk", "end").faiths == [1, 2, 0]


def test_a_tag_condition_reads_the_entity_that_it_names():
    pelt = accessory("Pelt", "If the wearer is a Hero, +1 Faith. If you are a Hero, +10 Faith.")
    assert battle([3, pelt], [HERO]).play("equip Pelt on Bob").faiths == [3, 6, 0]
    assert battle([HERO, pelt], [3]).play("equip Pelt on Bob").faiths == [5, 13, 0]


def test_a_condition_covers_its_whole_sentence_and_no_more():
    scene = casting("If you lead, +1 Faith and summon 1 Follower. Draw 1 card.").play("cast Test")
    assert (scene.bonus(ANN), scene.island, scene.hand_sizes[ANN]) == (0, 0, 1)


def test_a_condition_is_read_when_its_sentence_is_reached():
    assert casting("+3 Faith. If you lead, summon 1 Follower.").play("cast Test").island == 1
