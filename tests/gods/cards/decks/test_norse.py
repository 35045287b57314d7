"""Every ability of every Norse card. A rival of Faith 0 loses to any of them, and one of 20 wins."""

from tests.gods.scene import ANN, BLESS, BOB, CAT, HEX, PEBBLE, RING, SWORD, Seat, battle, card, entity, worn


def test_valkyrie():
    assert [battle([card("Valkyrie")], [20], graveyard=dead).bonus(ANN) for dead in (0, 2, 6)] == [0, 2, 5]
    scene = battle([card("Valkyrie")], [20], island=3).finish()
    assert (scene.graveyard, scene.reserves[BOB]) == (1, 2)
    assert battle([card("Valkyrie")], [0], island=3).finish().graveyard == 0


def test_odin():
    scene = battle(Seat([card("Odin")], reserve=2), [3]).play("use Odin")
    assert (scene.reserves[ANN], scene.graveyard, scene.bonus(ANN), scene.hand_sizes[ANN]) == (1, 1, 2, 2)
    assert battle([card("Odin")], [3]).moves == ["end"]


def test_thor():
    assert battle(Seat([card("Thor")], discards=[RING, SWORD]), [3]).hand(ANN) == ["Sword"]


def test_freyja():
    scene = battle([card("Freyja")], [0], graveyard=2).finish()
    assert (scene.reserves[ANN], scene.graveyard) == (1, 1)
    assert battle([card("Freyja")], [20], graveyard=2).finish().graveyard == 2


def test_hel():
    assert [battle([card("Hel")], [20], graveyard=dead).bonus(ANN) for dead in (0, 2, 5)] == [0, 2, 4]
    for rival, reserves in ((0, [3, 0, 0]), (20, [0, 3, 0])):
        scene = battle([card("Hel")], [rival], island=3).finish()
        assert (scene.graveyard, scene.reserves) == (1, reserves)


def test_loki():
    scene = battle([card("Loki"), 9], [3]).play("accept", "place Plain 9")
    assert (scene.faiths[ANN], scene.hand(ANN)) == (9, ["Pebble"])
    scene = battle([card("Loki"), 9], [3]).play("decline")
    assert (scene.bonus(ANN), scene.hand(ANN)) == (0, ["Pebble", "Plain 9"])
    assert battle([card("Loki"), 9], [3], [3], [3]).play("decline").hand_sizes[ANN] == 3


def test_fenrir():
    scene = battle([card("Fenrir")], Seat([20], reserve=2), Seat([3], reserve=2))
    assert scene.faiths[1:] == [18, 1]
    assert (scene.finish().reserves, scene.graveyard) == ([0, 1, 2], 1)


def test_berserker():
    scene = battle([card("Berserker"), *[PEBBLE] * 3], [20], island=3).play(*["use Berserker", "discard Pebble"] * 2)
    assert (scene.bonus(ANN), scene.hand_sizes[ANN], scene.ways("use")) == (4, 1, set())
    assert (scene.finish().graveyard, scene.reserves[BOB]) == (1, 2)
    assert worn(card("Berserker")).bonus(ANN) == 2


def test_einherjar():
    assert [battle([card("Einherjar")], [20], graveyard=dead).bonus(ANN) for dead in (2, 3)] == [0, 3]
    assert battle([card("Einherjar")], [20]).finish().hand(ANN) == ["Einherjar"]
    assert battle([card("Einherjar")], [0]).finish().hand(ANN) == []


def test_mjolnir():
    assert worn(card("Mjolnir")).bonus(ANN) == 3
    assert battle([card("Freyja"), card("Mjolnir")], [3]).play("equip Mjolnir on Ann").bonus(ANN) == 4


def test_gungnir():
    scene = battle([3, card("Gungnir")], Seat([3], reserve=2), Seat([], reserve=2)).play("equip Gungnir on Ann")
    assert scene.bonus(ANN) == 1
    assert scene.finish().moves == ["choose Bob", "choose Cat"]
    assert (scene.play("choose Cat").reserves, scene.graveyard) == ([0, 2, 1], 1)


def test_bearded_axe():
    assert worn(card("Bearded Axe")).bonus(ANN) == 3


def test_runestone():
    assert [worn(card("Runestone"), graveyard=dead).bonus(ANN) for dead in (0, 2, 4)] == [0, 2, 3]


def test_gleipnir():
    assert worn(card("Gleipnir"), BOB, bob=entity("Wolf", 5, "Constant: +4 Faith.")).bonus(BOB) == -2


def test_raid():
    for island in (0, 2):
        scene = battle([3, card("Raid")], [3], island=island).play("cast Raid")
        assert (scene.island, scene.graveyard, scene.bonus(ANN)) == (island, 2, 2)


def test_fimbulwinter():
    scene = battle([3, card("Fimbulwinter")], [3, *[PEBBLE] * 3], island=3)
    scene.play("cast Fimbulwinter", *["discard Pebble"] * 4)
    assert (scene.island, scene.graveyard, scene.faiths, scene.hand_sizes) == (1, 2, [3, 1, 0], [0, 1, 3])


def test_huginn_and_muninn():
    scene = battle(Seat([3, card("Huginn and Muninn")], deck=[SWORD, BLESS]), [3])
    scene.play("cast Huginn and Muninn", "draw Sword", "draw Bless", "draw Pebble", "discard Bless")
    assert (scene.hand(ANN), scene.bonus(ANN)) == (["Pebble", "Sword"], 0)


def test_call_to_valhalla():
    for dead, revived in ((0, 0), (2, 1)):
        scene = battle([3, card("Call to Valhalla")], [3], graveyard=dead).play("cast Call to Valhalla")
        assert (scene.reserves[ANN], scene.graveyard, scene.bonus(ANN)) == (revived, dead - revived, 1)


def test_mistletoe_dart():
    scene = battle([3, card("Mistletoe Dart")], [3, SWORD, RING, HEX], first=BOB)
    scene.play("equip Sword on Bob", "equip Ring on Bob", "equip Hex on Ann", "end")
    assert scene.ways("cast") == {"cast Mistletoe Dart on Bob's Sword"}
    assert (scene.play("cast Mistletoe Dart on Bob's Sword").faiths, scene.hand_sizes[ANN]) == ([1, 4, 0], 1)


def test_ragnarok():
    for dead, steps, left in ((2, [], [ANN, BOB, CAT]), (3, ["choose Bob"], [ANN, CAT])):
        assert battle([3, card("Ragnarok")], [9], [9], graveyard=dead).play("cast Ragnarok", *steps).battlers == left
